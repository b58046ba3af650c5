import { checkInJanji, findJanjiByKode } from "@nadi/kunjungan/contract.server";
import type { JadwalOperasi } from "@nadi/operasi/contract";
import { listJadwalOperasi } from "@nadi/operasi/contract.server";
import { findByCardNumber } from "@nadi/pasien/contract.server";
import { instantInZone } from "@nadi/platform/format";
import { sqlOne, type Context, type Contribution } from "@nadi/platform/server";
import * as v from "valibot";
import { connectedSince } from "../koneksi/koneksi.server";
import {
  book,
  cancelBooking,
  cancelWaitingVisit,
  countQueue,
  hoursOf,
  isVoid,
  sessionsOf,
  type Booking,
  type Codes,
} from "../mobile-jkn/booking.server";
import { card, day, fields, filled, loose, nik } from "../mobile-jkn/fields";
import { defineInbound, defineTokenCall, refuse, unknownPatient } from "../mobile-jkn/inbound.server";
import { addMember, findMember, NewMember } from "../mobile-jkn/pasien.server";
import type { Kode } from "../pemetaan/suggest";
import { loadCase } from "../sep/case.server";
import { dpjpMapping, poliRsMapping } from "../vclaim/mappings.server";
import { quotasOf, sessionOf, type Place } from "./entry.server";
import { bookingRsOutbox, placeOfBooking, placeOfVisit } from "./outbound.server";
import { findPrescription, type Prescription } from "./tasks.server";

const codes: Codes = { poli: poliRsMapping, dokter: dpjpMapping };
const NOT_FOUND = "Antrean Tidak Ditemukan";
const CANCELLED = "Antrean Tidak Ditemukan atau Sudah Dibatalkan";

const session = {
  kodepoli: filled("Kode Poli"),
  kodedokter: filled("Kode Dokter"),
  tanggalperiksa: day("Tanggal Periksa"),
  jampraktek: filled("Jam Praktek"),
};
const Ticket = fields({ kodebooking: filled("Kode Booking"), keterangan: loose });
const Wish = fields({
  nomorkartu: card,
  nik,
  ...session,
  jeniskunjungan: v.pipe(loose, v.regex(/^[1-4]$/, "Jenis Kunjungan Tidak Sesuai")),
  nomorreferensi: filled("Nomor Referensi"),
});

interface Found {
  place: Place;
  booking?: Booking;
  kunjunganId: string | null;
}

