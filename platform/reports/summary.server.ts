import type { Knex } from "knex";
import type { DataRow } from "../exports/columns";

/** A column to recap by, and the column that tells two groups of one name apart. */
export interface Grouping {
  name: string;
  key: string;
}

export interface Summary {
  /** How many rows the report has. */
  count: number;
  /** The figures over all rows. */
  totals: DataRow;
  /** Under each grouping's name, a row for each of its groups, in the order of their keys. */
  recaps: Map<string, DataRow[]>;
}

/** Every total and recap in one pass, since reading the rows is what takes the time. */
export async function summarize(
  db: Knex,
  rows: Knex.QueryBuilder,
  figures: Record<string, string>,
  groupings: readonly Grouping[],
): Promise<Summary> {
  const distinct = [...new Map(groupings.map((grouping) => [grouping.name, grouping])).values()];
  const columns = distinct.flatMap(({ name, key }) => [name, key]);
  // The offset keeps PostgreSQL from working out a costly column anew for each figure that uses it.
  const query = db
    .from(db.raw("(? offset 0) as rows", [rows.clone().select("*")]))
    .select(db.raw("count(*) as _count"))
    .select(Object.entries(figures).map(([name, sql]) => db.raw(`${sql} as ??`, [name])));
  for (const [index, { name, key }] of distinct.entries()) {
    query.select(db.raw(`grouping(??, ??) = 0 as _by${index}, ?? as _group${index}`, [name, key, name]));
    query.orderBy(key);
  }
  const sets = ["()", ...distinct.map(() => "(??, ??)")];
  const found = (await query.groupBy(db.raw(`grouping sets (${sets.join(", ")})`, columns))) as DataRow[];

  const isIn = (row: DataRow, index: number): boolean => row[`_by${index}`] === true;
  const totals = found.find((row) => !distinct.some((_, index) => isIn(row, index))) ?? {};
  const recaps = distinct.map(({ name }, index): [string, DataRow[]] => [
    name,
    found.filter((row) => isIn(row, index)).map((row) => ({ ...row, [name]: row[`_group${index}`] })),
  ]);
  return { count: Number(totals._count), totals, recaps: new Map(recaps) };
}
