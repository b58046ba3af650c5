import { savePemasaran } from "@nadi/pasien/contract.server";
import { addMonths } from "@nadi/platform/format";
import { createDemoUser, defineDemo, type Context, type Demo } from "@nadi/platform/server";
import * as v from "valibot";
import { akunList } from "./akun/akun.server";
import { AkunForm } from "./akun/schema";
import { createKampanye } from "./kampanye/draft.server";
import { openByHand, startKampanye } from "./kampanye/run.server";
import { KampanyeForm } from "./kampanye/schema";
import { STARTER_TEXTS } from "./kampanye/variables";
import { addCatatan, setSumber } from "./kontak/kontak.server";
import type { Kontak } from "./kontak/schema";
import { kontakQuery, saveSegmen } from "./kontak/segmen.server";
import { answerSurvei, surveyLink } from "./survei/survei.server";

const ORIGIN = `http://127.0.0.1:${process.env.PORT ?? 3000}`;
const SOURCES = [
  "kerabat",
  "kerabat",
  "kerabat",
  "google",
  "google",
  "medsos",
  "lewat",
  "penjamin",
  "situs",
] as const;
const PRAISE = [
  "Dokternya ramah dan menjelaskan dengan sabar.",
  "Ruang tunggu bersih.",
  "Pendaftaran cepat.",
  null,
  null,
];
const COMPLAINTS = ["Menunggu obat hampir satu jam.", "Tempat parkir penuh, tidak ada petugas."];

async function addConsents(ctx: Context, { random }: Demo): Promise<void> {
  const adults = (await kontakQuery(ctx)
    .whereNotNull("whatsapp")
    .whereNull("setuju")
    .where("tgl_lahir", "<", addMonths(ctx.today(), -12 * 19))
    .orderBy("no_rm")
    .limit(24)) as Kontak[];
  for (const [index, { id, nama }] of adults.entries()) {
    await savePemasaran(ctx, id, { penanda_nama: nama, hubungan: "sendiri", setuju: index % 8 !== 7 });
    if (index % 6 === 0)
      await addCatatan(ctx, id, random.pick(["Minta dihubungi sore hari.", "Menanyakan paket pemeriksaan."]));
  }
}

/** The only account is one of `wa.me` links, so the demo sends nothing by itself. */
async function addCampaigns(ctx: Context): Promise<void> {
  const akun = await akunList.create(
    ctx,
    v.parse(AkunForm, { nama: "WhatsApp resepsionis", jenis: "manual" }),
  );
  const draft = (fields: object): Promise<string> =>
    createKampanye(
      ctx,
      v.parse(KampanyeForm, {
        jenis: "promosi",
        akun_id: akun.id,
        jam_mulai: "08.00",
        jam_selesai: "20.00",
        ...fields,
      }),
    );
  await draft({
    nama: "Ucapan ulang tahun",
    segmen_id: await saveSegmen(ctx, "Ulang tahun bulan ini", { ulang_tahun: "bulan" }),
    isi: "Selamat ulang tahun, {nama}! Semoga sehat selalu. Salam dari {klinik}.",
  });
  await startKampanye(
    ctx,
    await draft({ nama: "Sehari sebelum janji temu", jenis: "janji", isi: STARTER_TEXTS.janji }),
    ORIGIN,
  );
  const id = await draft({
    nama: "Cek gula darah dan kolesterol",
    segmen_id: await saveSegmen(ctx, "Dewasa", { umur_min: 18 }),
    isi: "Halo {nama}, bulan ini {klinik} menyediakan paket cek gula darah dan kolesterol. Balas pesan ini untuk membuat janji.",
  });
  await startKampanye(ctx, id, ORIGIN);
  const queued = await ctx
    .db("pesan")
    .where({ kampanye_id: id })
    .orderBy("id")
    .offset(8)
    .pluck<string[]>("id");
  for (const pesanId of queued) await openByHand(ctx, id, pesanId);
}

async function hearFromPatients(ctx: Context, { date, random, isToday }: Demo): Promise<void> {
  const visits = await ctx
    .db("kunjungan")
    .where({ cabang_id: ctx.cabang.id, tanggal: date, status: "done" })
    .whereRaw("not exists (select from survei where kunjungan_id = kunjungan.id)")
    .orderBy("id")
    .limit(2)
    .select<{ id: string; pasien_id: string }[]>("id", "pasien_id");
  for (const [index, { id, pasien_id }] of visits.entries()) {
    await setSumber(ctx, pasien_id, random.pick(SOURCES));
    if (index > 0 && !isToday) continue;
    const isUnhappy = index > 0 || random.chance(0.05);
    const answer = {
      nilai: isUnhappy ? 2 : random.int(4, 5),
      nilai_dokter: random.int(4, 5),
      nilai_tunggu: isUnhappy ? 1 : random.int(3, 5),
    };
    await surveyLink(ctx, id);
    await answerSurvei(
      ctx,
      id,
      { ...answer, komentar: random.pick(isUnhappy ? COMPLAINTS : PRAISE) },
      ORIGIN,
    );
  }
}

export default defineDemo({
  async setUp(demo) {
    if (!demo.isFirstCabang) return;
    await demo.as("admin", async (ctx) => {
      await createDemoUser(ctx, "pemasaran", "Lina Marlina");
      await addConsents(ctx, demo);
      await addCampaigns(ctx);
    });
  },
  async day(demo) {
    if (demo.isFirstCabang) await demo.as("admin", (ctx) => hearFromPatients(ctx, demo), demo.at(1));
  },
});
