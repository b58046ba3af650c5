import type { Knex } from "knex";
import * as v from "valibot";
import { invalid } from "../errors/refusal";
import { DEFAULT_PAGE_SIZE, type ListPage, type ListQuery } from "./list-query";

export interface ListRules {
  /** Columns in which each word of `filter` must appear. For short lists: it uses no index. */
  search?: readonly string[];
  /** The column for each `sortBy` that is allowed. The first is the default. */
  sort: Record<string, string>;
  /** Makes the order total, so that pages never overlap; `id` by default. */
  tieBreaker?: string;
  /** For a list of all history: counts only this many rows past the page, and then answers `capped`. */
  countAhead?: number;
}

/** Reads a screen's filters from its address. A value that makes no sense there counts as absent. */
export function readQuery<Entries extends v.ObjectEntries>(
  schema: v.ObjectSchema<Entries, undefined>,
  query: URLSearchParams,
): v.InferOutput<v.ObjectSchema<Entries, undefined>> {
  const usable = [...query].filter(([name, value]) => {
    const field = Object.hasOwn(schema.entries, name) ? schema.entries[name] : undefined;
    return field && v.safeParse(field, value).success;
  });
  return v.parse(schema, Object.fromEntries(usable));
}

/** Keeps the rows in whose columns every word of the text appears. */
export function whereContains(query: Knex.QueryBuilder, columns: readonly string[], text: string): void {
  const haystack = `concat_ws(' ', ${columns.map(() => "??").join(", ")})`;
  for (const word of text.split(/\s+/).slice(0, 8)) {
    query.whereRaw(`${haystack} ilike ?`, [...columns, `%${word.replace(/[\\%_]/g, "\\$&")}%`]);
  }
}

/** A copy of the query, searched and ordered as the list asks. */
export function sorted(
  all: Knex.QueryBuilder,
  list: Partial<ListQuery>,
  rules: ListRules,
): Knex.QueryBuilder {
  const query = all.clone();
  const sortKeys = Object.keys(rules.sort);
  const sortBy = list.sortBy ?? sortKeys[0] ?? "";
  const column = sortKeys.includes(sortBy) && rules.sort[sortBy];
  if (!column) throw invalid("sortBy", `Urutan yang tersedia: ${sortKeys.join(", ")}`);
  if (list.filter && rules.search) whereContains(query, rules.search, list.filter);
  const direction = list.descending ? "desc" : "asc";
  return query.orderBy(column, direction).orderBy(rules.tieBreaker ?? "id", direction);
}

/** One page of a knex query; from a model, pass `Poli.query(ctx.db).toKnexQuery()`. */
export async function paginate<Row>(
  query: Knex.QueryBuilder,
  list: Partial<ListQuery>,
  rules: ListRules,
): Promise<ListPage<Row>> {
  const ordered = sorted(query, list, rules);
  if (!rules.countAhead) return pageOf(ordered, list);
  const cap = (list.page ?? 1) * (list.rowsPerPage ?? DEFAULT_PAGE_SIZE) + rules.countAhead;
  const page = await pageOf<Row>(ordered, list, cap);
  const counted = page.total < cap ? page.total : await countRows(ordered.clone().limit(cap + 1));
  return { ...page, total: Math.min(counted, cap), capped: counted > cap };
}

/** One page of a query that is already ordered. A caller that knows how many rows there are says so. */
export async function pageOf<Row>(
  query: Knex.QueryBuilder,
  list: Partial<ListQuery>,
  knownTotal?: number,
): Promise<ListPage<Row>> {
  const page = list.page ?? 1;
  const size = list.rowsPerPage ?? DEFAULT_PAGE_SIZE;
  const data = (await query
    .clone()
    .limit(size)
    .offset((page - 1) * size)) as Row[];
  // A page that is not full ends the list, which spares the count.
  const isLast = data.length < size && (data.length > 0 || page === 1);
  const total = isLast ? (page - 1) * size + data.length : (knownTotal ?? (await countRows(query)));
  return { data, total, current_page: page };
}

export async function countRows(query: Knex.QueryBuilder): Promise<number> {
  const { total } = await query.client
    .queryBuilder()
    .from(query.clone().clearOrder().as("rows"))
    .count({ total: "*" })
    .first<{ total: number }>();
  return total;
}
