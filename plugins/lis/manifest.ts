import type { Manifest } from "@nadi/platform/plugin";

export default {
  id: "lis",
  name: "Laboratorium",
  description: "Permintaan, sampel, hasil, kendali mutu dan alat laboratorium.",
  requires: ["tagihan"],
  permissions: {},
  roles: {},
  screens: [],
} satisfies Manifest;
