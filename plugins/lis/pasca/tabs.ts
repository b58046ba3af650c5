export const PASCA_TABS = {
  lapor: "Perlu dilaporkan",
  rilis: "Siap dirilis",
  serah: "Belum diserahkan",
  ralat: "Sedang diralat",
  riwayat: "Riwayat laporan",
} as const;

export type PascaTab = keyof typeof PASCA_TABS;
