import { decimal, expiry, id, optional, text } from "@nadi/platform/schema";
import * as v from "valibot";

export const OPNAME_STATUS = {
  counting: { label: "Sedang dihitung", tone: "info", next: ["submitted", "cancelled"] },
  submitted: { label: "Menunggu persetujuan", tone: "warning", next: ["posted", "counting", "cancelled"] },
  posted: { label: "Dibukukan", tone: "success", next: [] },
  cancelled: { label: "Batal", tone: "neutral", next: [] },
} as const;

export type OpnameStatus = keyof typeof OPNAME_STATUS;

export const OpnameForm = v.object({ lokasi_id: id(), kategori_id: optional(id()) });

const moment = {
  /** When a sheet was counted, if that was earlier today. */
  pukul: optional(v.pipe(text(), v.regex(/^([01]?\d|2[0-3])[.:][0-5]\d$/, "Tulis jam seperti 09.30"))),
};

/** A blank count takes the batch off the count again. */
export const CountForm = v.object({ batch_id: id(), hitung: optional(decimal({ max: 1e8 })), ...moment });

export type CountInput = v.InferOutput<typeof CountForm>;

/** Goods on the shelf that the ledger does not know there. */
export const FoundForm = v.object({
  varian_id: id(),
  batch: optional(text({ max: 60 })),
  kedaluwarsa: optional(expiry()),
  hitung: decimal({ max: 1e8 }),
  ...moment,
});

export type FoundInput = v.InferOutput<typeof FoundForm>;
