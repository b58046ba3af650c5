import { id, list, optional, rupiah, text } from "@nadi/platform/schema";
import * as v from "valibot";
import { jurnalHead, lampiran } from "../jurnal/schema";

export const KasInput = v.object({
  ...jurnalHead,
  akun_kas_id: id(),
  pihak: optional(text({ max: 120 })),
  baris: list(v.object({ akun_id: id(), jumlah: rupiah({ min: 1 }), catatan: optional(text()) }), {
    min: 1,
    max: 100,
  }),
});

export const KasForm = v.object({ ...KasInput.entries, lampiran: optional(lampiran()) });

export const TransferForm = v.object({
  ...jurnalHead,
  keterangan: optional(text({ max: 300 })),
  dari_akun_id: id(),
  ke_akun_id: id(),
  /** What leaves. The other account gets this less the bank's charge. */
  jumlah: rupiah({ min: 1 }),
  biaya_bank: optional(rupiah()),
});

export type Arah = "kas_masuk" | "kas_keluar";

export interface KasAkun {
  id: string;
  nama: string;
  saldo: number;
}
