/** The plugins in this build, as folders of `plugins/`. Each comes after those that it requires or uses. */
export const pluginFolders: string[] = [
  "master",
  "pasien",
  "kunjungan",
  "antrean",
  "tagihan",
  "inventori",
  "rekam-medis",
  "farmasi",
  "radiologi",
  "kasir",
  "ilp",
  "odontogram",
  "lis",
  "invoice",
  "keuangan",
];
