import * as v from "valibot";
import { defineApi } from "../api/define-api.server";
import { isRefusal, problemOf } from "../errors/refusal";
import { StartupError } from "../errors/startup-error";
import { formatValue, type DataRow } from "../exports/columns";
import { defineExport } from "../exports/define-export.server";
import { sourceOf } from "../exports/source.server";
import type { Sheet } from "../exports/write-export.server";
import { formatDate, formatPeriod } from "../format";
import { ListQuery, type ListPage } from "../lists/list-query";
import { pageOf, readQuery } from "../lists/paginate.server";
import type { Contribution } from "../plugin/catalogue.server";
import { choice, date, optional } from "../schema";
import { screenLoader, type ScreenLoader } from "../screens/screen.server";
import type { Context } from "../tenancy/context.server";
import { chartOf } from "./chart.server";
import type { ReportDefinition } from "./definition.server";
import { filterField } from "./filters.server";
import { figuresOf, groupsOf, pick, select, type ReportInput, type Selection } from "./selection.server";
import type { Summary } from "./summary.server";
import type { ReportView } from "./view";

export interface Report {
  definition: ReportDefinition;
  /** The loader of a route whose default export is `ReportScreen`. */
  loader: ScreenLoader<ReportView>;
  /** Its API call and its export. List them in `definePlugin`. */
  calls: Contribution[];
}

function inputOf(report: ReportDefinition): v.ObjectSchema<v.ObjectEntries, undefined> {
  const { filter, ...paging } = ListQuery.entries;
  const groups = groupsOf(report).map(({ name }) => name);
  const filters = Object.entries(report.filters ?? {});
  const entries: v.ObjectEntries = {
    ...paging,
    ...(report.period !== false && { tgl_awal: optional(date()), tgl_akhir: optional(date()) }),
    rekap: optional(choice(groups, `Rekap yang tersedia: ${groups.join(", ")}`)),
    ...Object.fromEntries(filters.map(([name, each]) => [name, optional(filterField(each))])),
  };
  return v.object(entries);
}

function assertSoundChart(report: ReportDefinition): void {
  const { chart, figures, screen } = report;
  if (!chart) return;
  if (!groupsOf(report).some(({ name }) => name === chart.by) || chart.figures.some((name) => !figures[name]))
    throw new StartupError(`The chart of ${screen} must name a column with a group, and figures.`);
}

async function readPage(
  { query, group, columns }: Selection,
  { count, recaps, totals }: Summary,
  input: ReportInput,
): Promise<ListPage<DataRow> & { totals: DataRow }> {
  const page = await pageOf<DataRow>(query, input, group ? recaps.get(group.name)?.length : count);
  const data = page.data.map((row) => ({ id: row.id, ...pick(columns, row) }));
  return { ...page, data, totals };
}

async function viewOf(
  ctx: Context,
  report: ReportDefinition,
  input: ReportInput,
): Promise<Omit<ReportView, "title">> {
  const selection = await select(ctx, report, input);
  const { filters, group, columns } = selection;
  const period = report.period === false ? null : { from: selection.period.from, to: selection.period.to };
  const { chart } = report;
  const column = group ?? groupsOf(report).find(({ name }) => name === chart?.by);
  const summary = await selection.summary(column && [column]);
  return {
    ...(await readPage(selection, summary, input)),
    description: report.description,
    params: {
      tgl_awal: period?.from,
      tgl_akhir: period?.to,
      rekap: group?.name,
      sortBy: input.sortBy ?? undefined,
      descending: input.descending ? "true" : undefined,
      ...Object.fromEntries(filters.map(({ name, chosen }) => [name, chosen?.value])),
    },
    period,
    filters,
    groups: groupsOf(report).map(({ name, label }) => ({ value: name, label })),
    columns,
    figures: figuresOf(report),
    chart:
      chart && column ? chartOf(report, selection.period, summary, { column, drawn: chart.figures }) : null,
  };
}

async function sheetOf(ctx: Context, report: ReportDefinition, input: ReportInput): Promise<Sheet> {
  const { period, filters, group, columns, query, summary } = await select(ctx, report, input);
  const days = report.period === false ? `Per ${formatDate(ctx.today())}` : `Periode ${formatPeriod(period)}`;
  const chosen = filters.flatMap(({ label, chosen }) => (chosen ? `${label}: ${chosen.label}` : []));
  return {
    columns,
    query,
    async summary() {
      const { totals: all } = await summary();
      const figures = figuresOf(report).map(
        (figure) => `${figure.label}: ${formatValue(figure, all[figure.name], ctx.cabang.zona)}`,
      );
      return {
        notes: [[ctx.cabang.nama, days, ...chosen].join(" · "), ...(group ? [] : [figures.join(" · ")])],
        totals: columns.some(({ name }) => name in all) ? all : undefined,
      };
    },
  };
}

/** One declaration for a report's screen, its API call at the same path, and its export. */
export function defineReport(report: ReportDefinition): Report {
  const { manifest, screen } = report;
  const { title, permission, authorize } = sourceOf(report);
  const input = inputOf(report);
  assertSoundChart(report);

  const loader = screenLoader(async (ctx, { query }): Promise<ReportView> => {
    try {
      return { title, ...(await viewOf(ctx, report, readQuery(input, query))) };
    } catch (error) {
      // An error page would leave no way to mend the filters.
      if (!isRefusal(error)) throw error;
      return { title, problem: problemOf(error), ...(await viewOf(ctx, report, {})) };
    }
  });
  const call = defineApi<ReportInput>({
    method: "GET",
    path: screen.slice(1),
    summary: title,
    access: permission,
    input,
    async handle(ctx, given) {
      authorize(ctx);
      const selection = await select(ctx, report, given);
      const { from, to } = selection.period;
      const period = report.period !== false && { tgl_awal: from, tgl_akhir: to };
      const summary = await selection.summary(selection.group && [selection.group]);
      return { ...(await readPage(selection, summary, given)), ...period };
    },
  });
  const file = defineExport<ReportInput>({
    manifest,
    screen,
    input,
    sheet: (ctx, given) => sheetOf(ctx, report, given),
  });
  return { definition: report, loader, calls: [call, ...file] };
}
