/** A session's counts, and taking a number in it from Mobile JKN. */
import { instantInZone } from "@nadi/platform/format";
import type { Context } from "@nadi/platform/server";
import * as v from "valibot";
import { book, countQueue, hoursOf, sessionsOf, type Codes } from "../mobile-jkn/booking.server";
import { card, day, fields, filled, loose, nik } from "../mobile-jkn/fields";
import { refuse } from "../mobile-jkn/inbound.server";
import { admitMember } from "../mobile-jkn/pasien.server";
import { dpjpMapping, poliRsMapping } from "../vclaim/mappings.server";
import { quotasOf, sessionOf } from "./entry.server";
import { placeOfBooking, sendBooking } from "./outbound.server";

const codes: Codes = { poli: poliRsMapping, dokter: dpjpMapping };

const session = {
  kodepoli: filled("Kode Poli"),
  kodedokter: filled("Kode Dokter"),
  tanggalperiksa: day("Tanggal Periksa"),
  jampraktek: filled("Jam Praktek"),
};
export const Session = fields(session);
export const Wish = fields({
  nomorkartu: card,
  nik,
  nohp: loose,
  ...session,
  jeniskunjungan: v.pipe(loose, v.regex(/^[1-4]$/, "Jenis Kunjungan Tidak Sesuai")),
  nomorreferensi: filled("Nomor Referensi"),
});

export async function sessionStatus(ctx: Context, input: v.InferOutput<typeof Session>): Promise<object> {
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

export async function takeNumber(
  ctx: Context,
  input: v.InferOutput<typeof Wish>,
): Promise<Record<string, unknown>> {
  // Asked first, so that nobody is made a patient for a poli that is closed.
  await sessionsOf(ctx, codes, input);
  const pasienId = await admitMember(ctx, input);
  const { booking, janji } = await book(ctx, codes, input, {
    pasienId,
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
