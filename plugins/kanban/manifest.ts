import type { Manifest } from "@nadi/platform/plugin";

export default {
  id: "kanban",
  name: "Papan Kerja",
  description: "Papan tugas bersama.",
  requires: [],
  permissions: {},
  roles: {},
  screens: [],
} satisfies Manifest;
