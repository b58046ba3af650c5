import type { PlainDate } from "@nadi/platform/format";
import { choice, id, integer, optional, rupiah, text } from "@nadi/platform/schema";
import * as v from "valibot";

export const SUMBER = {
  kerabat: "Keluarga atau teman",
  lewat: "Melihat papan nama",
  google: "Google atau peta",
  medsos: "Media sosial",
  situs: "Situs klinik",
  iklan: "Iklan atau brosur",
  acara: "Acara atau bakti sosial",
  penjamin: "BPJS, asuransi atau kantor",
  rujukan: "Dokter atau faskes lain",
  affiliator: "Affiliator",
  lain: "Lainnya",
} as const;

export const ULANG_TAHUN = { hari: "Hari ini", minggu: "7 hari ke depan", bulan: "Bulan ini" } as const;

/** What is absent does not narrow. The same fields are the list's address. */
export const Kriteria = v.object({
  umur_min: optional(integer({ max: 130 })),
  umur_max: optional(integer({ max: 130 })),
  jenis_kelamin: optional(choice(["L", "P"])),
  wilayah: optional(v.pipe(text({ max: 13 }), v.regex(/^[\d.]+$/))),
  penjamin_id: optional(id()),
  poli_id: optional(id()),
  belanja_min: optional(rupiah()),
  ulang_tahun: optional(choice(ULANG_TAHUN)),
  /** Days since the last visit. */
  absen_min: optional(integer({ max: 3650 })),
  absen_max: optional(integer({ max: 3650 })),
});
export type Kriteria = Partial<v.InferOutput<typeof Kriteria>>;

export const SegmenForm = v.object({ nama: text({ max: 80 }), ...Kriteria.entries });
export const CatatanForm = v.object({ pasien_id: id(), isi: text({ max: 500 }) });
export const SumberForm = v.object({ pasien_id: id(), sumber: choice(SUMBER) });

export interface Segmen {
  id: string;
  nama: string;
  kriteria: Kriteria;
}

/** All that marketing sees of a patient. Nothing in it comes from the medical record. */
export interface Kontak {
  id: string;
  nama: string;
  no_rm: string;
  tgl_lahir: PlainDate;
  jenis_kelamin: "L" | "P";
  /** A mobile number as WhatsApp wants it, or null. */
  whatsapp: string | null;
  email: string | null;
  /** Null when the patient was never asked. */
  setuju: boolean | null;
  terakhir: PlainDate | null;
  catatan: string | null;
}

export interface KontakDetail {
  sumber: keyof typeof SUMBER | null;
  setuju: boolean | null;
  catatan: { id: string; created_at: string; isi: string; petugas: string | null }[];
}
