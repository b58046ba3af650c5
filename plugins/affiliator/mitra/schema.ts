import { email, flag, id, integer, optional, phone, text } from "@nadi/platform/schema";
import * as v from "valibot";

export const AffiliatorForm = v.object({
  nama: text({ max: 100 }),
  email: email(),
  telepon: phone(),
  keterangan: optional(text({ max: 300 })),
  bank: text({ max: 50 }),
  no_rekening: v.pipe(text({ max: 30 }), v.regex(/^[\d\s.-]{5,}$/, "Nomor rekening hanya berisi angka")),
  atas_nama: text({ max: 100 }),
});
export type AffiliatorInput = v.InferOutput<typeof AffiliatorForm>;

export const EditForm = v.object({ ...AffiliatorForm.entries, id: id(), version: integer() });

export const ApproveForm = v.object({
  id: id(),
  kode: optional(
    v.pipe(text(), v.toUpperCase(), v.regex(/^[A-Z0-9]{4,20}$/, "Pakai 4 sampai 20 huruf atau angka")),
  ),
  login: optional(email()),
});

export const ActiveForm = v.object({ id: id(), aktif: flag() });
export const ReasonForm = v.object({ id: id(), alasan: text({ max: 300 }) });

export interface Affiliator extends AffiliatorInput {
  id: string;
  version: number;
  status: "pending" | "active" | "inactive" | "rejected";
  alasan: string | null;
  kode: string | null;
  user_id: string | null;
}

export interface AffiliatorRow extends Affiliator {
  rujukan: number;
  /** Earned in all branches, less what was paid. */
  saldo: number;
}
