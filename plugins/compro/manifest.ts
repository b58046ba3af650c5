import type { Manifest } from "@nadi/platform/plugin";

export default {
  id: "compro",
  name: "Situs Klinik",
  description: "Situs publik klinik, dengan artikel dan pendaftaran daring.",
  requires: [],
  permissions: {},
  roles: {},
  screens: [],
} satisfies Manifest;