/** A booking, or a desk visit whose code we gave BPJS. */
async function findTicket(ctx: Context, kode: string): Promise<Found> {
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

async function status(ctx: Context, input: Record<keyof typeof session, string>): Promise<object> {
  const doctors = await dpjpMapping.idsOf(ctx, input.kodedokter);
  const sesi = (await sessionsOf(ctx, codes, input)).find(
    (one) => doctors.includes(one.dokter_id) && hoursOf(one) === input.jampraktek,
  );
  if (!sesi)
    throw refuse(
      `Jadwal Dokter ${input.kodedokter} Tersebut Belum Tersedia, Silahkan Reschedule Tanggal dan Jam Praktek Lainnya`,
    );
  const { total, sisa, dipanggil } = await countQueue(ctx, {
    poli_id: sesi.poli_id,
    tanggal: sesi.tanggal,
    dokter_id: sesi.dokter_id,
  });
  return {
    namapoli: sesi.poli_nama,
    namadokter: sesi.dokter_nama,
    totalantrean: total,
    sisaantrean: sisa,
    antreanpanggil: dipanggil,
    ...quotasOf(sesi),
    keterangan: "",
  };
}

async function refuseReusedReference(ctx: Context, referensi: string, id: string): Promise<void> {
  const others = await ctx
    .db("bpjs_booking as b")
    .join("janji", "janji.id", "b.janji_id")
    .where({ "b.cabang_id": ctx.cabang.id, referensi, batal: false, alasan_lepas: null })
    .whereNot("b.id", id)
    .whereIn("janji.status", ["booked", "arrived"])
    .pluck<string[]>("b.id");
  if (others.length > 0) throw refuse("Nomor Referensi Sudah Digunakan");
}

async function sendBooking(ctx: Context, { janji_id }: Booking): Promise<void> {
  if (await connectedSince(ctx, "antrean-rs")) await bookingRsOutbox.mark(ctx, janji_id);
}

async function takeNumber(ctx: Context, input: v.InferOutput<typeof Wish>): Promise<Record<string, unknown>> {
  // Asked first, so that nobody is made a patient for a poli that is closed.
  await sessionsOf(ctx, codes, input);
  const pasien = await findMember(ctx, input);
  if (!pasien) throw unknownPatient();
  const { booking, janji } = await book(ctx, codes, input, {
    pasienId: pasien.id,
    no_kartu: input.nomorkartu,
    keluhan: "",
  });
  const basis = { jenis_kunjungan: Number(input.jeniskunjungan), referensi: input.nomorreferensi };
  // An internal referral names the referral that the patient came with.
  if (input.jeniskunjungan !== "2") await refuseReusedReference(ctx, basis.referensi, booking.id);
  await ctx
    .db("bpjs_booking")
    .where({ id: booking.id })
    .update({ jenis: "rs", ...basis });
  await sendBooking(ctx, booking);
  return {
    ...{
      nomorantrean: booking.no_antrean,
      angkaantrean: booking.nomor,
      kodebooking: janji.kode,
      norm: janji.no_rm,
    },
    ...{ namapoli: janji.poli_nama, namadokter: janji.dokter_nama },
    estimasidilayani: instantInZone(janji.tanggal, janji.jam, ctx.cabang.zona).getTime(),
    ...quotasOf(await sessionOf(ctx, placeOfBooking(booking, janji))),
    keterangan: "Datang 30 menit lebih awal untuk check-in.",
  };
}

async function remaining(ctx: Context, { place }: Found): Promise<object> {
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

async function checkIn(ctx: Context, { booking, kunjunganId }: Found): Promise<void> {
  if (kunjunganId || !booking) throw refuse("Anda Sudah Check-in");
  await checkInJanji(ctx, booking.janji_id);
}

async function cancel(ctx: Context, { booking, kunjunganId }: Found, reason: string): Promise<void> {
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

async function pharmacyStatus(ctx: Context, found: Found): Promise<object> {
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

function describeOperation(operasi: JadwalOperasi, codes: Map<string, Kode>): object {
  const poli = codes.get(operasi.poli_id);
  return {
    ...{ kodebooking: operasi.nomor, tanggaloperasi: operasi.tanggal, jenistindakan: operasi.tindakan },
    ...{
      kodepoli: poli?.kode ?? "",
      namapoli: poli?.nama ?? operasi.poli_nama,
      terlaksana: Number(operasi.terlaksana),
    },
  };
}

async function hospitalOperations(
  ctx: Context,
  { tanggalawal: from, tanggalakhir: to }: Record<"tanggalawal" | "tanggalakhir", string>,
): Promise<object> {
  if (to < from) throw refuse("Tanggal Akhir Tidak Boleh Lebih Kecil dari Tanggal Awal");
  const codes = await poliRsMapping.codes(ctx);
  const list = [];
  for (const operasi of await listJadwalOperasi(ctx, { from, to }))
    list.push({
      ...describeOperation(operasi, codes),
      nopeserta: operasi.no_bpjs ?? "",
      lastupdate: operasi.diubah_at.getTime(),
    });
  return { list };
}

async function memberOperations(ctx: Context, { nopeserta }: { nopeserta: string }): Promise<object> {
  const [pasien] = await findByCardNumber(ctx, nopeserta);
  const codes = await poliRsMapping.codes(ctx);
  const list = [];
  for (const operasi of pasien ? await listJadwalOperasi(ctx, { pasienId: pasien.id }) : [])
    if (!operasi.terlaksana) list.push(describeOperation(operasi, codes));
  return { list };
}

function post<Input>(
  path: string,
  summary: string,
  input: v.GenericSchema<unknown, Input>,
  handle: (ctx: Context, input: Input) => Promise<unknown>,
): Contribution {
  return defineInbound("rs", { method: "POST", path, summary, input, handle });
}

const onTicket = (
  path: string,
  summary: string,
  handle: (ctx: Context, found: Found, note: string) => Promise<unknown>,
): Contribution =>
  post(path, summary, Ticket, async (ctx, { kodebooking, keterangan }) =>
    handle(ctx, await findTicket(ctx, kodebooking), keterangan),
  );

export const rsInbound = [
  defineTokenCall("rs"),
  post("antrean/status", "status antrean rumah sakit", fields(session), status),
  post("antrean/ambil", "ambil antrean rumah sakit", Wish, takeNumber),
  onTicket("antrean/sisa", "sisa antrean", remaining),
  onTicket("antrean/batal", "batal antrean rumah sakit", cancel),
  onTicket("antrean/checkin", "check-in", checkIn),
  post("peserta", "pasien baru rumah sakit", NewMember, addMember),
  post(
    "operasi/rs",
    "jadwal operasi",
    fields({ tanggalawal: day("Tanggal Awal"), tanggalakhir: day("Tanggal Akhir") }),
    hospitalOperations,
  ),
  post("operasi/pasien", "jadwal operasi peserta", fields({ nopeserta: card }), memberOperations),
  onTicket("farmasi/ambil", "ambil antrean farmasi", async (ctx, found) => {
    const { jenisresep, nomor } = await prescriptionOf(ctx, found);
    return {
      jenisresep,
      nomorantrean: nomor,
      keterangan: `Anda dipanggil dengan nomor ${found.place.no_antrean}.`,
    };
  }),
  onTicket("farmasi/status", "status antrean farmasi", pharmacyStatus),
];
