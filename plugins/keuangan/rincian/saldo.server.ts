import type { PlainDate } from "@nadi/platform/format";
import { sql, type Context } from "@nadi/platform/server";

/** The neutral accounts that a sub-ledger stands behind. */
export const SUB_LEDGERS = {
  kas: "Kas",
  piutang_pasien: "Piutang pasien",
  piutang_penjamin: "Piutang penjamin",
  piutang_invoice: "Piutang invoice",
  piutang_lama: "Piutang lama",
  persediaan: "Persediaan",
  persediaan_transit: "Persediaan dalam perjalanan",
  utang_usaha: "Utang usaha",
  utang_lama: "Utang lama",
  utang_jasa: "Utang jasa medis",
  uang_muka: "Uang muka pasien",
  kredit_pasien: "Kelebihan bayar pasien",
} as const;

export type SubLedger = keyof typeof SUB_LEDGERS;

/**
 * Rows of `cabang_id`, `tanggal`, `pos` and `jumlah`, from the owners' read models. A plugin that is off
 * still counts: what it recorded is still the clinic's.
 */
export const SUB_LEDGER_MOVES = `(select * from saldo_tagihan union all select * from saldo_inventori
  union all select * from saldo_kasir union all select * from saldo_keuangan)`;

export interface SubLedgerBalance {
  pos: SubLedger;
  label: string;
  /** Debit less credit, so what the clinic owes is negative. */
  saldo: number;
}

/**
 * Every sub-ledger at the end of a day, in one branch or without `cabangId` in all. `kas` is only what
 * documents brought in and paid out: it knows nothing of the cash that the clinic started with.
 */
export async function subLedgerBalances(
  ctx: Context,
  { tanggal, cabangId = null }: { tanggal: PlainDate; cabangId?: string | null },
): Promise<SubLedgerBalance[]> {
  const sums = await sql<{ pos: string; saldo: number }>(
    ctx.db,
    `select pos, sum(jumlah)::bigint as saldo from ${SUB_LEDGER_MOVES} moves
      where tanggal <= :tanggal and (:cabangId::uuid is null or cabang_id = :cabangId) group by pos`,
    { tanggal, cabangId },
  );
  return (Object.keys(SUB_LEDGERS) as SubLedger[]).map((pos) => ({
    pos,
    label: SUB_LEDGERS[pos],
    saldo: sums.find((sum) => sum.pos === pos)?.saldo ?? 0,
  }));
}
