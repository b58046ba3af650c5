/** An account's group decides its normal side and its place in the statements. */
export const KELOMPOK = {
  kas: "Kas dan bank",
  piutang: "Piutang",
  persediaan: "Persediaan",
  aset_lancar: "Aset lancar lainnya",
  aset_tetap: "Aset tetap",
  utang_usaha: "Utang usaha",
  utang_jasa: "Utang jasa dan gaji",
  uang_muka: "Uang muka pasien",
  utang_pajak: "Utang pajak",
  utang_lain: "Kewajiban lancar lainnya",
  pinjaman: "Pinjaman",
  ekuitas: "Ekuitas",
  pendapatan: "Pendapatan",
  potongan: "Potongan pendapatan",
  beban_pokok: "Beban pokok",
  beban_usaha: "Beban usaha",
  pendapatan_lain: "Pendapatan lain-lain",
  beban_lain: "Beban lain-lain",
  pajak_penghasilan: "Pajak penghasilan",
} as const;

export type Kelompok = keyof typeof KELOMPOK;

export const ASET: Kelompok[] = ["kas", "piutang", "persediaan", "aset_lancar", "aset_tetap"];
export const KEWAJIBAN: Kelompok[] = [
  "utang_usaha",
  "utang_jasa",
  "uang_muka",
  "utang_pajak",
  "utang_lain",
  "pinjaman",
];
export const PENDAPATAN: Kelompok[] = ["pendapatan", "potongan", "pendapatan_lain"];
export const BEBAN: Kelompok[] = ["beban_pokok", "beban_usaha", "beban_lain", "pajak_penghasilan"];
export const LABA_RUGI: Kelompok[] = [...PENDAPATAN, ...BEBAN];

/** 1 for a group whose balance is normally a debit, -1 for a credit. */
export function normalSign(kelompok: Kelompok): 1 | -1 {
  return ASET.includes(kelompok) || BEBAN.includes(kelompok) || kelompok === "potongan" ? 1 : -1;
}
