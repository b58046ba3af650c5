import * as v from "valibot";
import { reportFault } from "../errors/faults.server";
import { isRefusal, problemOf } from "../errors/refusal";
import { sourceOf } from "../exports/source.server";
import { readQuery } from "../lists/paginate.server";
import { chartOf } from "../reports/chart.server";
import { periodOf, previousDays } from "../reports/period.server";
import { select, type Selection } from "../reports/selection.server";
import { date, optional } from "../schema";
import { inCabang, type Context } from "../tenancy/context.server";
import { underSavepoint } from "../tenancy/transact.server";
import type { DashboardView, Days, Plot, Tile } from "./view";
import { reportWidgets, type Board, type ReportWidget } from "./widgets.server";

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

function selectionOf(ctx: Context, widget: ReportWidget, days: Days): Promise<Selection> {
  return select(ctx, widget.report.definition, paramsOf(widget, days));
}

async function tilesOf(ctx: Context, widget: ReportWidget, { period, previous }: Periods): Promise<Tile[]> {
  if (!widget.figures) return [];
  const { definition } = widget.report;
  const now = await (await selectionOf(ctx, widget, period)).totals();
  const before =
    definition.period === false ? null : await (await selectionOf(ctx, widget, previous)).totals();
  return Object.entries(widget.figures).map(([figure, { label, better }]) => ({
    label: label ?? definition.figures[figure]?.label ?? figure,
    figure,
    kind: definition.figures[figure]?.kind ?? "number",
    value: Number(now[figure]),
    previous: before && Number(before[figure]),
    better,
    to: addressOf(widget, period),
  }));
}

async function plotsOf(ctx: Context, widget: ReportWidget, period: Days): Promise<Plot[]> {
  const { definition } = widget.report;
  const plots: Plot[] = [];
  for (const { title, by, figure } of widget.charts ?? []) {
    const selection = await selectionOf(ctx, widget, period);
    const chart = await chartOf({ ...definition, chart: { by, figures: [figure] } }, selection);
    const isRanking = selection.columns.find(({ name }) => name === by)?.kind !== "date";
    if (chart)
      plots.push({ ...chart, label: title, isRanking, to: addressOf(widget, period, { rekap: by }) });
  }
  return plots;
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
      await underSavepoint(ctx, async () => {
        view.tiles.push(...(await tilesOf(ctx, widget, periods)));
        if (withPlots) view.plots.push(...(await plotsOf(ctx, widget, periods.period)));
      });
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
