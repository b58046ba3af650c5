import { labelled, type DataRow } from "../exports/columns";
import { addDays, dateParts, inclusiveDays, MONTH_NAMES, type PlainDate } from "../format";
import type { ReportDefinition } from "./definition.server";
import type { Days } from "./period.server";
import { figuresOf, type ReportColumn } from "./selection.server";
import type { Summary } from "./summary.server";
import type { ChartView } from "./view";

/** More bars than this cannot be told apart. */
const MAX_GROUPS = 12;
const MAX_DAILY_BARS = 62;

interface Bars {
  by: string;
  bars: { label: string; row?: DataRow }[];
}

function shortDate(date: PlainDate): string {
  const { day, month } = dateParts(date);
  return `${day} ${MONTH_NAMES[month - 1]?.slice(0, 3)}`;
}

/** Every day of the period, so that a day without rows shows as a gap. */
function overTime(rows: DataRow[], column: ReportColumn, { from, to }: Days): Bars {
  const byDay = new Map(rows.map((row) => [row[column.name], row]));
  const days = Array.from({ length: inclusiveDays(from, to) }, (_, index) => addDays(from, index));
  return { by: "per hari", bars: days.map((day) => ({ label: shortDate(day), row: byDay.get(day) })) };
}

function largest(rows: DataRow[], column: ReportColumn, figures: string[]): Bars {
  const size = (row: DataRow): number => figures.reduce((sum, name) => sum + Number(row[name] ?? 0), 0);
  const shown = [...rows].sort((a, b) => size(b) - size(a)).slice(0, MAX_GROUPS);
  // Stored values with labels, such as age bands, have an order of their own.
  const order = Object.keys(column.labels ?? {});
  const place = (row: DataRow): number => order.indexOf(String(row[column.name]));
  if (shown.every((row) => place(row) >= 0)) shown.sort((a, b) => place(a) - place(b));
  return {
    by: `menurut ${column.label.toLowerCase()}${rows.length > MAX_GROUPS ? ` (${MAX_GROUPS} terbesar)` : ""}`,
    bars: shown.map((row) => ({ label: String(labelled(column, row[column.name]) ?? "-"), row })),
  };
}

/** Draws those figures from the summary's recap by that column. */
export function chartOf(
  report: ReportDefinition,
  period: Days,
  { recaps }: Summary,
  { column, drawn }: { column: ReportColumn; drawn: string[] },
): ChartView {
  const rows = recaps.get(column.name) ?? [];
  const figures = figuresOf(report).filter(({ name }) => drawn.includes(name));
  const isOverTime = column.kind === "date" && report.period !== false;
  const { by, bars } = isOverTime ? overTime(rows, column, period) : largest(rows, column, drawn);
  return {
    label: `${figures.map(({ label }) => label).join(", ")} ${by}`,
    type: bars.length > MAX_DAILY_BARS ? "line" : "bar",
    kind: figures[0]?.kind ?? "number",
    labels: bars.map(({ label }) => label),
    series: figures.map(({ name, label }) => ({
      name: label,
      values: bars.map(({ row }) => Number(row?.[name] ?? 0)),
    })),
  };
}
