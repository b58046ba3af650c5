import { choice, decimal, expiry, id, optional, quantity, text } from "@nadi/platform/schema";
import * as v from "valibot";
import { alasan } from "../dokumen/schema";

export const DITAHAN = { karantina: "Karantina", ditarik: "Ditarik" } as const;

export type Ditahan = keyof typeof DITAHAN;

export const HoldForm = v.object({ ditahan: optional(choice(DITAHAN)), alasan });
export const WriteOffForm = v.object({ lokasi_id: id(), qty: quantity(), alasan });
export const RelabelForm = v.object({
  nomor: optional(text({ max: 60 })),
  kedaluwarsa: optional(expiry()),
  alasan,
});
export const RevalueForm = v.object({ lokasi_id: id(), harga_pokok: decimal({ max: 1e8 }), alasan });

export type HoldInput = v.InferOutput<typeof HoldForm>;
export type WriteOffInput = v.InferOutput<typeof WriteOffForm>;
export type RelabelInput = v.InferOutput<typeof RelabelForm>;
export type RevalueInput = v.InferOutput<typeof RevalueForm>;
