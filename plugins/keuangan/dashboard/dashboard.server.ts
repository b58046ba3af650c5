import { addMonths, type PlainDate } from "@nadi/platform/format";
import { sql, type Context } from "@nadi/platform/server";
import { BEBAN, LABA_RUGI, PENDAPATAN, type Kelompok } from "../akun/kelompok";
import { accountRows, rowOf } from "../laporan/figures.server";
import type { StatementRow } from "../laporan/statement";
import { comparedScopes, loadPeriods } from "../laporan/statements.server";
import type { Measure } from "../laporan/sums.server";
import { monthStart } from "../periode/dates";
import type { Scope } from "../scope.server";

const TREND_MONTHS = 6;
const TOP_ACCOUNTS = 6;

export interface Headlines {
  /** The period, and the one before. */
  movements: StatementRow[];
  balances: StatementRow[];
  kas: StatementRow[];
  pendapatan: StatementRow[];
  beban: StatementRow[];
}

export async function loadHeadlines(ctx: Context, scope: Scope): Promise<Headlines> {
  const periods = await loadPeriods(ctx, comparedScopes(scope));
  const figure = (label: string, kelompok: Kelompok[], measure: Measure, sign: 1 | -1): StatementRow =>
    rowOf(periods, "total", label, { of: { kelompok }, measure, sign });
  const amountOf = ({ cells }: StatementRow): number => cells[0]?.jumlah ?? 0;
  const largest = (kelompok: Kelompok[], sign: 1 | -1): StatementRow[] =>
    accountRows(periods.slice(0, 1), kelompok, { measure: "operasi", sign })
      .sort((one, other) => amountOf(other) - amountOf(one))
      .slice(0, TOP_ACCOUNTS);
  return {
    movements: [
      figure("Pendapatan bersih", PENDAPATAN, "operasi", -1),
      figure("Beban", BEBAN, "operasi", 1),
      figure("Laba", LABA_RUGI, "operasi", -1),
    ],
    balances: [
      figure("Kas dan bank", ["kas"], "akhir", 1),
      figure("Piutang", ["piutang"], "akhir", 1),
      figure("Utang supplier dan jasa", ["utang_usaha", "utang_jasa"], "akhir", -1),
    ],
    kas: accountRows(periods.slice(0, 1), ["kas"], { measure: "akhir", sign: 1 }),
    pendapatan: largest(["pendapatan", "pendapatan_lain"], -1),
    beban: largest(BEBAN, 1),
  };
}

/** Revenue and expenses of the last months, up to the period's end. */
export function loadMonths(
  ctx: Context,
  { to, cabangIds }: Scope,
): Promise<{ bulan: PlainDate; pendapatan: number; beban: number }[]> {
  return sql(
    ctx.db,
    `select bulan::date, coalesce(pendapatan, 0)::bigint as pendapatan, coalesce(beban, 0)::bigint as beban
       from generate_series(:first::timestamp, :to::timestamp, '1 month') bulan
       left join (select date_trunc('month', tanggal::timestamp) as bulan,
                         sum(kredit - debit) filter (where kelompok = any(:pendapatan)) as pendapatan,
                         sum(debit - kredit) filter (where kelompok = any(:beban)) as beban
                    from mutasi_harian join akun on akun.id = akun_id
                   where tanggal between :first::date and :to::date and cabang_id = any(:cabangIds) and sifat <> 'penutup'
                   group by 1) sums using (bulan)
      order by 1`,
    {
      first: addMonths(monthStart(to), 1 - TREND_MONTHS),
      to,
      cabangIds,
      pendapatan: PENDAPATAN,
      beban: BEBAN,
    },
  );
}

/** Cash and bank at the end of each day of the period. */
export function loadCashDays(
  ctx: Context,
  { from, to, cabangIds }: Scope,
): Promise<{ hari: PlainDate; saldo: number }[]> {
  return sql(
    ctx.db,
    `select hari::date, coalesce(sum(mutasi) over (order by hari), 0)::bigint as saldo
       from generate_series(:from::timestamp, :to::timestamp, '1 day') hari
       left join (select greatest(tanggal, :from::date)::timestamp as hari, sum(debit - kredit) as mutasi
                    from mutasi_harian join akun on akun.id = akun_id
                   where kelompok = 'kas' and tanggal <= :to::date and cabang_id = any(:cabangIds) group by 1) sums using (hari)
      order by 1`,
    { from, to, cabangIds },
  );
}
