import { optional, text } from "@nadi/platform/schema";
import * as v from "valibot";

export const RL38_ROWS_PATH = "/admin/master/rl38";

export const Rl38Form = v.object({
  nomor: v.pipe(text(), v.regex(/^\d{1,2}(\.\d{1,2}){0,2}$/, "Tulis seperti 2.14")),
  nama: text({ max: 120 }),
  kode: optional(text({ max: 300 })),
  hasil: optional(text({ max: 60 })),
});
export type Rl38Row = v.InferOutput<typeof Rl38Form> & { id: string; version: number; aktif: boolean };
