import {
  conflict,
  defineCheck,
  insertOne,
  invalid,
  nextCount,
  orNotFound,
  sql,
  type Context,
} from "@nadi/platform/server";
import { callNumber } from "../panggilan/panggilan.server";
import type { Prioritas } from "../prioritas/prioritas";
import { tiketChanged } from "../topics";
import { listOpenTiket, loketCount, tiketQuery } from "./query.server";
import { heldBy, isHeld, LOKET_TAHAP, loketName, waitingFor, type Tiket } from "./tiket";

/** A ticket, and the counter that acts on it. */
export interface AtLoket {
  id: string;
  loket: number;
}

export async function issueTiket(
  ctx: Context,
  { sumber, prioritas }: { sumber: "anjungan" | "loket"; prioritas: Prioritas },
): Promise<Tiket> {
  const place = { cabang_id: ctx.cabang.id, tanggal: ctx.today() };
  const nomor = await nextCount(ctx, `loket:${place.cabang_id}:${place.tanggal}`);
  const row = { ...place, sumber, prioritas, no_antrean: String(nomor).padStart(3, "0") };
  const id = await insertOne(ctx.db, "tiket_loket", row);
  ctx.publish(tiketChanged);
  return orNotFound(tiketQuery(ctx).where({ id }));
}

/** A branch's counters act one after another, so each sees what the last has taken. */
async function lockQueue(ctx: Context): Promise<Tiket[]> {
  await ctx.db.raw("select pg_advisory_xact_lock(hashtextextended(?, 0))", [`loket:${ctx.cabang.id}`]);
  return listOpenTiket(ctx);
}

async function patch(ctx: Context, id: string, changes: Record<string, unknown>): Promise<void> {
  await ctx.db("tiket_loket").where({ id }).update(changes);
  ctx.publish(tiketChanged);
}

function refuseUnknownLoket(ctx: Context, loket: number, field: string): void {
  if (loket > loketCount.get(ctx)) throw invalid(field, `${loketName(loket)} tidak ada di cabang ini.`);
}

function findOpen(queue: Tiket[], { id, loket }: AtLoket): Tiket {
  const tiket = queue.find((open) => open.id === id);
  if (!tiket) throw conflict("Nomor ini sudah tidak ada dalam antrean.");
  if (isHeld(tiket) && tiket.loket && tiket.loket !== loket)
    throw conflict(`Nomor ${tiket.no_antrean} sedang di ${loketName(tiket.loket)}.`);
  return tiket;
}

async function lockHeld(ctx: Context, at: AtLoket): Promise<Tiket> {
  const tiket = findOpen(await lockQueue(ctx), at);
  if (!isHeld(tiket)) throw conflict(`Panggil nomor ${tiket.no_antrean} dahulu.`);
  return tiket;
}

/** Calls the next ticket. With an `id` it calls that one: again, out of turn, or after it was skipped. */
export async function callTiket(
  ctx: Context,
  { id, loket }: { id?: string | null; loket: number },
): Promise<Tiket> {
  refuseUnknownLoket(ctx, loket, "loket");
  const queue = await lockQueue(ctx);
  const held = heldBy(queue, loket);
  if (held && held.id !== id)
    throw conflict(
      `${loketName(loket)} masih memegang nomor ${held.no_antrean}. Selesaikan atau lewati dahulu.`,
    );
  const tiket = id ? findOpen(queue, { id, loket }) : waitingFor(queue, loket)[0];
  if (!tiket) throw conflict("Tidak ada nomor yang menunggu.");
  if (!held) {
    const first_called_at = ctx.db.raw("coalesce(first_called_at, ?)", [ctx.now()]);
    await patch(ctx, tiket.id, {
      status: "called",
      loket,
      first_called_at,
      called_at: ctx.now(),
      finished_at: null,
    });
  }
  const { no_antrean } = tiket;
  await callNumber(ctx, { kunjungan_id: null, no_antrean, tahap: LOKET_TAHAP, tujuan: loketName(loket) });
  return tiket;
}

export async function serveTiket(ctx: Context, at: AtLoket): Promise<void> {
  await patch(ctx, (await lockHeld(ctx, at)).id, { status: "serving" });
}

/** `done` without a visit is for someone who only came to ask. */
export async function endTiket(ctx: Context, at: AtLoket, status: "done" | "skipped"): Promise<void> {
  await patch(ctx, (await lockHeld(ctx, at)).id, { status, finished_at: ctx.now() });
}

/** It becomes the other counter's next ticket. */
export async function transferTiket(ctx: Context, at: AtLoket, tujuan: number): Promise<void> {
  refuseUnknownLoket(ctx, tujuan, "tujuan");
  if (tujuan === at.loket) throw invalid("tujuan", "Pilih loket lain.");
  await patch(ctx, (await lockHeld(ctx, at)).id, { status: "waiting", loket: tujuan });
}

/** Ends a ticket with its visit. One that the counter no longer holds is left alone, so that registering never fails on it. */
export async function linkTiket(ctx: Context, { id, loket }: AtLoket, kunjungan_id: string): Promise<void> {
  if (heldBy(await lockQueue(ctx), loket)?.id === id)
    await patch(ctx, id, { status: "done", finished_at: ctx.now(), kunjungan_id });
}

export const tiketCheck = defineCheck(
  "Nomor loket berurutan, dan sesuai dengan kunjungannya",
  async (ctx) => {
    const days = await sql<{ tanggal: string }>(
      ctx.db,
      `select t.tanggal from tiket_loket t left join kunjungan k on k.id = t.kunjungan_id
      group by t.cabang_id, t.tanggal
     having count(*) <> max(t.no_antrean::integer) or bool_or(k.cabang_id <> t.cabang_id)`,
    );
    return days.map(({ tanggal }) => `Nomor loket pada ${tanggal}`);
  },
);
