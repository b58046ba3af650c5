import type { Manifest } from "@nadi/platform/plugin";

export default {
  id: "hrd",
  name: "Kepegawaian",
  description: "Jadwal kerja, absensi dan cuti.",
  requires: ["master"],
  permissions: {},
  roles: {},
  screens: [],
} satisfies Manifest;
