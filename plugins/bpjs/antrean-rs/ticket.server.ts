/** What Mobile JKN asks and does with a booking code. */
import { checkInJanji, findJanjiByKode } from "@nadi/kunjungan/contract.server";
import { sqlOne, type Context } from "@nadi/platform/server";
import {
  cancelBooking,
  cancelWaitingVisit,
  countQueue,
  isVoid,
  type Booking,
} from "../mobile-jkn/booking.server";
import { refuse } from "../mobile-jkn/inbound.server";
import { loadCase } from "../sep/case.server";
import { sessionOf, type Place } from "./entry.server";
import { placeOfBooking, placeOfVisit, sendBooking } from "./outbound.server";
import { findPrescription, type Prescription } from "./tasks.server";

const NOT_FOUND = "Antrean Tidak Ditemukan";
const CANCELLED = "Antrean Tidak Ditemukan atau Sudah Dibatalkan";

export interface Found {
  place: Place;
  booking?: Booking;
  kunjunganId: string | null;
}

/** A booking, or a desk visit whose code we gave BPJS. */
export async function findTicket(ctx: Context, kode: string): Promise<Found> {
  const janji = await findJanjiByKode(ctx, kode);
  const [booking] = await ctx
    .db("bpjs_booking")
    .where({ janji_id: janji?.id ?? null, jenis: "rs" })
    .select<Booking[]>();
  if (janji && booking) {
    if (isVoid(booking, janji)) throw refuse(CANCELLED);
    return { booking, place: placeOfBooking(booking, janji), kunjunganId: janji.kunjungan_id };
  }
  const [kunjunganId] = await ctx
    .db("bpjs_kiriman")
    .where({ cabang_id: ctx.cabang.id, jenis: "antrean", nomor: kode, status: "sent" })
    .pluck<string[]>("subject");
  if (!kunjunganId) throw refuse(NOT_FOUND);
  const sepCase = await loadCase(ctx, kunjunganId);
  if (sepCase.visit.status === "cancelled") throw refuse(CANCELLED);
  return { place: placeOfVisit(ctx, sepCase), kunjunganId };
}

export async function remaining(ctx: Context, { place }: Found): Promise<object> {
  const sesi = await sessionOf(ctx, place);
  const { sisa: ahead, dipanggil } = await countQueue(ctx, {
    poli_id: place.poli_id,
    tanggal: place.tanggal,
    before: place.nomor,
  });
  return {
    ...{
      nomorantrean: place.no_antrean,
      namapoli: place.poli_nama,
      namadokter: sesi.dokter_nama,
      keterangan: "",
    },
    ...{ sisaantrean: ahead + 1, antreanpanggil: dipanggil, waktutunggu: sesi.menit_per_pasien * 60 * ahead },
  };
}

export async function checkIn(ctx: Context, { booking, kunjunganId }: Found): Promise<void> {
  if (kunjunganId || !booking) throw refuse("Anda Sudah Check-in");
  await checkInJanji(ctx, booking.janji_id);
}

export async function cancel(ctx: Context, { booking, kunjunganId }: Found, reason: string): Promise<void> {
  if (booking) {
    await cancelBooking(ctx, booking, reason);
    // We added its entry, so we take it away too.
    await sendBooking(ctx, booking);
  } else if (kunjunganId) await cancelWaitingVisit(ctx, kunjunganId, "Dibatalkan di Mobile JKN");
}

async function prescriptionOf(ctx: Context, { kunjunganId }: Found): Promise<Prescription> {
  const resep = kunjunganId && (await findPrescription(ctx, kunjunganId));
  if (!resep) throw refuse("Resep Tidak Ditemukan");
  return resep;
}

export async function pharmacyNumber(ctx: Context, found: Found): Promise<object> {
  const { jenisresep, nomor } = await prescriptionOf(ctx, found);
  return {
    jenisresep,
    nomorantrean: nomor,
    keterangan: `Anda dipanggil dengan nomor ${found.place.no_antrean}.`,
  };
}

export async function pharmacyStatus(ctx: Context, found: Found): Promise<object> {
  const { jenisresep } = await prescriptionOf(ctx, found);
  const counts = await sqlOne<object>(
    ctx.db,
    `select count(*) as totalantrean, count(*) filter (where closed_at is null) as sisaantrean,
            coalesce(max(nomor) filter (where status = 'handed_over'), 0) as antreanpanggil
       from (select status, closed_at, row_number() over (order by sent_at, id) as nomor from resep
              where cabang_id = ? and tanggal = ? and depo = 'rawat_jalan' and sent_at is not null) queue`,
    [ctx.cabang.id, found.place.tanggal],
  );
  return { jenisresep, ...counts, keterangan: "" };
}
