export const JENIS_KABAR = { kritis: "Nilai kritis", ralat: "Hasil ditarik" } as const;
