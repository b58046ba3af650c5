import { formatDate, type PlainDate } from "@nadi/platform/format";
import { sql, type Context } from "@nadi/platform/server";
import { normalSign } from "../akun/kelompok";
import { loadBagan } from "../pemetaan/resolve.server";
import { formatDays } from "../periode/dates";
import { SUB_LEDGER_MOVES, SUB_LEDGERS } from "../rincian/saldo.server";
import type { Scope } from "../scope.server";
import { ledgerPath } from "./figures.server";
import type { Statement, StatementRow } from "./statement";
import type { BuildStatement } from "./statements.server";

/** Each sub-ledger beside what the books hold for it, from one snapshot: their movements since `from`, or their balances. */
async function compare(ctx: Context, scope: Scope, from?: PlainDate): Promise<Statement> {
  const { akunOf } = await loadBagan(ctx);
  const sums = await sql<{ pos: string; rincian: number; buku: number }>(
    ctx.db,
    `select pos, sum(rincian)::bigint as rincian, sum(buku)::bigint as buku
       from (select cabang_id, tanggal, pos, jumlah as rincian, 0 as buku from ${SUB_LEDGER_MOVES} moves
             union all select cabang_id, tanggal, pos, 0, debit - kredit from mutasi_harian) sides
      where tanggal between ? and ? and cabang_id = any(?) group by pos`,
    [from ?? "-infinity", scope.to, scope.cabangIds],
  );
  const measure = from ? "operasi" : "akhir";
  const rows = Object.entries(SUB_LEDGERS).map(([pos, label]): StatementRow => {
    const { id, kelompok } = akunOf(pos);
    const sign = normalSign(kelompok);
    const { rincian = 0, buku = 0 } = sums.find((sum) => sum.pos === pos) ?? {};
    // A cash account also holds what users wrote, so its balance is not this figure.
    const isCash = kelompok === "kas";
    const path = isCash ? undefined : ledgerPath(scope, { of: { akunIds: [id] }, measure, sign });
    return {
      level: "rincian",
      label: isCash ? `${label} dari transaksi, tanpa jurnal manual` : label,
      isWrong: rincian !== buku,
      cells: [{ jumlah: sign * rincian }, { jumlah: sign * buku, path }, { jumlah: sign * (rincian - buku) }],
    };
  });
  const verdict = rows.some(({ isWrong }) => isWrong)
    ? "Ada selisih. Transaksi yang terlambat dicatat untuk bulan yang sudah ditutup dibukukan di bulan berikutnya."
    : "Semua rincian sama dengan buku besar.";
  return {
    title: "Rekonsiliasi",
    note: `${from ? `Mutasi ${formatDays(scope)}` : `Saldo per ${formatDate(scope.to)}`}. ${verdict}`,
    columns: ["Menurut rincian", "Menurut buku besar", "Selisih"],
    isCompared: false,
    rows,
  };
}

/** It adds up every document since the first day, which is what makes it a proof, and slow in an old clinic. */
export const rekonsiliasi: BuildStatement = (ctx, scope) => compare(ctx, scope);

/** The period's movements, unless the balances are asked for. Opening balances stand for all earlier documents. */
export const rekonsiliasiPeriode: BuildStatement = async (ctx, scope) => {
  const [mulai] = await ctx.db("pembukuan").pluck<(PlainDate | null)[]>("mulai");
  const holdsOpening = Boolean(mulai && scope.from <= mulai);
  return compare(ctx, scope, scope.rekonsiliasi === "saldo" || holdsOpening ? undefined : scope.from);
};
