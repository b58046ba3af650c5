import { choice, date, id, integer, optional, text, time } from "@nadi/platform/schema";
import * as v from "valibot";

export const ReviewForm = v.object({
  version: integer(),
  status: choice(["sah", "ditolak"]),
  /** Minutes of the measured overtime that count. All of them by default. */
  lembur_diakui: optional(integer({ max: 2880 })),
  alasan: optional(text()),
});
export type Review = v.InferOutput<typeof ReviewForm>;

/** Without an `id` it adds an entry that was never clocked. */
export const CorrectionForm = v.object({
  id: optional(id()),
  version: optional(integer()),
  karyawan_id: id(),
  tanggal: date(),
  shift_id: optional(id()),
  masuk: time(),
  pulang: optional(time()),
  alasan: text({ required: "Tulis alasannya" }),
});
export type Correction = v.InferOutput<typeof CorrectionForm>;
