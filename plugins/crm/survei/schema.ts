import { choice, id, optional, text } from "@nadi/platform/schema";
import * as v from "valibot";

export const NILAI = { 5: "Sangat puas", 4: "Puas", 3: "Biasa", 2: "Kurang puas", 1: "Tidak puas" } as const;

const score = v.pipe(choice(["1", "2", "3", "4", "5"], "Pilih salah satu"), v.transform(Number));

export const SurveiForm = v.object({
  nilai: score,
  nilai_dokter: optional(score),
  nilai_tunggu: optional(score),
  komentar: optional(text({ max: 1000 })),
});
export type Answer = v.InferOutput<typeof SurveiForm>;

export const TindakLanjutForm = v.object({ id: id(), tindak_lanjut: text({ max: 500 }) });
