import * as v from "valibot";
import { reportFault } from "../errors/faults.server";
import { isRefusal, problemOf } from "../errors/refusal";
import { sourceOf } from "../exports/source.server";
import { readQuery } from "../lists/paginate.server";
import { chartOf } from "../reports/chart.server";
import { periodOf, previousDays } from "../reports/period.server";
import { groupingOf, groupsOf, select, type ReportColumn } from "../reports/selection.server";
import { summarize, type Summary } from "../reports/summary.server";
import { date, optional } from "../schema";
import { inCabang, type Context } from "../tenancy/context.server";
import { underSavepoint } from "../tenancy/transact.server";
import { keptRows } from "./kept-days.server";
import type { DashboardView, Days } from "./view";
import { isKept, reportWidgets, type Board, type ReportWidget } from "./widgets.server";

const PeriodQuery = v.object({ tgl_awal: optional(date()), tgl_akhir: optional(date()) });

type Periods = Pick<DashboardView, "period" | "previous" | "problem">;

/** A period that cannot be shown gives this month, because an error page would leave no way to mend it. */
export function readPeriods(ctx: Context, query: URLSearchParams): Periods {
  try {
    const { from, to } = periodOf(ctx, readQuery(PeriodQuery, query));
    return { period: { from, to }, previous: previousDays({ from, to }) };
  } catch (error) {
    if (!isRefusal(error)) throw error;
    return { ...readPeriods(ctx, new URLSearchParams()), problem: problemOf(error) };
  }
}

function paramsOf({ report, filters }: ReportWidget, days: Days): Record<string, string> {
  return {
    ...(report.definition.period !== false && { tgl_awal: days.from, tgl_akhir: days.to }),
    ...filters,
  };
}

function addressOf(widget: ReportWidget, days: Days, more: Record<string, string> = {}): string {
  const query = new URLSearchParams({ ...paramsOf(widget, days), ...more }).toString();
  return widget.report.definition.screen + (query && `?${query}`);
}

async function summaryOf(
  ctx: Context,
  widget: ReportWidget,
  days: Days,
  { figures, by = [] }: { figures: string[]; by?: ReportColumn[] },
): Promise<Summary> {
  const { definition } = widget.report;
  if (!isKept(widget)) return (await select(ctx, definition, paramsOf(widget, days))).summary(by, figures);
  const wanted = Object.entries(definition.figures).filter(([name]) => figures.includes(name));
  const aggregates = Object.fromEntries(wanted.map(([name, { sql }]) => [name, sql]));
  const { rows } = await keptRows(ctx, widget, days);
  return summarize(ctx.db, rows, aggregates, by.map(groupingOf));
}

/** One pass over the period gives the figures and the charts, and one over the days before their comparison. */
async function readWidget(
  ctx: Context,
  widget: ReportWidget,
  { period, previous }: Periods,
): Promise<Pick<DashboardView, "tiles" | "plots">> {
  const { definition } = widget.report;
  const { figures = {}, charts = [] } = widget;
  const shown = Object.keys(figures);
  if (shown.length + charts.length === 0) return { tiles: [], plots: [] };
  const plotted = charts.flatMap((chart) =>
    groupsOf(definition)
      .filter(({ name }) => name === chart.by)
      .map((column) => ({ ...chart, column })),
  );
  const now = await summaryOf(ctx, widget, period, {
    figures: [...shown, ...charts.map(({ figure }) => figure)],
    by: plotted.map(({ column }) => column),
  });
  const before =
    definition.period === false || shown.length === 0
      ? null
      : await summaryOf(ctx, widget, previous, { figures: shown });
  return {
    tiles: Object.entries(figures).map(([figure, { label, better }]) => ({
      label: label ?? definition.figures[figure]?.label ?? figure,
      figure,
      kind: definition.figures[figure]?.kind ?? "number",
      value: Number(now.totals[figure]),
      previous: before && Number(before.totals[figure]),
      better,
      to: addressOf(widget, period),
    })),
    plots: plotted.map(({ title, figure, column }) => ({
      ...chartOf(definition, period, now, { column, drawn: [figure] }),
      label: title,
      isRanking: column.kind !== "date",
      to: addressOf(widget, period, { rekap: column.name }),
    })),
  };
}

/** One report that fails leaves the others standing. */
async function readBoard(
  ctx: Context,
  board: Board,
  periods: Periods,
  withPlots: boolean,
): Promise<DashboardView> {
  const view: DashboardView = { ...periods, tiles: [], plots: [], failed: [] };
  const widgets = reportWidgets.enabled(ctx).filter((widget) => widget.board === board);
  for (const widget of widgets.sort((a, b) => a.order - b.order)) {
    const { title, allows } = sourceOf(widget.report.definition);
    if (!allows(ctx)) continue;
    try {
      const wanted = withPlots ? widget : { ...widget, charts: [] };
      const { tiles, plots } = await underSavepoint(ctx, () => readWidget(ctx, wanted, periods));
      view.tiles.push(...tiles);
      view.plots.push(...plots);
    } catch (error) {
      // A report may refuse a period that is too long for it.
      if (!isRefusal(error))
        reportFault(error, {
          id: "dashboard",
          where: widget.report.definition.screen,
          klinikId: ctx.klinik.id,
        });
      view.failed.push(title);
    }
  }
  return view;
}

/** What `<Dashboard>` shows, for the period in the address. */
export function loadDashboard(ctx: Context, board: Board, query: URLSearchParams): Promise<DashboardView> {
  return readBoard(ctx, board, readPeriods(ctx, query), true);
}

export interface BranchFigures extends Pick<DashboardView, "tiles" | "failed"> {
  id: string;
  nama: string;
}

/** The management figures of each branch that the user may work in. */
export async function loadBranches(
  ctx: Context,
  query: URLSearchParams,
): Promise<Periods & { branches: BranchFigures[] }> {
  const periods = readPeriods(ctx, query);
  const branches: BranchFigures[] = [];
  for (const cabang of ctx.branches) {
    const { tiles, failed } = await readBoard(inCabang(ctx, cabang), "management", periods, false);
    branches.push({ id: cabang.id, nama: cabang.nama, tiles, failed });
  }
  return { ...periods, branches };
}
