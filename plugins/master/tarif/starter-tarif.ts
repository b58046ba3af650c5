import type { Tarif } from "../contract";

type Row = [nama: string, kategori: Tarif["kategori"], harga: number, bhp: number];

const ROWS: Row[] = [
  ["Konsultasi dokter umum", "konsultasi", 50_000, 0],
  ["Konsultasi dokter gigi", "konsultasi", 60_000, 5_000],
  ["Pemeriksaan kehamilan", "konsultasi", 55_000, 3_000],
  ["Injeksi", "tindakan", 25_000, 5_000],
  ["Nebulisasi", "tindakan", 60_000, 15_000],
  ["Perawatan luka ringan", "tindakan", 45_000, 12_000],
  ["Jahit luka 1-5 jahitan", "tindakan", 120_000, 35_000],
  ["Angkat jahitan", "tindakan", 40_000, 8_000],
  ["Insisi abses", "tindakan", 110_000, 30_000],
  ["Ekstraksi serumen", "tindakan", 65_000, 5_000],
  ["Pasang infus", "tindakan", 85_000, 35_000],
  ["Suntik KB 3 bulan", "tindakan", 35_000, 12_000],
  ["Cabut gigi tetap", "tindakan", 200_000, 30_000],
  ["Tambal gigi komposit", "tindakan", 225_000, 45_000],
  ["Pembersihan karang gigi", "tindakan", 250_000, 25_000],
  ["Cek gula darah sewaktu", "penunjang", 20_000, 7_000],
  ["Cek asam urat", "penunjang", 25_000, 9_000],
  ["Cek kolesterol", "penunjang", 35_000, 16_000],
  ["EKG", "penunjang", 75_000, 8_000],
  ["Surat keterangan sehat", "administrasi", 25_000, 0],
];

// A poli's first consultation fee is found by its name, so these say "spesialis" and "IGD".
const HOSPITAL_ROWS: Row[] = [
  ["Konsultasi dokter spesialis", "konsultasi", 150_000, 0],
  ["Pemeriksaan dokter IGD", "konsultasi", 120_000, 0],
];

type StarterTarif = Pick<Tarif, "nama" | "kategori" | "harga" | "bhp" | "kena_ppn">;

const toTarif = ([nama, kategori, harga, bhp]: Row): StarterTarif => ({
  nama,
  kategori,
  harga,
  bhp,
  kena_ppn: false,
});

/** Common services of a primary clinic, at example prices. */
export const STARTER_TARIF = ROWS.map(toTarif);

/** The same, with the doctors' fees that only a hospital has. */
export const HOSPITAL_TARIF = [...ROWS, ...HOSPITAL_ROWS].map(toTarif);
