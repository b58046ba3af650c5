import type { Manifest } from "@nadi/platform/plugin";

export default {
  id: "crm",
  name: "CRM",
  description: "Segmen pasien, kampanye, pengingat dan survei.",
  requires: ["kunjungan"],
  permissions: {},
  roles: {},
  screens: [],
} satisfies Manifest;
