import { getJanji } from "@nadi/kunjungan/contract.server";
import { getPoli } from "@nadi/master/contract.server";
import { formatClock } from "@nadi/platform/format";
import type { Context } from "@nadi/platform/server";
import {
  book,
  cancelBooking,
  cancelWaitingVisit,
  countQueue,
  hoursOf,
  isVoid,
  poliOf,
  sessionsOf,
  type Booking,
  type Codes,
} from "../mobile-jkn/booking.server";
import { card, day, fields, filled, loose, nik } from "../mobile-jkn/fields";
import { defineInbound, defineTokenCall, refuse } from "../mobile-jkn/inbound.server";
import { addMember, admitMember, NewMember } from "../mobile-jkn/pasien.server";
import { dokterMapping, poliMapping } from "../pcare/mappings.server";

type Entry = Record<"nomorkartu" | "kodepoli" | "tanggalperiksa", string>;
type Place = Pick<Booking, "poli_id" | "tanggal" | "nomor" | "no_antrean">;

const codes: Codes = { poli: poliMapping, dokter: dokterMapping };
const where = { kodepoli: filled("Kode Poli"), tanggalperiksa: day("Tanggal Periksa") };
const NOT_FOUND = "Antrean Tidak Ditemukan";

async function findBooking(
  ctx: Context,
  { nomorkartu, kodepoli, tanggalperiksa }: Entry,
): Promise<Booking | undefined> {
  return ctx
    .db("bpjs_booking")
    .where({ cabang_id: ctx.cabang.id, no_kartu: nomorkartu, kode_poli: kodepoli, tanggal: tanggalperiksa })
    .orderBy("id", "desc")
    .first<Booking | undefined>();
}

/** A member who registered at the desk sees that place in Mobile JKN too. */
async function findVisit(ctx: Context, entry: Entry): Promise<(Place & { id: string }) | undefined> {
  return ctx
    .db("kunjungan_ringkas as k")
    .join("pasien", "pasien.id", "k.pasien_id")
    .where({ no_bpjs: entry.nomorkartu, "k.tanggal": entry.tanggalperiksa, penjamin_jenis: "bpjs" })
    .whereIn("k.poli_id", await poliOf(ctx, codes, entry.kodepoli))
    .whereNot("k.status", "cancelled")
    .whereNotNull("k.nomor")
    .orderBy("k.id", "desc")
    .first<(Place & { id: string }) | undefined>("k.id", "k.poli_id", "k.tanggal", "k.nomor", "k.no_antrean");
}

async function standingBooking(ctx: Context, entry: Entry): Promise<Booking | undefined> {
  const booking = await findBooking(ctx, entry);
  return booking && !isVoid(booking, await getJanji(ctx, booking.janji_id)) ? booking : undefined;
}

async function describe(
  ctx: Context,
  { poli_id, tanggal, nomor, no_antrean }: Place,
  keterangan: string,
): Promise<object> {
  const { sisa, dipanggil } = await countQueue(ctx, { poli_id, tanggal, before: nomor });
  const { nama } = await getPoli(ctx, poli_id);
  return {
    nomorantrean: no_antrean,
    namapoli: nama,
    sisaantrean: sisa,
    antreanpanggil: dipanggil,
    keterangan,
  };
}

export const fktpInbound = [
  defineTokenCall("fktp"),
  defineInbound("fktp", {
    method: "GET",
    path: "antrean/status/:kodepoli/:tanggalperiksa",
    summary: "status antrean",
    input: fields(where),
    async handle(ctx, input) {
      const rows = [];
      for (const sesi of await sessionsOf(ctx, codes, input)) {
        const { poli_id, tanggal, dokter_id } = sesi;
        const dokter = await dokterMapping.find(ctx, dokter_id);
        if (!dokter) continue;
        const { total, sisa, dipanggil } = await countQueue(ctx, { poli_id, tanggal, dokter_id });
        rows.push({
          ...{ namapoli: sesi.poli_nama, totalantrean: total, sisaantrean: sisa, antreanpanggil: dipanggil },
          ...{ kodedokter: Number(dokter.kode), namadokter: sesi.dokter_nama, jampraktek: hoursOf(sesi) },
          keterangan: `Sisa kuota ${Math.max(0, sesi.kuota - sesi.terpakai)}`,
        });
      }
      return rows;
    },
  }),
  defineInbound("fktp", {
    method: "POST",
    path: "antrean",
    summary: "ambil antrean",
    input: fields({
      nomorkartu: card,
      nik,
      nohp: loose,
      ...where,
      keluhan: loose,
      kodedokter: loose,
      jampraktek: loose,
    }),
    async handle(ctx, input) {
      // Asked first, so that nobody is made a patient for a poli that is closed.
      await sessionsOf(ctx, codes, input);
      const pasienId = await admitMember(ctx, input);
      const { booking, janji } = await book(ctx, codes, input, {
        pasienId,
        no_kartu: input.nomorkartu,
        keluhan: input.keluhan,
      });
      const note = `Datang sebelum pukul ${formatClock(janji.jam)}, lalu check-in di loket atau anjungan. Kode booking ${janji.kode}.`;
      return { ...(await describe(ctx, booking, note)), angkaantrean: booking.nomor };
    },
  }),
  defineInbound("fktp", {
    method: "GET",
    path: "antrean/sisapeserta/:nomorkartu/:kodepoli/:tanggalperiksa",
    summary: "sisa antrean peserta",
    input: fields({ nomorkartu: card, ...where }),
    async handle(ctx, entry) {
      const place = (await findVisit(ctx, entry)) ?? (await standingBooking(ctx, entry));
      if (!place) throw refuse(NOT_FOUND);
      return describe(ctx, place, "");
    },
  }),
  defineInbound("fktp", {
    method: "PUT",
    path: "antrean/batal",
    summary: "batal antrean",
    input: fields({ nomorkartu: card, ...where, keterangan: loose }),
    async handle(ctx, entry) {
      const visit = await findVisit(ctx, entry);
      const booking = visit ? await standingBooking(ctx, entry) : await findBooking(ctx, entry);
      if (booking) return cancelBooking(ctx, booking, entry.keterangan);
      if (!visit) throw refuse(NOT_FOUND);
      return cancelWaitingVisit(ctx, visit.id, "Dibatalkan di Mobile JKN");
    },
  }),
  defineInbound("fktp", {
    method: "POST",
    path: "peserta",
    summary: "pasien baru",
    input: NewMember,
    handle: addMember,
  }),
];
