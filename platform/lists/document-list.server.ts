import type { Knex } from "knex";
import * as v from "valibot";
import { optional, text } from "../schema";
import type { Context } from "../tenancy/context.server";
import { DEFAULT_PAGE_SIZE, ListQuery, type ListPage } from "./list-query";
import { countRows, pageOf, paginate, readQuery, sorted, whereContains } from "./paginate.server";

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
  tabs: { value: string; label: string; count?: number; capped?: boolean }[];
}

interface Documents {
  rows: Knex.QueryBuilder;
  /** Columns to look through, or how to narrow a list that is too long for that. */
  search: string[] | ((rows: Knex.QueryBuilder, q: string) => void);
  tabs: Record<string, DocumentTab>;
  /** For a list of all history or all patients: counts only this many rows past the page. */
  countAhead?: number;
}

export function readDocumentQuery(address: URLSearchParams): v.InferOutput<typeof Query> {
  return readQuery(Query, address);
}

/** A worklist of documents: the tab (`?status=`), search (`?q=`) and page that the address asks for. */
export async function listDocuments<Row>(
  ctx: Context,
  address: URLSearchParams,
  list: Documents,
): Promise<DocumentList<Row>> {
  const { page, q, status } = readDocumentQuery(address);
  const rowsOf = (where = "true"): Knex.QueryBuilder => {
    const rows = ctx.db
      .from(list.rows.clone().as("documents"))
      .whereRaw(`(${where})`, { today: ctx.today() });
    if (q && Array.isArray(list.search)) whereContains(rows, list.search, q);
    if (q && !Array.isArray(list.search)) list.search(rows, q);
    return rows;
  };
  const cap = list.countAhead && (page ?? 1) * DEFAULT_PAGE_SIZE + list.countAhead;
  async function count(where: string): Promise<{ count: number; capped?: boolean }> {
    if (!cap) return { count: await countRows(rowsOf(where)) };
    const found = await countRows(rowsOf(where).limit(cap + 1));
    return { count: Math.min(found, cap), capped: found > cap };
  }
  const tabs: DocumentList<Row>["tabs"] = [];
  for (const [value, { label, where }] of Object.entries(list.tabs))
    tabs.push({ value, label, ...(where && (await count(where))) });
  const open = tabs.find(({ value }) => value === status) ?? tabs[0];
  const tab = open?.value ?? "";
  const { where, order } = list.tabs[tab] ?? {};
  const asked = { page, descending: !order };
  const rules = { sort: { by: order ?? "id" }, countAhead: list.countAhead };
  if (!where) return { ...(await paginate<Row>(rowsOf(), asked, rules)), tab, tabs };
  const rows = await pageOf<Row>(sorted(rowsOf(where), asked, rules), asked, open?.count);
  return { ...rows, capped: open?.capped, tab, tabs };
}
