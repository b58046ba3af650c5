import type { KunjunganSummary } from "@nadi/kunjungan/contract";
import { lockKunjungan } from "@nadi/kunjungan/contract.server";
import { conflict, defineFlow, notFound, orNotFound, type Context } from "@nadi/platform/server";
import type { Knex } from "knex";
import { labChanged } from "../contract";
import { ITEM_STATES, type Baris, type Item, type ItemStatus, type Order } from "./types";

const itemFlow = defineFlow<ItemStatus>("Pemeriksaan ini", ITEM_STATES);

export function getOrder(ctx: Context, id: string): Promise<Order> {
  return orNotFound(ctx.db("lab_order").where({ id }).select<Order[]>("*"), "Permintaan tidak ditemukan.");
}

export async function listOrders(ctx: Context, kunjunganId: string): Promise<Order[]> {
  return ctx.db("lab_order").where({ kunjungan_id: kunjunganId }).orderBy("id").select<Order[]>("*");
}

export async function listBaris(ctx: Context, orderIds: string[]): Promise<Baris[]> {
  return ctx.db("lab_baris").whereIn("order_id", orderIds).orderBy("id").select<Baris[]>("*");
}

/** Ordered tests, as `i`, in the order in which they are printed. */
export function itemQuery(ctx: Context): Knex.QueryBuilder<object, Item[]> {
  return ctx
    .db<object>("lab_item_ringkas as i")
    .select<Item[]>("i.*")
    .orderByRaw("i.order_id, i.kategori_urutan, i.kategori, i.urutan, i.nama");
}

export async function listItems(ctx: Context, kunjunganId: string): Promise<Item[]> {
  return itemQuery(ctx).where("i.kunjungan_id", kunjunganId);
}

export interface LockedItems {
  visit: KunjunganSummary;
  /** Those that were asked for. */
  items: Item[];
  /** Every test of their orders. */
  all: Item[];
}

/** The visit's lock guards its orders, as it does its bill. A lab may serve other branches, so any visit will do. */
export async function lockItems(ctx: Context, ids: string[]): Promise<LockedItems> {
  const owners = await ctx
    .db("lab_item")
    .whereIn("id", ids)
    .select<Pick<Item, "kunjungan_id" | "order_id">[]>("kunjungan_id", "order_id");
  const kunjunganId = owners[0]?.kunjungan_id;
  if (!kunjunganId || owners.length < new Set(ids).size) throw notFound("Pemeriksaan tidak ditemukan.");
  if (owners.some((owner) => owner.kunjungan_id !== kunjunganId))
    throw conflict("Pemeriksaan ini bukan dari satu kunjungan.");
  const visit = await lockKunjungan(ctx, kunjunganId);
  const all = await itemQuery(ctx).whereIn(
    "i.order_id",
    owners.map(({ order_id }) => order_id),
  );
  return { visit, all, items: all.filter(({ id }) => ids.includes(id)) };
}

/** Changes the stored rows and the given ones alike. */
export async function patchItems(ctx: Context, items: Item[], patch: Partial<Item>): Promise<void> {
  if (items.length === 0) return;
  for (const item of items) if (patch.status) itemFlow.assertMove(item.status, patch.status);
  await ctx
    .db("lab_item")
    .whereIn("id", idsOf(items))
    .update({ ...patch, ...(patch.rincian && { rincian: JSON.stringify(patch.rincian) }) });
  for (const item of items) Object.assign(item, patch);
  ctx.publish(labChanged);
}

export const idsOf = (rows: { id: string }[]): string[] => rows.map(({ id }) => id);

export const isInputOf = (input: Item, derived: Item): boolean =>
  derived.order_id === input.order_id && derived.masukan.includes(input.tes_id);

/** The tests, and those that are calculated from them. */
export function withDerived({ items, all }: Pick<LockedItems, "items" | "all">): Item[] {
  return all.filter(
    (each) =>
      items.includes(each) || (each.status !== "cancelled" && items.some((item) => isInputOf(item, each))),
  );
}
