import { date, id, integer, optional, rupiah, text } from "@nadi/platform/schema";
import * as v from "valibot";

export const month = v.pipe(text(), v.regex(/^20\d\d-(0[1-9]|1[0-2])$/, "Pilih bulan"));

export const KapitasiForm = v.object({
  bulan: month,
  tanggal: date(),
  peserta: integer({ min: 1, max: 1_000_000 }),
  jumlah: rupiah({ min: 1 }),
  metode_bayar_id: id(),
});
export const AnswerForm = v.object({
  id: id(),
  tanggal: date(),
  dibayar: rupiah(),
  metode_bayar_id: id(),
  alasan: optional(text()),
});
export const UndoForm = v.object({ id: id(), alasan: text() });

export type KapitasiForm = v.InferOutput<typeof KapitasiForm>;
export type AnswerForm = v.InferOutput<typeof AnswerForm>;
export type UndoForm = v.InferOutput<typeof UndoForm>;
