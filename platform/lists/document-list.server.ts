import type { Knex } from "knex";
import * as v from "valibot";
import { optional, text } from "../schema";
import type { Context } from "../tenancy/context.server";
import { ListQuery, type ListPage } from "./list-query";
import { countRows, pageOf, readQuery, sorted, whereContains } from "./paginate.server";

const Query = v.object({ page: ListQuery.entries.page, q: optional(text()), status: optional(text()) });

export interface DocumentTab {
  label: string;
  /** SQL over the list's columns, in which `:today` is the branch's date. Without it the tab holds all, uncounted. */
  where?: string;
  /** A column to list by, ascending. By default the newest document comes first. */
  order?: string;
}

export interface DocumentList<Row> extends ListPage<Row> {
  tab: string;
  tabs: { value: string; label: string; count?: number }[];
}

interface Documents {
  rows: Knex.QueryBuilder;
  search: string[];
  tabs: Record<string, DocumentTab>;
  /** Counts all tabs in one pass, for rows that no index can pick by tab. */
  countTogether?: true;
}

type Counts = Record<string, number>;

/** A worklist of documents: the tab (`?status=`), search (`?q=`) and page that the address asks for. */
export async function listDocuments<Row>(
  ctx: Context,
  address: URLSearchParams,
  list: Documents,
): Promise<DocumentList<Row>> {
  const { page, q, status } = readQuery(Query, address);
  const rowsOf = (where = "true"): Knex.QueryBuilder => {
    const rows = ctx.db
      .from(list.rows.clone().as("documents"))
      .whereRaw(`(${where})`, { today: ctx.today() });
    if (q) whereContains(rows, list.search, q);
    return rows;
  };
  const counted = Object.entries(list.tabs).filter(([, { where }]) => where);
  const counts: Counts = {};
  if (list.countTogether) {
    const sums = counted.map(([name, { where }]) =>
      ctx.db.raw(`count(*) filter (where ${where}) as :name:`, { name, today: ctx.today() }),
    );
    Object.assign(counts, await rowsOf().first<Counts>(sums));
  } else {
    for (const [name, { where }] of counted) counts[name] = await countRows(rowsOf(where));
  }
  const tabs = Object.entries(list.tabs).map(([value, { label, where }]) => ({
    value,
    label,
    ...(where && { count: counts[value] }),
  }));
  const tab = (tabs.find(({ value }) => value === status) ?? tabs[0])?.value ?? "";
  const { where, order } = list.tabs[tab] ?? {};
  const ordered = sorted(rowsOf(where), { descending: !order }, { sort: { by: order ?? "id" } });
  const rows = await pageOf<Row>(ordered, { page }, counts[tab]);
  return { ...rows, tab, tabs };
}
