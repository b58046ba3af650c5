import type { KunjunganSummary } from "@nadi/kunjungan/contract";
import { lockKunjungan, lockOwnKunjungan, visitsOnBill } from "@nadi/kunjungan/contract.server";
import { conflict, defineFlow, orNotFound, type Context } from "@nadi/platform/server";
import { openChart } from "@nadi/rekam-medis/contract.server";
import { radiologiChanged, radiologiProgressed } from "../contract";
import { ORDER_STATES, type Order, type OrderStatus } from "./schema";

const orderFlow = defineFlow<OrderStatus>("Pemeriksaan ini", ORDER_STATES);

export function getOrder(ctx: Context, id: string): Promise<Order> {
  return orNotFound(
    ctx.db("radiologi_order").where({ id }).select<Order[]>("*"),
    "Permintaan tidak ditemukan.",
  );
}

export async function listOrders(ctx: Context, kunjunganId: string): Promise<Order[]> {
  return ctx
    .db("radiologi_order")
    .where({ kunjungan_id: kunjunganId })
    .orderBy("no_akses")
    .select<Order[]>("*");
}

/** The names of what was ordered on any visit of this one's bill, and has no signed report yet. */
export async function listPendingRadiologi(ctx: Context, kunjunganId: string): Promise<string[]> {
  return ctx
    .db("radiologi_order")
    .whereIn("kunjungan_id", await visitsOnBill(ctx, kunjunganId))
    .whereNotIn("status", ["verified", "cancelled"])
    .orderBy("no_akses")
    .pluck<string[]>("nama");
}

/** The visit's lock guards its orders, as it does its bill. Reading and signing may be done from any branch. */
export async function lockOrder(
  ctx: Context,
  id: string,
  { anyBranch = false } = {},
): Promise<{ order: Order; visit: KunjunganSummary }> {
  const { kunjungan_id } = await getOrder(ctx, id);
  const visit = await (anyBranch ? lockKunjungan : lockOwnKunjungan)(ctx, kunjungan_id);
  await openChart(ctx, visit.pasien_id);
  const order = await getOrder(ctx, id);
  if (order.status === "cancelled") throw conflict("Permintaan ini sudah dibatalkan.");
  return { order, visit };
}

export async function patchOrder(ctx: Context, order: Order, patch: Partial<Order>): Promise<void> {
  if (patch.status) orderFlow.assertMove(order.status, patch.status);
  await ctx.db("radiologi_order").where({ id: order.id }).update(patch);
  ctx.emit(radiologiProgressed, { kunjunganId: order.kunjungan_id });
  ctx.publish(radiologiChanged);
}
