import { janjiChanged, kunjunganCancelled, kunjunganMoved, penjaminChanged } from "@nadi/kunjungan/contract";
import { getJanji, getKunjungan } from "@nadi/kunjungan/contract.server";
import { listen, type Context } from "@nadi/platform/server";
import { bookingOutbox } from "../antrean-fktp/outbound.server";
import { bookingRsOutbox } from "../antrean-rs/outbound.server";
import { connectedSince } from "../koneksi/koneksi.server";
import { isVoid, type Booking } from "./booking.server";

export async function tellBpjs(ctx: Context, { jenis, janji_id }: Booking): Promise<void> {
  const since = await connectedSince(ctx, `antrean-${jenis}`);
  if (since && since <= ctx.today())
    await (jenis === "rs" ? bookingRsOutbox : bookingOutbox).mark(ctx, janji_id);
}

const standing = (ctx: Context, where: object): Promise<Booking[]> =>
  ctx
    .db("bpjs_booking")
    .where({ ...where, cabang_id: ctx.cabang.id, batal: false, alasan_lepas: null })
    .select<Booking[]>();

async function onJanji(ctx: Context, { janjiId }: { janjiId: string }): Promise<void> {
  const [booking] = await standing(ctx, { janji_id: janjiId });
  if (!booking) return;
  const janji = await getJanji(ctx, janjiId);
  // Kept here too, because an appointment forgets a visit that is cancelled.
  if (janji.kunjungan_id)
    await ctx.db("bpjs_booking").where({ id: booking.id }).update({ kunjungan_id: janji.kunjungan_id });
  if (isVoid(booking, janji)) await tellBpjs(ctx, booking);
}

async function onVisit(ctx: Context, { kunjunganId }: { kunjunganId: string }): Promise<void> {
  for (const booking of await standing(ctx, { kunjungan_id: kunjunganId })) {
    const { status, poli_id, penjamin_jenis, alasan_batal } = await getKunjungan(ctx, kunjunganId);
    if (status !== "cancelled" && poli_id === booking.poli_id && penjamin_jenis === "bpjs") continue;
    await ctx
      .db("bpjs_booking")
      .where({ id: booking.id })
      .update({ alasan_lepas: alasan_batal ?? "Pindah poli atau penjamin" });
    await tellBpjs(ctx, booking);
  }
}

/** A booking that the clinic cancels or moves, before or after check-in, is cancelled at BPJS. */
export const bookingListeners = [
  listen(janjiChanged, onJanji),
  listen(kunjunganCancelled, onVisit),
  listen(kunjunganMoved, onVisit),
  listen(penjaminChanged, onVisit),
];
