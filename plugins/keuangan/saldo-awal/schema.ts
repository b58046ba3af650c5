import { date, id, list, optional, rupiah } from "@nadi/platform/schema";
import * as v from "valibot";

export const MulaiForm = v.object({ mulai: date() });

/** Each line is the account's whole opening balance. An account that is left out has none. */
export const SaldoAwalForm = v.object({
  tanggal: date(),
  baris: list(v.object({ akun_id: id(), debit: optional(rupiah()), kredit: optional(rupiah()) }), {
    max: 2000,
  }),
});

export interface ProposedBalance {
  pos: string;
  label: string;
  /** Debit less credit. */
  saldo: number;
}

export interface SaldoAwalRow {
  id: string;
  akun: string;
  /** Debit less credit. */
  saldo: number;
  /** The part that the sub-ledgers gave at the cut-off. */
  bawaan: number;
  isFixed: boolean;
}
