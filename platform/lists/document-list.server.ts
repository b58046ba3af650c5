import type { Knex } from "knex";
import * as v from "valibot";
import { optional, text } from "../schema";
import type { Context } from "../tenancy/context.server";
import { ListQuery, type ListPage } from "./list-query";
import { paginate, readQuery, whereContains } from "./paginate.server";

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

/** A worklist of documents: the tab (`?status=`), search (`?q=`) and page that the address asks for. */
export async function listDocuments<Row>(
  ctx: Context,
  address: URLSearchParams,
  list: { rows: Knex.QueryBuilder; search: string[]; tabs: Record<string, DocumentTab> },
): Promise<DocumentList<Row>> {
  const { page, q, status } = readQuery(Query, address);
  const rowsOf = (where = "true"): Knex.QueryBuilder => {
    const rows = ctx.db
      .from(list.rows.clone().as("documents"))
      .whereRaw(`(${where})`, { today: ctx.today() });
    if (q) whereContains(rows, list.search, q);
    return rows;
  };
  const tabs = [];
  for (const [value, { label, where }] of Object.entries(list.tabs)) {
    const counted = where ? await rowsOf(where).count({ count: "*" }).first<{ count: number }>() : {};
    tabs.push({ value, label, ...counted });
  }
  const tab = (tabs.find(({ value }) => value === status) ?? tabs[0])?.value ?? "";
  const { where, order } = list.tabs[tab] ?? {};
  const rows = await paginate<Row>(
    rowsOf(where),
    { page, descending: !order },
    { sort: { by: order ?? "id" } },
  );
  return { ...rows, tab, tabs };
}
