import * as v from "valibot";
import { id, list, text } from "../schema";

const Answers = v.optional(v.record(v.string(), text()), {});

export const NewMove = v.object({
  sumber: v.pipe(
    text({ max: 60, required: "Beri nama sistem lama ini" }),
    v.regex(/[a-z\d]/i, "Nama harus berisi huruf atau angka"),
  ),
  berkas: list(v.object({ nama: text({ max: 255 }), bagian: list(id(), { min: 1, max: 2048 }) }), {
    min: 1,
    max: 50,
    required: "Pilih berkas dahulu",
  }),
  jawaban: Answers,
});
