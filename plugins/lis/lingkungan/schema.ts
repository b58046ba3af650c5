import { defineTopic } from "@nadi/platform/plugin";
import { choice, date, flag, id, integer, list, optional, rupiah, text, time } from "@nadi/platform/schema";
import * as v from "valibot";
import { parseLimit, type Verdict } from "./limits";

export const LINGKUNGAN_PATH = "/admin/klinik/laboratorium/lingkungan";

export const lingkunganChanged = defineTopic("lis.lingkungan");

export const MATRIKS = {
  air: "Air",
  limbah: "Air limbah",
  makanan: "Makanan dan minuman",
  udara: "Udara",
  usap: "Usap permukaan",
} as const;

const Parameter = v.object({
  nama: text({ max: 80 }),
  satuan: optional(text({ max: 30 })),
  batas: v.pipe(
    text({ max: 60 }),
    v.check(
      (typed) => parseLimit(typed) !== null,
      "Tulis seperti 0,2 atau <300 atau 6,5-8,5, atau dengan kata",
    ),
  ),
  metode: optional(text({ max: 80 })),
});
export type Parameter = v.InferOutput<typeof Parameter>;

export const BakuMutuForm = v.object({
  nama: text({ max: 80 }),
  matriks: choice(MATRIKS),
  peraturan: text({ max: 120 }),
  harga: rupiah(),
  parameter: list(Parameter, { min: 1, max: 80, required: "Isi paling sedikit satu parameter" }),
});
export type BakuMutu = v.InferOutput<typeof BakuMutuForm> & { id: string; version: number; aktif: boolean };

export const SampelDetails = v.object({
  pelanggan: text({ max: 120 }),
  lokasi: text(),
  pengambil: text({ max: 80 }),
  tanggal: date(),
  jam: time(),
  lapangan: optional(text({ max: 500 })),
  pengantar: optional(text({ max: 80 })),
  kondisi: optional(text()),
});
export type SampelDetails = v.InferOutput<typeof SampelDetails>;

export const SampelForm = v.object({ baku_mutu_id: id(), ...SampelDetails.entries, internal: flag() });
export type SampelForm = v.InferOutput<typeof SampelForm>;

export const Edit = v.object({ id: id(), version: integer() });
export type Edit = v.InferOutput<typeof Edit>;

export const HasilForm = v.object({
  ...Edit.entries,
  // The name keeps a row without a result from dropping out of the form.
  parameter: list(v.object({ nama: text(), hasil: optional(text({ max: 60 })) }), { max: 80 }),
});
export type HasilForm = v.InferOutput<typeof HasilForm>;

export const SAMPEL_STATES = {
  received: "Menunggu hasil",
  tested: "Menunggu verifikasi",
  verified: "Selesai",
  cancelled: "Batal",
} as const;
export type SampelStatus = keyof typeof SAMPEL_STATES;

export interface Sampel extends Omit<SampelDetails, "tanggal" | "jam">, Edit {
  nomor: string;
  cabang_id: string;
  status: SampelStatus;
  jenis: string;
  matriks: keyof typeof MATRIKS;
  peraturan: string;
  /** The limits as they stood when the sample came in, with its results. */
  parameter: (Parameter & { hasil?: string | null })[];
  penilaian: Verdict | null;
  diambil_at: Date;
  created_at: Date;
  penerima: string;
  analis_id: string | null;
  analis: string | null;
  tagihan_id: string | null;
  /** Why it was cancelled, or is being amended. */
  alasan: string | null;
}
