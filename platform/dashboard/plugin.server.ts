import { isDeepStrictEqual } from "node:util";
import { defineCheck } from "../checks/checks.server";
import { formatDate, type PlainDate } from "../format";
import { defineSchedule } from "../jobs/job.server";
import { inCabang, type Context } from "../tenancy/context.server";
import { keptDaysQuery, sumDays, tidyKeptDays, type KeptDay } from "./kept-days.server";
import { isKept, reportWidgets, type KeptWidget } from "./widgets.server";

/** A month at a time, since the kept days may lie years apart. */
async function wrongDays(ctx: Context, widget: KeptWidget): Promise<PlainDate[]> {
  const dates = await keptDaysQuery(ctx, widget).pluck<PlainDate[]>("tanggal");
  const lastOfMonth = new Map(dates.map((date) => [date.slice(0, 7), date]));
  const wrong: PlainDate[] = [];
  for (const [month, to] of lastOfMonth) {
    const from = `${month}-01`;
    const summed = await sumDays(ctx, widget, { from, to });
    // Read second, so that a day which changed in between is no longer among them.
    const kept = await keptDaysQuery(ctx, widget)
      .whereBetween("tanggal", [from, to])
      .select<KeptDay[]>("tanggal", "baris");
    const differing = kept.filter((day) => !summed.some((fresh) => isDeepStrictEqual(fresh, { ...day })));
    wrong.push(...differing.map(({ tanggal }) => tanggal));
  }
  return wrong;
}

const keptDaysCheck = defineCheck("Rekap harian dashboard sama dengan laporannya", async (ctx) => {
  const breaches = new Set<string>();
  for (const widget of reportWidgets.enabled(ctx).filter(isKept)) {
    for (const cabang of ctx.branches) {
      for (const day of await wrongDays(inCabang(ctx, cabang), widget))
        breaches.add(`${widget.report.definition.screen} di ${cabang.nama}, ${formatDate(day)}`);
    }
  }
  return [...breaches];
});

export const dashboards = [
  keptDaysCheck,
  defineSchedule("platform.tidyKeptDays", "50 19 * * *", ({ transact }) => transact(tidyKeptDays)),
];
