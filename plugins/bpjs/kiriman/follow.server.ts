import { resepHandedOver, resepHandOverUndone } from "@nadi/farmasi/contract";
import {
  kunjunganCancelled,
  kunjunganMoved,
  kunjunganRegistered,
  penjaminChanged,
  POLI_TAHAP,
  tahapChanged,
} from "@nadi/kunjungan/contract";
import type { PlainDate } from "@nadi/platform/format";
import { deliverySql, listen, markEach, sql, type Context, type Outbox } from "@nadi/platform/server";
import {
  catatanAmended,
  catatanDetached,
  catatanReopened,
  catatanSigned,
  recordEdited,
} from "@nadi/rekam-medis/contract";
import { tagihanChanged } from "@nadi/tagihan/contract";
import { connectedSince } from "../koneksi/koneksi.server";
import { bpjsOutboxes } from "./outbox.server";

interface Follower {
  outbox: Outbox;
  since: PlainDate;
}

async function followers(ctx: Context): Promise<Follower[]> {
  const found: Follower[] = [];
  for (const outbox of bpjsOutboxes.enabled(ctx)) {
    const { layanan, unless } = outbox.visits ?? {};
    const since = layanan && (await connectedSince(ctx, layanan));
    if (since && since <= ctx.today() && !(unless && (await connectedSince(ctx, unless))))
      found.push({ outbox, since });
  }
  return found;
}

/** Queues a visit that is BPJS's or once was, with those that it was referred from or to. */
export async function markVisit(ctx: Context, kunjunganId: string): Promise<void> {
  const outboxes = await followers(ctx);
  if (outboxes.length === 0) return;
  const names = outboxes.map(({ outbox }) => outbox.name);
  const visits = await sql<{ id: string; tanggal: PlainDate }>(
    ctx.db,
    `select k.id, k.tanggal from kunjungan k join penjamin on penjamin.id = k.penjamin_id
      where (k.id = :id or k.induk_id = :id or k.id = (select asal_id from kunjungan where id = :id))
        and k.cabang_id = :cabangId and k.sumber <> 'impor'
        and (penjamin.jenis = 'bpjs' or exists ${deliverySql(names, "k")})`,
    { id: kunjunganId, cabangId: ctx.cabang.id },
  );
  await markEach(
    ctx,
    outboxes.map(({ outbox, since }) => ({
      name: outbox.name,
      subjects: visits.filter(({ tanggal }) => tanggal >= since).map(({ id }) => id),
    })),
  );
}

/** For listeners: one action raises many events about a visit, which is marked once for them all. */
export function markVisitLater(ctx: Context, kunjunganId: string): void {
  ctx.afterListeners(`bpjs:${ctx.cabang.id}:${kunjunganId}`, () => markVisit(ctx, kunjunganId));
}

/** BPJS holds one entry for a member, poli and day. When one is withdrawn, another visit may be waiting for its place. */
export async function markSameDay(
  ctx: Context,
  outbox: Outbox,
  { pasien_id, tanggal }: { pasien_id: string; tanggal: PlainDate },
  exceptId?: string,
): Promise<void> {
  const ids = await ctx
    .db("kunjungan as k")
    .whereRaw(`exists ${deliverySql(outbox.name, "k")}`)
    .where({ pasien_id, tanggal, "k.cabang_id": ctx.cabang.id })
    .whereNot("k.status", "cancelled")
    .pluck<string[]>("k.id");
  const others = ids.filter((id) => id !== exceptId);
  if (others.length > 0) await outbox.mark(ctx, others);
}

const onVisit = (ctx: Context, { kunjunganId }: { kunjunganId: string }): void =>
  markVisitLater(ctx, kunjunganId);

async function onResep(ctx: Context, { resepId }: { resepId: string }): Promise<void> {
  if ((await followers(ctx)).length === 0) return;
  const [kunjunganId] = await ctx.db("resep").where({ id: resepId }).pluck<(string | null)[]>("kunjungan_id");
  if (kunjunganId) markVisitLater(ctx, kunjunganId);
}

export const visitListeners = [
  listen(kunjunganRegistered, onVisit),
  listen(kunjunganCancelled, onVisit),
  listen(kunjunganMoved, onVisit),
  listen(penjaminChanged, onVisit),
  listen(catatanSigned, onVisit),
  listen(catatanAmended, onVisit),
  listen(recordEdited, onVisit),
  listen(catatanReopened, onVisit),
  listen(catatanDetached, onVisit),
  // A returned drug tells of itself only through the bill.
  listen(tagihanChanged, onVisit),
  listen(tahapChanged, (ctx, event) => {
    if (event.kode === POLI_TAHAP && (event.status === "serving" || event.status === "skipped"))
      onVisit(ctx, event);
  }),
  listen(resepHandedOver, onResep),
  listen(resepHandOverUndone, onResep),
];
