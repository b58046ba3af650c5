import { sql } from "@nadi/platform/server";
import { SIGNED_TOTAL } from "../jurnal/list.server";
import { BIAYA_PATH } from "../paths";
import { loadBagan } from "../pemetaan/resolve.server";
import type { Scope } from "../scope.server";
import { hasAmount, heading, rowOf } from "./figures.server";
import type { Cell, StatementRow } from "./statement";
import { compared, comparedScopes, loadPeriods, type BuildStatement } from "./statements.server";
import type { Measure } from "./sums.server";

export const ringkasanPpn: BuildStatement = async (ctx, scope) => {
  const scopes = comparedScopes(scope);
  const periods = await loadPeriods(ctx, scopes);
  const { akunOf } = await loadBagan(ctx);
  const [keluaran, masukan] = [akunOf("ppn_keluaran").id, akunOf("ppn_masukan").id];
  const account = (name: string, source: string, id: string, sign: 1 | -1): StatementRow[] => {
    const row = (level: StatementRow["level"], label: string, measure: Measure): StatementRow =>
      rowOf(periods, level, label, { of: { akunIds: [id] }, measure, sign });
    return [
      heading(name),
      row("rincian", "Saldo awal periode", "awal"),
      ...[row("rincian", "Saldo awal yang dicatat dalam periode", "pembuka")].filter(hasAmount),
      row("rincian", `Dari ${source}, dikurangi retur`, "otomatis"),
      row("rincian", "Jurnal manual dan penyetoran", "manual"),
      row("subtotal", `Saldo ${name}`, "akhir"),
    ];
  };
  const net = (label: string, measure: Measure): StatementRow =>
    rowOf(periods, "total", label, { of: { akunIds: [keluaran, masukan] }, measure, sign: -1 });
  return compared("Ringkasan PPN", scopes, [
    ...account("PPN keluaran", "penjualan", keluaran, -1),
    ...account("PPN masukan", "pembelian", masukan, 1),
    net("Kurang (lebih) bayar dari transaksi periode ini", "otomatis"),
    net("Belum disetor (lebih bayar) di akhir periode", "akhir"),
  ]);
};

function expensesPath({ from, to, cabangId }: Scope, kategoriId?: string): string {
  const params = {
    tgl_awal: from,
    tgl_akhir: to,
    ...(cabangId && { cabang_id: cabangId }),
    ...(kategoriId && { kategori_biaya_id: kategoriId }),
  };
  return `${BIAYA_PATH}?${new URLSearchParams(params).toString()}`;
}

export const biayaPerKategori: BuildStatement = async (ctx, scope) => {
  const scopes = comparedScopes(scope);
  const sums: { id: string; nama: string; jumlah: number; column: number }[] = [];
  for (const [column, { from, to, cabangIds }] of scopes.entries()) {
    const rows = await sql<{ id: string; nama: string; jumlah: number }>(
      ctx.db,
      `select k.id, k.nama, sum(${SIGNED_TOTAL})::bigint as jumlah from jurnal j join kategori_biaya k on k.id = kategori_biaya_id
        where jenis = 'biaya' and tanggal between ? and ? and cabang_id = any(?) group by k.id, k.nama order by 3 desc, 2`,
      [from, to, cabangIds],
    );
    sums.push(...rows.map((row) => ({ ...row, column })));
  }
  const cellsOf = (id?: string): Cell[] =>
    scopes.map((each, column) => ({
      jumlah: sums
        .filter((row) => row.column === column && (!id || row.id === id))
        .reduce((sum, { jumlah }) => sum + jumlah, 0),
      path: expensesPath(each, id),
    }));
  const categories = [...new Map(sums.map(({ id, nama }) => [id, nama]))];
  return compared("Biaya per Kategori", scopes, [
    ...categories.map(([id, label]): StatementRow => ({ level: "rincian", label, cells: cellsOf(id) })),
    { level: "total", label: "Total biaya", cells: cellsOf() },
  ]);
};
