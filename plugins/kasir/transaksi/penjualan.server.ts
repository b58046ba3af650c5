import {
  DEFAULT_PAGE_SIZE,
  orNotFound,
  paginate,
  whereContains,
  type Context,
  type ListPage,
} from "@nadi/platform/server";
import type { Knex } from "knex";
import type { Penjualan } from "./schema";

/** Receipts of the branches that the user works in. */
export function penjualanQuery(ctx: Context): Knex.QueryBuilder<Penjualan, Penjualan[]> {
  return ctx
    .db<Penjualan>("penjualan_kasir")
    .whereIn(
      "cabang_id",
      ctx.branches.map(({ id }) => id),
    )
    .select<Penjualan[]>("*");
}

const COUNT_AHEAD = 1000;

/** A page of those receipts, from all history, newest first. */
export async function searchPenjualan(
  ctx: Context,
  receipts: Knex.QueryBuilder,
  { q, page }: { q: string | null; page: number | null },
): Promise<ListPage<Penjualan>> {
  const list = { page, descending: true };
  const rules = { sort: { id: "id" }, countAhead: COUNT_AHEAD };
  if (!q) return paginate(receipts, list, rules);
  const matches = receipts.clone().clearSelect().select("id");
  whereContains(matches, ["nomor", "pembeli", "no_rm"], q);
  // In one pass: looking each receipt's patient up, newest first, is ten times slower when few match.
  const ids = await ctx.db
    .from(ctx.db.raw("(? offset 0) as matches", [matches]))
    .orderBy("id", "desc")
    .limit((page ?? 1) * DEFAULT_PAGE_SIZE + COUNT_AHEAD + 1)
    .pluck<string[]>("id");
  return paginate(receipts.clone().whereRaw("id = any(?)", [ids]), list, rules);
}

export function getPenjualan(ctx: Context, id: string): Promise<Penjualan> {
  return orNotFound(penjualanQuery(ctx).where({ id }), "Struk tidak ditemukan.");
}
