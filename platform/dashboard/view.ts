import type { DataColumn } from "../exports/columns";
import type { PlainDate } from "../format";
import type { ChartView } from "../reports/view";

export interface Days {
  from: PlainDate;
  to: PlainDate;
}

/** One figure of a report. */
export interface Tile {
  label: string;
  /** Its name among the report's totals. */
  figure: string;
  kind: DataColumn["kind"];
  value: number;
  /** Null for a report of the present, which has no period before it. */
  previous: number | null;
  /** Which way is good news, if either is. */
  better?: "more" | "less";
  /** The report, with the filters that give this figure. */
  to: string;
}

export interface Plot extends ChartView {
  /** Groups, largest first, rather than days. */
  isRanking: boolean;
  to: string;
}

export interface DashboardView {
  period: Days;
  previous: Days;
  /** Why the period in the address was set aside. */
  problem?: string;
  tiles: Tile[];
  plots: Plot[];
  /** The titles of reports that could not be read. */
  failed: string[];
}
