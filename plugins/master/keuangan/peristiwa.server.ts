import type { PlainDate } from "@nadi/platform/format";
import { defineEvent } from "@nadi/platform/plugin";
import { defineCheck, insertOne, sql, type Context } from "@nadi/platform/server";
import type { Sumber } from "../contract";

export interface FinancialLine {
  /** A neutral name such as `kas`, `piutang_penjamin`, `pendapatan_obat` or `hpp`. The books map it to an account. */
  pos: string;
  /** Whole Rupiah. A negative amount goes to the other side. */
  debit?: number;
  kredit?: number;
  /** The id of the guarantor, supplier or payment method that the line is about. */
  ref?: string | null;
}

export interface FinancialEvent {
  /** What happened, such as `penjualan`. A source has one event of each kind. */
  jenis: string;
  sumber: Sumber;
  /** Names the document, never the patient. */
  keterangan: string;
  baris: FinancialLine[];
  /** Today by default. Earlier for money that arrived before it was entered. */
  tanggal?: PlainDate;
}

/** A row of `peristiwa_keuangan`. Each of its lines has one side above zero. */
export interface RecordedFinancialEvent {
  id: string;
  cabang_id: string;
  tanggal: PlainDate;
  jenis: string;
  keterangan: string;
  baris: (FinancialLine & { debit: number; kredit: number })[];
}

export const financialEventRecorded = defineEvent<RecordedFinancialEvent>("master.financialEventRecorded");

/** Appends what moved money or stock value, whether or not the clinic keeps its books here. */
export async function recordFinancialEvent(
  ctx: Context,
  { jenis, sumber, keterangan, baris, tanggal = ctx.today() }: FinancialEvent,
): Promise<void> {
  const lines = baris
    .map(({ pos, ref, debit = 0, kredit = 0 }) => ({
      pos,
      ref,
      debit: Math.max(debit - kredit, 0),
      kredit: Math.max(kredit - debit, 0),
    }))
    .filter(({ debit, kredit }) => debit !== 0 || kredit !== 0);
  if (lines.length === 0) return;
  const isWhole = lines.every(({ debit, kredit }) => Number.isSafeInteger(debit + kredit));
  if (!isWhole || lines.reduce((sum, { debit, kredit }) => sum + debit - kredit, 0) !== 0) {
    throw new Error(`The financial event ${jenis} does not balance in whole Rupiah.`);
  }
  const event = { cabang_id: ctx.cabang.id, tanggal, jenis, keterangan };
  const row = { ...event, sumber_jenis: sumber.jenis, sumber_id: sumber.id, baris: JSON.stringify(lines) };
  const id = await insertOne(ctx.db, "peristiwa_keuangan", row);
  ctx.emit(financialEventRecorded, { ...event, id, baris: lines });
}

export const balancedEventsCheck = defineCheck("Setiap peristiwa keuangan seimbang", async (ctx) => {
  const unbalanced = await sql<{ keterangan: string }>(
    ctx.db,
    `select keterangan from peristiwa_keuangan
      where (select sum(debit - kredit) from jsonb_to_recordset(baris) as line(debit bigint, kredit bigint)) <> 0`,
  );
  return unbalanced.map(({ keterangan }) => `${keterangan}: debit tidak sama dengan kredit`);
});
