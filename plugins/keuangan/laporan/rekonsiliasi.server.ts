import { formatDate } from "@nadi/platform/format";
import { sql } from "@nadi/platform/server";
import { normalSign } from "../akun/kelompok";
import { loadBagan } from "../pemetaan/resolve.server";
import { SUB_LEDGER_MOVES, SUB_LEDGERS } from "../rincian/saldo.server";
import { ledgerPath } from "./figures.server";
import type { StatementRow } from "./statement";
import type { BuildStatement } from "./statements.server";

/** Each sub-ledger beside what the books hold for it, from one snapshot. */
export const rekonsiliasi: BuildStatement = async (ctx, scope) => {
  const { akunOf } = await loadBagan(ctx);
  const sums = await sql<{ pos: string; rincian: number; buku: number }>(
    ctx.db,
    `select pos, sum(rincian)::bigint as rincian, sum(buku)::bigint as buku
       from (select cabang_id, tanggal, pos, jumlah as rincian, 0 as buku from ${SUB_LEDGER_MOVES} moves
             union all select cabang_id, tanggal, pos, 0, debit - kredit from mutasi_harian) sides
      where tanggal <= ? and cabang_id = any(?) group by pos`,
    [scope.to, scope.cabangIds],
  );
  const rows = Object.entries(SUB_LEDGERS).map(([pos, label]): StatementRow => {
    const { id, kelompok } = akunOf(pos);
    const sign = normalSign(kelompok);
    const { rincian = 0, buku = 0 } = sums.find((sum) => sum.pos === pos) ?? {};
    // A cash account also holds what users wrote, so its balance is not this figure.
    const isCash = kelompok === "kas";
    const path = isCash ? undefined : ledgerPath(scope, { of: { akunIds: [id] }, measure: "akhir", sign });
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
    note: `Per ${formatDate(scope.to)}. ${verdict}`,
    columns: ["Menurut rincian", "Menurut buku besar", "Selisih"],
    isCompared: false,
    rows,
  };
};
