/** What is left to do after the bench: calls, releases, hand-overs and amendments. */
import { choice, optional } from "@nadi/platform/schema";
import { ListQuery, type Context, type ListPage } from "@nadi/platform/server";
import type { Knex } from "knex";
import * as v from "valibot";
import { kritisQuery, openKritis } from "../kritis/kritis.server";
import type { Kritis } from "../kritis/schema";
import type { OrderRow } from "../order/rows";
import { orderRows, pageOfOrders } from "../order/rows.server";
import { PASCA_TABS, type PascaTab } from "./tabs";

/** A letter that nobody collects leaves the list after a week. One for a doctor here is never on it. */
const COLLECTION_DAYS = 7;

export const PascaQuery = v.object({ ...ListQuery.entries, status: optional(choice(PASCA_TABS)) });

function rowsOf(ctx: Context, tab: PascaTab): Knex.QueryBuilder {
  const here = { "o.cabang_id": ctx.cabang.id };
  if (tab === "lapor") return openKritis(ctx).where("c.cabang_id", ctx.cabang.id);
  if (tab === "riwayat")
    return kritisQuery(ctx).where("c.cabang_id", ctx.cabang.id).orderBy("c.created_at", "desc");
  const orders = orderRows(ctx).where(here).orderByRaw("o.cito desc, o.created_at");
  const items = ctx.db("lab_item").where({ cabang_id: ctx.cabang.id }).select("order_id");
  if (tab === "rilis") return orders.whereRaw("o.id = any(array ?)", [items.where({ status: "verified" })]);
  if (tab === "ralat") {
    const open = ["ordered", "received", "resulted", "validated", "verified"];
    return orders.whereRaw("o.id = any(array ?)", [
      items.whereIn("status", open).whereNotNull("alasan_ralat"),
    ]);
  }
  const since = new Date(ctx.now().getTime() - COLLECTION_DAYS * 86_400_000);
  return orders
    .where("o.dirilis_at", ">", since)
    .where({ "o.diserahkan_at": null, "o.pengirim_id": null })
    .whereNotNull("u.id");
}

export type PascaData = { counts: Partial<Record<PascaTab, number>> } & (
  | { tab: "lapor" | "riwayat"; kritis: ListPage<Kritis> }
  | { tab: Exclude<PascaTab, "lapor" | "riwayat">; orders: ListPage<OrderRow> }
);

export async function loadPasca(ctx: Context, list: v.InferOutput<typeof PascaQuery>): Promise<PascaData> {
  const counts: PascaData["counts"] = {};
  for (const each of ["lapor", "rilis", "serah", "ralat"] as const) {
    const [row] = await rowsOf(ctx, each)
      .clearSelect()
      .clearOrder()
      .select<{ total: number }[]>(ctx.db.raw("count(*) as total"));
    counts[each] = row?.total;
  }
  const tab = list.status ?? (counts.lapor ? "lapor" : "serah");
  const rows = rowsOf(ctx, tab);
  return tab === "lapor" || tab === "riwayat"
    ? { counts, tab, kritis: await pageOfOrders<Kritis>(rows, list) }
    : { counts, tab, orders: await pageOfOrders<OrderRow>(rows, list) };
}
