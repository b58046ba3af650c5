import { OPEN_STATUSES, POLI_TAHAP, type KunjunganSummary, type TahapStatus } from "@nadi/kunjungan/contract";
import { getKunjungan, listTahap, listWorklist } from "@nadi/kunjungan/contract.server";
import type { Context } from "@nadi/platform/server";
import { listOpenTiket, tiketQuery } from "../loket/query.server";
import { isHeld, loketName, waitingFor, type Tiket } from "../loket/tiket";
import { estimateMinutes } from "./estimate.server";
import type { Place } from "./place";

/** After this a patient who was called and has not come is shown as waiting again. */
const CALL_STANDS_MS = 10 * 60_000;

async function placeOfTiket(ctx: Context, { id, no_antrean, status, loket }: Tiket): Promise<Place> {
  const place = { no_antrean, status, tujuan: loket ? loketName(loket) : "Loket pendaftaran" };
  if (status === "done") return place;
  const queue = await listOpenTiket(ctx);
  if (!queue.some((tiket) => tiket.id === id)) return { ...place, status: "cancelled" };
  if (status !== "waiting") return place;
  const rivals = loket ? queue.filter((tiket) => tiket.loket === loket) : queue;
  const line = loket ? waitingFor(rivals, loket) : rivals.filter((tiket) => tiket.status === "waiting");
  const ahead = rivals.filter(isHeld).length + line.findIndex((tiket) => tiket.id === id);
  return { ...place, ahead, minutes: await estimateMinutes(ctx, ahead) };
}

async function placeOfKunjungan(ctx: Context, visit: KunjunganSummary): Promise<Place> {
  const { id, no_antrean, poli_nama } = visit;
  const atPoli = { no_antrean, tujuan: poli_nama };
  if (visit.status === "cancelled") return { ...atPoli, status: "cancelled" };
  const rows = await ctx
    .db("kunjungan_tahap")
    .where({ kunjungan_id: id })
    .select<{ kode: string; status: TahapStatus; since: Date }[]>("kode", "status", "since");
  const stages = listTahap(ctx).flatMap((tahap) =>
    rows.filter(({ kode }) => kode === tahap.kode).map((row) => ({ ...tahap, ...row })),
  );
  const nameOf = (stage: { kode: string; label: string }): string =>
    stage.kode === POLI_TAHAP ? poli_nama : stage.label;
  const serving = stages.find(({ status }) => status === "serving");
  const waiting = stages.filter(({ status }) => status === "waiting");
  if (serving) return { no_antrean, tujuan: nameOf(serving), status: "serving" };

  const calls = await ctx
    .db("panggilan")
    .where({ kunjungan_id: id, no_antrean })
    .where("created_at", ">", new Date(ctx.now().getTime() - CALL_STANDS_MS))
    .orderBy("id", "desc")
    .select<{ tahap: string; tujuan: string; created_at: Date }[]>("tahap", "tujuan", "created_at");
  const call = calls.find(({ tahap, created_at }) =>
    waiting.some(({ kode, since }) => kode === tahap && since <= created_at),
  );
  if (call) return { no_antrean, tujuan: call.tujuan, status: "called" };

  if (stages.some(({ kode, status }) => kode === POLI_TAHAP && status === "skipped"))
    return { ...atPoli, status: "skipped" };
  // An optional stage may never be worked, so the wait that counts is the one after it.
  const next = waiting.find(({ optional }) => !optional) ?? waiting[0];
  if (!next)
    return {
      ...atPoli,
      status: stages.some(({ status }) => OPEN_STATUSES.includes(status)) ? "waiting" : "done",
    };
  const queue = { tahap: next.kode, poliId: next.kode === POLI_TAHAP ? visit.poli_id : null };
  const line = await listWorklist(ctx, { ...queue, statuses: ["serving", "waiting"] });
  const ahead = line.findIndex((row) => row.id === id);
  const wait = ahead < 0 ? {} : { ahead, minutes: await estimateMinutes(ctx, ahead, queue) };
  return { no_antrean, tujuan: nameOf(next), status: "waiting", ...wait };
}

/** Of a counter ticket or a visit. A ticket that led to a visit follows that visit. */
export async function findPlace(ctx: Context, id: string): Promise<Place> {
  const [tiket] = await tiketQuery(ctx).where({ id });
  if (tiket && !tiket.kunjungan_id) return placeOfTiket(ctx, tiket);
  return placeOfKunjungan(ctx, await getKunjungan(ctx, tiket?.kunjungan_id ?? id));
}
