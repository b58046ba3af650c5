import type { Decimal } from "@nadi/platform/format";
import type { Nilai } from "../hasil/nilai";
import type { Rumus } from "../hasil/rumus";
import type { Tanda } from "../hasil/tanda";
import type { JenisHasil } from "../katalog/types";
import type { Step } from "../paths";

export const ITEM_STATES = {
  ordered: { label: "Menunggu sampel", tone: "warning", next: ["ordered", "received", "cancelled"] },
  received: { label: "Dikerjakan", tone: "info", next: ["ordered", "received", "resulted", "cancelled"] },
  resulted: {
    label: "Ada hasil",
    tone: "accent",
    next: ["ordered", "received", "resulted", "validated", "cancelled"],
  },
  validated: {
    label: "Disetujui analis",
    tone: "accent",
    next: ["ordered", "received", "resulted", "verified", "cancelled"],
  },
  // A preliminary result goes back to the bench once it is released.
  verified: { label: "Disetujui dokter", tone: "accent", next: ["received", "resulted", "released"] },
  released: { label: "Dirilis", tone: "success", next: ["resulted"] },
  cancelled: { label: "Batal", tone: "neutral", next: [] },
} as const;

export type ItemStatus = keyof typeof ITEM_STATES;

/** A result can be entered, or entered again. */
export const ON_BENCH: readonly ItemStatus[] = ["received", "resulted", "validated"];

/** The tests that wait at each step. */
export const STEP_STATUSES: Record<Step, readonly ItemStatus[]> = {
  sampel: ["ordered"],
  hasil: ["received"],
  validasi: ["resulted"],
  verifikasi: ["validated", "verified"],
};

export const isSigned = ({ status }: { status: ItemStatus }): boolean =>
  status === "verified" || status === "released";

/** A small table under a result, such as one isolate with its antibiotics. */
export interface Rincian {
  judul: string;
  kolom: string[];
  baris: string[][];
  catatan?: string | null;
}

export interface Order {
  id: string;
  created_at: Date;
  kunjungan_id: string;
  cabang_id: string;
  nomor: string;
  cito: boolean;
  kembali: boolean;
  lokasi: string;
  keterangan: string | null;
  pengirim_nama: string;
  pengirim_id: string | null;
  dirilis_at: Date | null;
  selesai_at: Date | null;
  diserahkan_at: Date | null;
  diserahkan_kepada: string | null;
}

export interface Baris {
  id: string;
  order_id: string;
  panel_id: string | null;
  nama: string;
  tes_ids: string[];
  alasan_batal: string | null;
}

/** What an ordered test and its released copy both say of a result. */
export interface ResultColumns extends Omit<Nilai, "nilai"> {
  catatan: string | null;
  rincian: Rincian[] | null;
  /** A preliminary report, as of a culture that is still growing. */
  sementara: boolean;
  alat_id: string | null;
  alat_nama: string | null;
  satuan: string | null;
  metode: string | null;
  rentang: string | null;
  bawah: Decimal | null;
  atas: Decimal | null;
  tanda: Tanda | null;
}

/** One ordered test: a row of the view `lab_item_ringkas`. */
export interface Item extends ResultColumns {
  id: string;
  version: number;
  created_at: Date;
  order_id: string;
  kunjungan_id: string;
  cabang_id: string;
  baris_id: string;
  tes_id: string;
  sampel_id: string;
  status: ItemStatus;
  hasil_id: string | null;
  nilai: string | null;
  diukur_at: Date | null;
  peringatan: string | null;
  tanggapan: string | null;
  peringatan_sampel: string | null;
  tanggapan_sampel: string | null;
  alasan_kembali: string | null;
  validator_id: string | null;
  validator_nama: string | null;
  divalidasi_at: Date | null;
  verifikator_id: string | null;
  verifikator_nama: string | null;
  verifikator_sip: string | null;
  diverifikasi_at: Date | null;
  rilis_id: string | null;
  dirilis_at: Date | null;
  alasan_ralat: string | null;
  rujuk_faskes_id: string | null;
  rujuk_nama: string | null;
  rujuk_at: Date | null;
  alasan_batal: string | null;
  kode: string;
  nama: string;
  jenis: JenisHasil;
  rumus: Rumus | null;
  masukan: string[];
  rahasia: boolean;
  kategori_id: string;
  kategori: string;
  barcode: string;
  diambil_at: Date | null;
  diterima_at: Date | null;
  nomor: string;
  cito: boolean;
}

/** One released version of a result: a row of the view `lab_rilis_ringkas`. */
export interface Rilis extends ResultColumns {
  id: string;
  created_at: Date;
  item_id: string;
  versi: number;
  /** False once it has been withdrawn or replaced. */
  berlaku: boolean;
  order_id: string;
  kunjungan_id: string;
  pasien_id: string;
  tes_id: string;
  kode: string;
  nama: string;
  loinc: string | null;
  jenis: JenisHasil;
  kategori: string;
  rahasia: boolean;
  nilai: string;
  rujuk_nama: string | null;
  validator_nama: string;
  verifikator_id: string;
  verifikator_nama: string;
  verifikator_sip: string | null;
  alasan_ralat: string | null;
  sampel_id: string;
  barcode: string;
  spesimen: string;
  spesimen_snomed: string | null;
  diambil_at: Date;
  diterima_at: Date;
}
