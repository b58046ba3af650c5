import { choice, date, flag, id, list, optional, text, time } from "@nadi/platform/schema";
import * as v from "valibot";

export const SAMPEL_STATES = {
  pending: { label: "Belum diambil", tone: "warning" },
  collected: { label: "Diambil", tone: "info" },
  received: { label: "Diterima", tone: "success" },
  rejected: { label: "Ditolak", tone: "danger" },
  cancelled: { label: "Batal", tone: "neutral" },
} as const;

export const ALASAN_TOLAK = {
  hemolisis: "Hemolisis",
  beku: "Ada bekuan",
  kurang: "Volume kurang",
  tabung: "Salah tabung",
  label: "Label hilang atau salah",
  terlambat: "Terlambat sampai",
} as const;

export interface Sampel {
  id: string;
  order_id: string;
  kunjungan_id: string;
  cabang_id: string;
  spesimen_id: string;
  spesimen: string;
  spesimen_snomed: string | null;
  tabung: string;
  barcode: string;
  status: keyof typeof SAMPEL_STATES;
  /** It replaces a rejected tube. */
  ulang: boolean;
  cito: boolean;
  diambil_at: Date | null;
  diambil_nama: string | null;
  diterima_at: Date | null;
  diterima_nama: string | null;
}

export const RejectForm = v.object({
  id: id(),
  alasan: choice(ALASAN_TOLAK),
  catatan: optional(text({ max: 300 })),
  ids: list(id(), { min: 1, required: "Pilih pemeriksaan yang perlu sampel baru" }),
});

export const CollectForm = v.object({
  ids: list(id(), { min: 1, required: "Pilih tabung yang diambil" }),
  cocok: v.pipe(
    flag(),
    v.check((isMatched) => isMatched, "Tanyakan nama dan tanggal lahir pasien, lalu cocokkan dengan label"),
  ),
  /** The tubes are at the bench already. */
  terima: flag(),
  tanggal: optional(date()),
  jam: optional(time()),
});
