import type { Manifest } from "@nadi/platform/plugin";

export default {
  id: "invoice",
  name: "Invoice",
  description: "Invoice kepada perusahaan dan penjamin.",
  requires: ["tagihan"],
  permissions: {},
  roles: {},
  screens: [],
} satisfies Manifest;
