import type { Knex } from "knex";
import type { Columns } from "../exports/columns";
import type { ScreenRef } from "../exports/source.server";
import type { Context } from "../tenancy/context.server";
import type { Period } from "./period.server";

interface Named {
  id: string;
  nama: string;
}

export type ReportFilter = {
  label: string;
  /** The query applies it itself. Otherwise it keeps the rows whose column of that name equals it. */
  inQuery?: true;
} & (
  | { choices: Readonly<Record<string, string>> }
  /** A short list of records. */
  | { options: (ctx: Context) => PromiseLike<readonly Named[]> }
  /** A long one: a picker's address, and how to name the record that was picked. */
  | { source: string; get: (ctx: Context, id: string) => Promise<Named> }
);

export interface ColumnRole {
  /** Summed over all rows, under the table. */
  total?: true;
  /** The report can be recapped by it. Name the id's column when two records may share a name. */
  group?: true | string;
}

export interface Figure {
  label: string;
  /** An aggregate over the query's columns, such as `count(*)` or `sum(total)`. */
  sql: string;
  kind?: "number" | "rupiah";
}

export interface Scope {
  period: Period;
  filters: Record<string, string | undefined>;
}

export interface ReportDefinition extends ScreenRef {
  description?: string;
  /** `false` for a report of the present, such as stock. */
  period?: false | { maxDays: number };
  filters?: Record<string, ReportFilter>;
  /** The rows, each with a unique `id`, in any order. It limits them to the period and the branch. */
  query(ctx: Context, scope: Scope): Knex.QueryBuilder;
  /**
   * For few rows that are costly to work out: the query runs once, rather than for the totals and again for the
   * page. It holds every column of the query that is used, with its SQL type, as in `id uuid, nama text`.
   */
  readOnce?: string;
  /** The first is the default order. */
  columns: Columns<ColumnRole>;
  /** Further columns, which depend on the clinic's settings. They offer no recap. */
  moreColumns?(ctx: Context): Columns<Pick<ColumnRole, "total">>;
  /** Shown above the table, over all rows, and the columns of every recap. */
  figures: Record<string, Figure>;
  /** Figures of one kind, by a column that has `group`. A recap is charted by its own column instead. */
  chart?: { by: string; figures: string[] };
}
