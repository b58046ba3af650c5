import { POLI_TAHAP } from "@nadi/kunjungan/contract";
import { addDays, type PlainDate } from "@nadi/platform/format";
import { defineSchedule, inCabang, type Context } from "@nadi/platform/server";
import { antreanRsOutbox } from "../antrean-rs/outbound.server";
import { connectedSince } from "../koneksi/koneksi.server";
import { ABSENT_REASON, type Booking } from "./booking.server";
import { tellBpjs } from "./follow.server";

/** BPJS takes no word of an entry that is older. */
const LATEST_DAYS = 7;

const pastDays = (ctx: Context): [PlainDate, PlainDate] => [
  addDays(ctx.today(), -LATEST_DAYS),
  addDays(ctx.today(), -1),
];

async function releaseMissedBookings(ctx: Context): Promise<void> {
  const missed = await ctx
    .db("bpjs_booking")
    .where({ cabang_id: ctx.cabang.id, batal: false, alasan_lepas: null, kunjungan_id: null })
    .whereBetween("tanggal", pastDays(ctx))
    .whereExists(
      ctx
        .db("janji")
        .whereRaw(
          "(janji.id, janji.poli_id, janji.tanggal) = (janji_id, bpjs_booking.poli_id, bpjs_booking.tanggal)",
        )
        .whereIn("status", ["booked", "no_show"]),
    )
    .update({ alasan_lepas: ABSENT_REASON })
    .returning<Booking[]>("*");
  for (const booking of missed) await tellBpjs(ctx, booking);
}

/** The FKTP queue is told as soon as a patient is passed over. The hospital's is not, because that cannot be undone. */
async function withdrawPassedOver(ctx: Context): Promise<void> {
  if (!(await connectedSince(ctx, "antrean-rs"))) return;
  const ids = await ctx
    .db("kunjungan as k")
    .join("kunjungan_tahap as tahap", "tahap.kunjungan_id", "k.id")
    .join("bpjs_kiriman as entry", "entry.subject", "k.id")
    .where({ "k.cabang_id": ctx.cabang.id, "tahap.kode": POLI_TAHAP, "tahap.status": "skipped" })
    .where({ "entry.jenis": "antrean", "entry.status": "sent" })
    .whereBetween("k.tanggal", pastDays(ctx))
    .pluck<string[]>("k.id");
  for (const id of ids) await antreanRsOutbox.mark(ctx, id);
}

/** Only once the day is over: until then, a patient who was marked absent may still come. */
export async function reportAbsent(ctx: Context): Promise<void> {
  await releaseMissedBookings(ctx);
  await withdrawPassedOver(ctx);
}

/** Just after midnight in WIB, the last of the zones. */
export const nightlyAbsent = defineSchedule("bpjs.tidak-hadir", "15 17 * * *", ({ transact }) =>
  transact(async (ctx) => {
    for (const cabang of ctx.branches) await reportAbsent(inCabang(ctx, cabang));
  }),
);
