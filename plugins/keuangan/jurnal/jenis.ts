export const JENIS_JURNAL = {
  otomatis: "Otomatis",
  umum: "Jurnal umum",
  penyesuaian: "Penyesuaian",
  kas_masuk: "Kas masuk",
  kas_keluar: "Kas keluar",
  transfer: "Pindah dana",
  biaya: "Biaya",
  reklasifikasi: "Pindah pemetaan",
  saldo_bawaan: "Saldo awal dari transaksi",
  saldo_awal: "Saldo awal",
  saldo_lama: "Piutang dan utang lama",
  pelunasan_lama: "Pelunasan dokumen lama",
  penutup: "Tutup tahun",
} as const;

export type JenisJurnal = keyof typeof JENIS_JURNAL;

/** What a user writes, and so may reverse. The rest is corrected where it came from. */
export const MANUAL: JenisJurnal[] = ["umum", "penyesuaian", "kas_masuk", "kas_keluar", "transfer", "biaya"];
