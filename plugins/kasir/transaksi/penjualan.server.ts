import { findPasien } from "@nadi/pasien/contract.server";
import { orNotFound, paginate, whereContains, type Context, type ListPage } from "@nadi/platform/server";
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
/** In this many of the latest receipts, any part of a name or number is found. */
const LATEST = 1000;

export interface FoundPenjualan extends ListPage<Penjualan> {
  /** Too many patients match, so older receipts of some are left out. */
  isPartial?: boolean;
}

/** The ids of the receipts that the text finds. Older ones are reached through indexes, never read in turn. */
function matching(ctx: Context, q: string, pasienIds: string[], inLatest: number): Knex.QueryBuilder {
  const own = (): Knex.QueryBuilder =>
    ctx.db("transaksi_kasir").where({ cabang_id: ctx.cabang.id }).select("id");
  const latest = ctx
    .db("penjualan_kasir")
    .whereRaw("id = any(array(?))", [own().orderByRaw("tanggal desc, id desc").limit(inLatest)])
    .select("id");
  whereContains(latest, ["nomor", "pembeli", "no_rm"], q);
  const walkIns = ctx.db("tagihan").whereNotNull("pembeli").select("id");
  whereContains(walkIns, ["pembeli"], q);
  const visits = ctx.db("kunjungan").whereRaw("pasien_id = any(?)", [pasienIds]).select("id");
  const bills = ctx.db("tagihan").whereRaw("kunjungan_id = any(array(?))", [visits]).select("id");
  const receipts = (): Knex.QueryBuilder => ctx.db("transaksi_kasir").select("id");
  return latest.unionAll([
    receipts().whereIn("nomor", [q, q.toUpperCase()]).whereNull("membatalkan_id"),
    receipts().whereRaw("tagihan_id = any(array(? union all ?))", [bills, walkIns]),
  ]);
}

/** A page of those receipts, from all history, newest first. */
export async function searchPenjualan(
  ctx: Context,
  receipts: Knex.QueryBuilder,
  { q, page, inLatest = LATEST }: { q: string | null; page: number | null; inLatest?: number },
): Promise<FoundPenjualan> {
  const list = { page, descending: true };
  const rules = { sort: { id: "id" }, countAhead: COUNT_AHEAD };
  if (!q) return paginate(receipts, list, rules);
  const patients = await findPasien(ctx, q);
  const ids = ((await matching(ctx, q, patients.ids, inLatest)) as { id: string }[]).map(({ id }) => id);
  const found = await paginate<Penjualan>(receipts.clone().whereRaw("id = any(?)", [ids]), list, rules);
  return { ...found, capped: found.capped === true || patients.capped, isPartial: patients.capped };
}

export function getPenjualan(ctx: Context, id: string): Promise<Penjualan> {
  return orNotFound(penjualanQuery(ctx).where({ id }), "Struk tidak ditemukan.");
}
