import type { Knex } from "knex";
import { isNumeric, toDataColumns, type DataColumn, type DataRow } from "../exports/columns";
import type { ListQuery } from "../lists/list-query";
import { sorted } from "../lists/paginate.server";
import type { Context } from "../tenancy/context.server";
import type { ColumnRole, ReportDefinition } from "./definition.server";
import { readFilter } from "./filters.server";
import { periodOf, type Period } from "./period.server";
import { summarize, type Grouping, type Summary } from "./summary.server";
import type { FilterView } from "./view";

export type ReportColumn = DataColumn & ColumnRole;

/** The period, `rekap`, the order, and each filter under its name. */
export type ReportInput = Partial<ListQuery> & Record<string, unknown>;

/** A report narrowed by its filters. Nothing of its query has run yet. */
export interface Selection {
  period: Period;
  filters: FilterView[];
  /** The column that it is recapped by, if any. */
  group?: ReportColumn;
  columns: DataColumn[];
  /** The filtered rows, with nothing selected yet. */
  rows: Knex.QueryBuilder;
  /** The table's rows, in order. */
  query: Knex.QueryBuilder;
  /** The totals, and a recap by each of those columns. `only` names the figures that are needed. */
  summary: (by?: readonly ReportColumn[], only?: readonly string[]) => Promise<Summary>;
}

export function figuresOf({ figures }: ReportDefinition): DataColumn[] {
  return Object.entries(figures).map(([name, { label, kind = "number" }]) => ({ name, label, kind }));
}

export function groupsOf({ columns }: ReportDefinition): ReportColumn[] {
  return toDataColumns(columns).filter(({ group }) => group);
}

export function groupingOf({ name, group }: ReportColumn): Grouping {
  return { name, key: typeof group === "string" ? group : name };
}

/** Only these columns, with amounts as numbers: PostgreSQL's sums arrive as text. */
export function pick(columns: readonly DataColumn[], row: DataRow): DataRow {
  return Object.fromEntries(
    columns.map((column) => {
      const value = row[column.name];
      return [column.name, isNumeric(column) && value != null ? Number(value) : value];
    }),
  );
}

/** As text, so that no amount passes through a JavaScript number. */
async function jsonOf(ctx: Context, rows: Knex.QueryBuilder): Promise<string> {
  const { json } = await ctx.db
    .from(rows)
    .first<{ json: string | null }>(ctx.db.raw("json_agg(rows)::text as json"));
  return json ?? "[]";
}

export async function select(ctx: Context, report: ReportDefinition, input: ReportInput): Promise<Selection> {
  const given = input as Record<string, string | null | undefined>;
  const period = periodOf(ctx, given, report.period ? report.period.maxDays : undefined);
  const filters: FilterView[] = [];
  for (const [name, filter] of Object.entries(report.filters ?? {}))
    filters.push(await readFilter(ctx, name, filter, given[name]));

  const values = Object.fromEntries(filters.map(({ name, chosen }) => [name, chosen?.value]));
  const own = report.query(ctx, { period, filters: values }).as("rows");
  const rows = ctx.db.from(
    report.readOnce
      ? ctx.db.raw(`json_to_recordset(?) as rows (${report.readOnce})`, [await jsonOf(ctx, own)])
      : own,
  );
  for (const { name, chosen } of filters) {
    if (chosen && !report.filters?.[name]?.inQuery) rows.where(name, chosen.value);
  }

  const details = toDataColumns<ColumnRole>({ ...report.columns, ...report.moreColumns?.(ctx) });
  const summed = details.filter(({ name, total }) => total && !(name in report.figures));
  const figures = Object.fromEntries(Object.entries(report.figures).map(([name, { sql }]) => [name, sql]));
  const sums = Object.fromEntries(summed.map(({ name }) => [name, ctx.db.raw("sum(??)", [name]).toQuery()]));

  async function summary(by: readonly ReportColumn[] = [], only?: readonly string[]): Promise<Summary> {
    const wanted = Object.entries({ ...figures, ...sums }).filter(([name]) => only?.includes(name) ?? true);
    const found = await summarize(ctx.db, rows, Object.fromEntries(wanted), by.map(groupingOf));
    const totals = Object.fromEntries(wanted.map(([name]) => [name, Number(found.totals[name] ?? 0)]));
    return { ...found, totals };
  }

  function recapBy({ name, key }: Grouping): Knex.QueryBuilder {
    const recap = rows
      .clone()
      .select(name, ctx.db.raw("?? as id", [key]))
      .select(Object.entries(figures).map(([figure, sql]) => ctx.db.raw(`${sql} as ??`, [figure])));
    return ctx.db.from(recap.groupBy(name, key).as("recap"));
  }

  const group = groupsOf(report).find(({ name }) => name === given.rekap);
  const columns = group ? [group, ...figuresOf(report)] : details;
  const sort = Object.fromEntries(columns.map(({ name }) => [name, name]));
  const query = sorted(group ? recapBy(groupingOf(group)) : rows, input, { sort });
  return { period, filters, group, columns, rows: rows.clone(), query, summary };
}
