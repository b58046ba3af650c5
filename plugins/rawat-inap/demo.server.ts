import { listDokter, listPenjamin } from "@nadi/master/contract.server";
import { createPasien, findByCardNumber } from "@nadi/pasien/contract.server";
import { addDays, dateInZone, daysBetween } from "@nadi/platform/format";
import { defineDemo, type Context, type Demo } from "@nadi/platform/server";
import { signCatatan } from "@nadi/rekam-medis/contract.server";
import * as v from "valibot";
import { requestAdmisi } from "./admisi/admisi.server";
import { admit, reserveBed } from "./admisi/admit.server";
import { AdmitForm } from "./admisi/schema";
import { listOffers } from "./bed/offers.server";
import { chargeUpToNow } from "./biaya/daily.server";
import type { Admisi } from "./contract";
import { CASES, RATES, ROOMS, type Case } from "./demo/cases";
import { labour, round } from "./demo/care.server";
import { orderDiet } from "./diet/diet.server";
import { DietForm } from "./diet/schema";
import { saveKamar } from "./master/kamar.server";
import { saveRate } from "./master/kelas.server";
import { KamarForm } from "./master/schema";
import { typedMoment } from "./moment";
import { recordConsent } from "./persetujuan/persetujuan.server";
import { ConsentForm } from "./persetujuan/schema";
import { discharge, orderDischarge } from "./pulang/discharge.server";
import { stayQuery } from "./rawat/query.server";

/** A little more than a year, so that the birthdays differ. */
const DAYS_OVER_A_YEAR = 369;

/** A woman in labour came this long before the present. */
const LABOUR_MS = 7 * 3_600_000;

async function request(
  ctx: Context,
  { nama, jenis_kelamin, umur, indikasi, kelas, labour, no_bpjs }: Case,
): Promise<Admisi> {
  const { id } = await createPasien(ctx, {
    nama,
    jenis_kelamin,
    // Each branch has these cases, but a card has one holder.
    no_bpjs: no_bpjs && (await findByCardNumber(ctx, no_bpjs)).length === 0 ? no_bpjs : null,
    tgl_lahir: addDays(ctx.today(), -umur * DAYS_OVER_A_YEAR),
  });
  const dokter = await listDokter(ctx);
  const dpjp =
    dokter.find((each) => (labour ? each.spesialisasi === "Kebidanan" : each.user_id)) ?? dokter[0];
  return requestAdmisi(ctx, { pasienId: id, indikasi, kelas, dokter_id: dpjp?.id });
}

async function arrive(ctx: Context, story: Case): Promise<void> {
  const admisi = await request(ctx, story);
  const offers = await listOffers(ctx, admisi);
  const bed = offers.find(
    ({ kelas, lokasi }) => kelas === story.kelas && lokasi.startsWith("Mawar") === Boolean(story.labour),
  );
  if (story.waits) return story.waits === "reserved" && bed ? reserveBed(ctx, admisi.id, bed.id) : undefined;
  const penjamin = await listPenjamin(ctx);
  const form = {
    tempat_tidur_id: bed?.id,
    dokter_id: admisi.dokter_id,
    penjamin_id: (penjamin.find(({ jenis }) => story.hak && jenis === "bpjs") ?? penjamin[0])?.id,
    hak_kelas: story.hak,
    deposit: story.hak ? null : 2_000_000,
    ...(story.labour && typedMoment(new Date(ctx.now().getTime() - LABOUR_MS), ctx.cabang.zona)),
  };
  const { id } = await admit(ctx, admisi.id, v.parse(AdmitForm, form));
  const signer =
    story.umur < 18
      ? { penanda_nama: `Ibu dari ${story.nama}`, hubungan: "orang-tua" }
      : { penanda_nama: story.nama, hubungan: "sendiri" };
  await recordConsent(ctx, id, v.parse(ConsentForm, { ...signer, di_kertas: true }));
}

async function careFor(demo: Demo, id: string, story: Case, daysAgo: number): Promise<void> {
  await demo.as("perawat", (ctx) => chargeUpToNow(ctx, id), demo.at(0.2));
  if (story.labour) await labour(demo, id, story.labour);
  else await round(demo, id, story);
  if (story.mayGo && demo.isToday) await demo.as("dokter", (ctx) => orderDischarge(ctx, id), demo.at(0.9));
  if (story.leaves !== daysAgo) return;
  const summary = {
    version: 1,
    subjektif: null,
    objektif: null,
    penilaian: "Membaik selama dirawat.",
    rencana: "Berobat jalan.",
  };
  const diagnosa = [{ kode: null, nama: story.indikasi }];
  await demo.as("dokter", (ctx) => signCatatan(ctx, id, { ...summary, diagnosa }), demo.at(0.88));
  const form = {
    cara_keluar: "persetujuan",
    catatan: "Keadaan umum baik",
    tanggal: null,
    jam: null,
  } as const;
  await demo.as("perawat", (ctx) => discharge(ctx, id, form), demo.at(0.9));
}

export default defineDemo({
  setUp: (demo) =>
    demo.as("admin", async (ctx) => {
      if (demo.isFirstCabang) for (const rate of RATES) await saveRate(ctx, rate);
      for (const room of ROOMS) await saveKamar(ctx, v.parse(KamarForm, { untuk: "sejenis", ...room }));
    }),

  async day(demo) {
    const daysAgo = daysBetween(demo.date, dateInZone(new Date(), demo.cabang.zona));
    const present = CASES.filter(({ comes, leaves = 0 }) => comes >= daysAgo && leaves <= daysAgo);
    for (const story of present) {
      const known = await demo.as("pendaftaran", (ctx) =>
        ctx
          .db("admisi")
          .where({ cabang_id: demo.cabang.id, indikasi: story.indikasi })
          .first<object | undefined>("id"),
      );
      // In a short demo, those who came before its first day come on that day.
      if (!known) await demo.as("pendaftaran", (ctx) => arrive(ctx, story), demo.at(story.labour ? 1 : 0.1));
      const [stay] = await demo.as("perawat", async (ctx) =>
        stayQuery(ctx).where({ cabang_id: demo.cabang.id, indikasi: story.indikasi, status: "admitted" }),
      );
      if (!stay) continue;
      const diet = v.parse(DietForm, { bentuk: "biasa", ...story.diet });
      if (!known)
        await demo.as("perawat", (ctx) => orderDiet(ctx, stay.id, diet), demo.at(story.labour ? 1 : 0.15));
      await careFor(demo, stay.id, story, daysAgo);
    }
  },
});
