import type { Manifest } from "@nadi/platform/plugin";

export default {
  id: "keuangan",
  name: "Keuangan",
  description: "Jurnal otomatis, biaya dan laporan keuangan.",
  requires: ["master"],
  permissions: {},
  roles: {},
  screens: [],
} satisfies Manifest;
