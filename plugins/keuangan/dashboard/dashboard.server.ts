import { addMonths, type PlainDate } from "@nadi/platform/format";
import { previousDays, sql, type Context } from "@nadi/platform/server";
import { BEBAN, LABA_RUGI, PENDAPATAN, type Kelompok } from "../akun/kelompok";
import { accountRows, cellOf, ledgerPath, loadPeriod, type Figure } from "../laporan/figures.server";
import type { StatementRow } from "../laporan/statement";
import { DAYS_FROM, type Measure } from "../laporan/sums.server";
import { LABA_RUGI_PATH } from "../paths";
import { monthStart } from "../periode/dates";
import type { Scope } from "../scope.server";

const TREND_MONTHS = 6;
const TOP_ACCOUNTS = 6;

export interface Headline {
  label: string;
  value: number;
  /** Over, or at the end of, the period before. */
  previous: number;
  better?: "more" | "less";
  /** The report that shows the same figure. */
  to: string;
}

export interface Headlines {
  figures: Headline[];
  kas: StatementRow[];
  pendapatan: StatementRow[];
  beban: StatementRow[];
}

export async function loadHeadlines(ctx: Context, scope: Scope): Promise<Headlines> {
  const now = await loadPeriod(ctx, scope);
  const before = await loadPeriod(ctx, { ...scope, ...previousDays(scope) });
  function figure(label: string, kelompok: Kelompok[], measure: Measure, sign: 1 | -1): Headline {
    const what: Figure = { of: { kelompok }, measure, sign };
    const [value, previous] = [cellOf(now, what).jumlah, cellOf(before, what).jumlah];
    return { label, value, previous, to: ledgerPath(scope, what) };
  }
  const days = {
    tgl_awal: scope.from,
    tgl_akhir: scope.to,
    ...(scope.cabangId && { cabang_id: scope.cabangId }),
  };
  const onStatement = {
    better: "more",
    to: `${LABA_RUGI_PATH}?${new URLSearchParams(days).toString()}`,
  } as const;
  const amountOf = ({ cells }: StatementRow): number => cells[0]?.jumlah ?? 0;
  const largest = (kelompok: Kelompok[], sign: 1 | -1): StatementRow[] =>
    accountRows([now], kelompok, { measure: "operasi", sign })
      .sort((one, other) => amountOf(other) - amountOf(one))
      .slice(0, TOP_ACCOUNTS);
  return {
    figures: [
      { ...figure("Pendapatan bersih", ["pendapatan", "potongan"], "operasi", -1), ...onStatement },
      { ...figure("Beban", BEBAN, "operasi", 1), better: "less" },
      { ...figure("Laba", LABA_RUGI, "operasi", -1), ...onStatement },
      figure("Kas dan bank", ["kas"], "akhir", 1),
      figure("Piutang", ["piutang"], "akhir", 1),
      figure("Utang supplier dan jasa", ["utang_usaha", "utang_jasa"], "akhir", -1),
    ],
    kas: accountRows([now], ["kas"], { measure: "akhir", sign: 1 }),
    pendapatan: largest(["pendapatan", "pendapatan_lain"], -1),
    beban: largest(BEBAN, 1),
  };
}

/** Revenue and expenses of each month of the period, and of the months before a short one. */
export function loadMonths(
  ctx: Context,
  { from, to, cabangIds }: Scope,
): Promise<{ bulan: PlainDate; pendapatan: number; beban: number }[]> {
  const trendStart = addMonths(monthStart(to), 1 - TREND_MONTHS);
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
      first: from < trendStart ? monthStart(from) : trendStart,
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
                    from ${DAYS_FROM} join akun on akun.id = akun_id
                   where kelompok = 'kas' and tanggal <= :to::date and cabang_id = any(:cabangIds) group by 1) sums using (hari)
      order by 1`,
    { from, to, cabangIds },
  );
}
