import type { Manifest } from "@nadi/platform/plugin";

export default {
  id: "affiliator",
  name: "Affiliator",
  description: "Rujukan dari mitra, dan komisinya.",
  requires: ["tagihan"],
  permissions: {},
  roles: {},
  screens: [],
} satisfies Manifest;
