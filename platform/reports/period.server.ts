import { invalid } from "../errors/refusal";
import { addDays, addMonths, formatNumber, inclusiveDays, instantInZone, type PlainDate } from "../format";
import type { Context } from "../tenancy/context.server";

export interface Period {
  /** The first and the last day, both included: for `whereBetween` on a date. */
  from: PlainDate;
  to: PlainDate;
  /** The branch's midnights around them: for `start <= instant < end`. */
  start: Date;
  end: Date;
}

const DEFAULT_MAX_DAYS = 366;

/** This month so far, unless the days are given. */
export function periodOf(
  ctx: Context,
  { tgl_awal, tgl_akhir }: { tgl_awal?: PlainDate | null; tgl_akhir?: PlainDate | null },
  maxDays = DEFAULT_MAX_DAYS,
): Period {
  const to = tgl_akhir ?? (tgl_awal && tgl_awal > ctx.today() ? tgl_awal : ctx.today());
  const [monthStart, earliest] = [`${to.slice(0, 7)}-01`, addDays(to, 1 - maxDays)];
  const from = tgl_awal ?? (monthStart > earliest ? monthStart : earliest);
  if (from > to) throw invalid("tgl_akhir", "Tanggal akhir tidak boleh sebelum tanggal awal.");
  if (inclusiveDays(from, to) > maxDays)
    throw invalid("tgl_akhir", `Periode laporan ini paling lama ${formatNumber(maxDays)} hari.`);
  const midnight = (day: PlainDate): Date => instantInZone(day, "00:00", ctx.cabang.zona);
  return { from, to, start: midnight(from), end: midnight(addDays(to, 1)) };
}

export type Days = Pick<Period, "from" | "to">;

const monthIndex = (day: PlainDate): number => Number(day.slice(0, 4)) * 12 + Number(day.slice(5, 7));

/** What a period is compared with: from a month's first day, the same part of the months before; otherwise as many days just before. */
export function previousDays({ from, to }: Days): Days {
  if (!from.endsWith("-01") || from === to)
    return { from: addDays(from, -inclusiveDays(from, to)), to: addDays(from, -1) };
  const months = monthIndex(to) - monthIndex(from) + 1;
  const endsMonth = addDays(to, 1).endsWith("-01");
  return { from: addMonths(from, -months), to: endsMonth ? addDays(from, -1) : addMonths(to, -months) };
}
