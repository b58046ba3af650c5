import type { Manifest } from "@nadi/platform/plugin";

export default {
  id: "compro",
  name: "Situs Klinik",
  description: "Situs publik klinik, dengan artikel dan pendaftaran daring.",
  requires: [],
  uses: ["master", "pasien", "kunjungan"],
  permissions: {},
  roles: {},
  screens: [
    {
      path: "/situs/:klinik/:bagian?/:slug?",
      file: "publik/situs.route.ts",
      title: "Situs klinik",
      access: "public",
      layout: "resource",
    },
  ],
} satisfies Manifest;
