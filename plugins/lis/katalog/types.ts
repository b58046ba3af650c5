import type { Decimal } from "@nadi/platform/format";
import type { Rumus } from "../hasil/rumus";

export const JENIS_HASIL = {
  angka: "Angka",
  kode: "Pilihan",
  titer: "Titer",
  teks: "Teks",
  kultur: "Kultur",
} as const;

export type JenisHasil = keyof typeof JENIS_HASIL;

export interface Limits {
  bawah: Decimal | null;
  atas: Decimal | null;
  kritis_bawah: Decimal | null;
  kritis_atas: Decimal | null;
}

export interface Rentang extends Limits {
  jenis_kelamin: "L" | "P" | null;
  /** Days of age, from the first up to but not including the second. */
  umur_dari: number | null;
  umur_sampai: number | null;
}

export interface Tes {
  id: string;
  version: number;
  aktif: boolean;
  kode: string;
  nama: string;
  kategori_id: string;
  spesimen_id: string;
  tarif_id: string | null;
  urutan: number;
  jenis: JenisHasil;
  satuan: string | null;
  desimal: number;
  loinc: string | null;
  metode: string | null;
  persiapan: string | null;
  pilihan: string[];
  pilihan_normal: string[];
  pilihan_kritis: string[];
  kritis_bawah: Decimal | null;
  kritis_atas: Decimal | null;
  wajar_bawah: Decimal | null;
  wajar_atas: Decimal | null;
  delta_batas: Decimal | null;
  delta_persen: boolean;
  delta_hari: number | null;
  rumus: Rumus | null;
  /** The tests that its formula takes, in order. */
  masukan: string[];
  rahasia: boolean;
  rentang: Rentang[];
}

/** A panel or single test that can be ordered. */
export interface Orderable {
  id: string;
  isPanel: boolean;
  kode: string;
  nama: string;
  kategori: string;
  tarif_id: string;
  harga: number;
  kena_ppn: boolean;
  tes_ids: string[];
  /** The tests that its calculated ones need. */
  masukan: string[];
  persiapan: string | null;
}

/** A test as the catalogue lists it. */
export interface TesRow extends Tes {
  kategori: string;
  spesimen: string;
  harga: number | null;
}
