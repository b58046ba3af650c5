/** Days since the last visit, both ends included. */
export const SPANS = [
  { value: "hari-0", label: "Sampai 1 bulan", absen_min: 0, absen_max: 30 },
  { value: "hari-31", label: "1–3 bulan", absen_min: 31, absen_max: 90 },
  { value: "hari-91", label: "3–6 bulan", absen_min: 91, absen_max: 180 },
  { value: "hari-181", label: "6–12 bulan", absen_min: 181, absen_max: 365 },
  { value: "hari-366", label: "Lebih dari setahun", absen_min: 366, absen_max: null },
] as const;

export type Span = (typeof SPANS)[number];
