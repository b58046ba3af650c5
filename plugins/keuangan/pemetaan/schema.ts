import { id, optional, text } from "@nadi/platform/schema";
import * as v from "valibot";

export const PemetaanForm = v.object({
  pos: text({ max: 60 }),
  metode_bayar_id: optional(id()),
  /** Blank returns to the default. */
  akun_id: optional(id()),
});

export interface PemetaanRow {
  id: string;
  bagian: string;
  pos: string;
  metode_bayar_id: string | null;
  label: string;
  akun_id: string;
  akun: string;
  status: "bawaan" | "diubah" | "belum";
  kontrol: boolean;
}
