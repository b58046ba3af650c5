import { lockKunjungan } from "@nadi/kunjungan/contract.server";
import { conflict, notFound, type Context } from "@nadi/platform/server";
import { followProgress } from "../order/progress.server";
import { idsOf } from "../order/query.server";
import { SAMPEL_STATES, type Sampel } from "./schema";
import { sampelQuery } from "./tube.server";

async function lockTubes(ctx: Context, ids: string[]): Promise<{ kunjunganId: string; tubes: Sampel[] }> {
  const [first] = await sampelQuery(ctx).whereIn("s.id", ids);
  if (!first) throw notFound("Sampel tidak ditemukan.");
  await lockKunjungan(ctx, first.kunjungan_id);
  const tubes = await sampelQuery(ctx).whereIn("s.id", ids).where("o.kunjungan_id", first.kunjungan_id);
  if (tubes.length < new Set(ids).size) throw notFound("Sampel tidak ditemukan.");
  const closed = tubes.find(({ status }) => status === "rejected" || status === "cancelled");
  if (closed) {
    const state = SAMPEL_STATES[closed.status].label.toLowerCase();
    throw conflict(`Sampel ${closed.barcode} berstatus ${state}. Jangan dipakai.`);
  }
  return { kunjunganId: first.kunjungan_id, tubes };
}

interface Handling {
  /** When the blood was really drawn, if not now. */
  at?: Date;
  /** The user's name by default. */
  by?: string;
}

async function markCollected(ctx: Context, tubes: Sampel[], { at, by }: Handling): Promise<void> {
  await ctx
    .db("lab_sampel")
    .whereIn("id", idsOf(tubes))
    .where({ status: "pending" })
    .update({ status: "collected", diambil_at: at ?? ctx.now(), diambil_nama: by ?? ctx.user?.nama ?? null });
}

/** Tubes of one visit. Safe to repeat. */
export async function collectSampel(ctx: Context, ids: string[], handling: Handling = {}): Promise<void> {
  const { kunjunganId, tubes } = await lockTubes(ctx, ids);
  await markCollected(ctx, tubes, handling);
  await followProgress(ctx, kunjunganId);
}

/** Tubes of one visit reach the bench. One that was not marked as collected is so now. Safe to repeat. */
export async function receiveSampel(ctx: Context, ids: string[], handling: Handling = {}): Promise<void> {
  const { kunjunganId, tubes } = await lockTubes(ctx, ids);
  await markCollected(ctx, tubes, handling);
  await ctx
    .db("lab_sampel")
    .whereIn("id", ids)
    .where({ status: "collected" })
    .update({
      status: "received",
      diterima_at: ctx.now(),
      diterima_nama: handling.by ?? ctx.user?.nama ?? null,
    });
  await ctx
    .db("lab_item")
    .whereIn("sampel_id", ids)
    .where({ status: "ordered" })
    .update({ status: "received" });
  await followProgress(ctx, kunjunganId);
}

/** For tubes that were marked by mistake, before any result. */
export async function undoCollection(ctx: Context, id: string): Promise<void> {
  const { kunjunganId } = await lockTubes(ctx, [id]);
  const items = ctx.db("lab_item").where({ sampel_id: id }).whereNot({ status: "cancelled" });
  const used = items
    .clone()
    .whereRaw("(hasil_id is not null or rujuk_at is not null or dirilis_at is not null)");
  if (await used.first("id"))
    throw conflict("Sampel ini sudah dikerjakan. Tolak sampelnya bila perlu diulang.");
  await items.update({ status: "ordered" });
  await ctx.db("lab_sampel").where({ id }).update({
    status: "pending",
    diambil_at: null,
    diambil_nama: null,
    diterima_at: null,
    diterima_nama: null,
  });
  await followProgress(ctx, kunjunganId);
}
