import { StartupError } from "../errors/startup-error";
import type { Contribution } from "../plugin/catalogue.server";
import { defineRegistry } from "../plugin/registry.server";
import type { Report } from "../reports/define-report.server";
import { groupsOf } from "../reports/selection.server";
import type { Tile } from "./view";

/** `management` is also compared across branches. `personal` is for reports of the user's own work. */
export type Board = "management" | "personal";

/**
 * The columns that a widget's figures and charts read, besides `tanggal`. Its finished days are then summed once,
 * so triggers must call `usangkan_rekap` on all that changes them, and the rows may not depend on the reader.
 */
export interface Kept {
  /** Each with its SQL type. */
  by?: Record<string, string>;
  /** Amounts. With these, the figures may only add up, and never count rows. */
  sums?: string[];
}

export interface ReportWidget {
  report: Report;
  /** Lower comes first. */
  order: number;
  filters?: Record<string, string>;
  /** The report's figures to show, by name. */
  figures?: Record<string, Partial<Pick<Tile, "label" | "better">>>;
  /** Each draws one figure, by a column that has `group`. */
  charts?: { title: string; by: string; figure: string }[];
  kept?: Kept;
}

export type KeptWidget = ReportWidget & { kept: Kept };

export function isKept<Widget extends ReportWidget>(widget: Widget): widget is Widget & KeptWidget {
  return widget.kept !== undefined;
}

export const reportWidgets = defineRegistry<ReportWidget & { board: Board }>("platform.reportWidgets");

/** Shows a report's own figures on a dashboard, to whoever may open the report, so the two cannot disagree. */
export function onDashboard(board: Board, widget: ReportWidget): Contribution {
  const { definition } = widget.report;
  const { figures = {}, charts = [], filters = {} } = widget;
  const groups = groupsOf(definition).map(({ name }) => name);
  const unknown = [
    ...[...Object.keys(figures), ...charts.map(({ figure }) => figure)].filter(
      (name) => !definition.figures[name],
    ),
    ...charts.map(({ by }) => by).filter((name) => !groups.includes(name)),
    ...Object.keys(filters).filter((name) => !definition.filters?.[name]),
  ];
  if (unknown.length > 0)
    throw new StartupError(`A dashboard names what ${definition.screen} lacks: ${unknown.join(", ")}.`);
  return reportWidgets.add({ ...widget, board });
}
