import { listTransferOptions } from "@nadi/master/contract.server";
import { addDays, dateInZone } from "@nadi/platform/format";
import { defineDemo, insertMany, sql, type Context, type Demo } from "@nadi/platform/server";
import { recordReportedTindakan } from "@nadi/rekam-medis/contract.server";
import type { Layanan } from "./client/services";
import { finishHospital, setUpHospital } from "./demo-rumah-sakit.server";
import { receiveKapitasi } from "./kapitasi/kapitasi.server";
import { connectedSince } from "./koneksi/koneksi.server";
import { issueAccount } from "./mobile-jkn/account.server";
import { addHadir, addKegiatan } from "./pcare/kelompok/kelompok.server";
import {
  dokterMapping,
  obatMapping,
  poliMapping,
  sehatMapping,
  tindakanMapping,
} from "./pcare/mappings.server";
import type { Mapping } from "./pemetaan/pemetaan.server";
import { suggest, type Kode } from "./pemetaan/suggest";
import { connectToSimulator } from "./simulator/connect.server";
import * as lists from "./simulator/references";
import { bpjsSimulator } from "./simulator/simulator.server";
import type { Member } from "./simulator/state";

const PRIMARY_CARE: Layanan[] = ["pcare", "antrean-fktp", "icare"];
const HOSPITAL: Layanan[] = ["vclaim", "antrean-rs", "aplicares", "eklaim", "icare"];
const CLAIM_TARIFFS: Record<string, number> = { "03001": 20_000, "04001": 15_000 };

const isHospital = (demo: Demo): boolean => demo.klinik.slug === "harapan";
const codesOf = (list: lists.List): Kode[] => Object.entries(list).map(([kode, nama]) => ({ kode, nama }));

/** Takes the suggestions, as an admin would. With `isComplete`, a row without one gets a code that is left. */
async function mapAll(ctx: Context, mapping: Mapping, list: lists.List, isComplete = false): Promise<void> {
  const codes = codesOf(list);
  const own = await ctx.db
    .from(mapping.own(ctx).as("own"))
    .orderBy("nama")
    .select<{ id: string; nama: string }[]>();
  const rows = own.flatMap(({ id, nama }, index) => {
    const code = suggest(nama, codes) ?? (isComplete ? codes.at(-1 - (index % codes.length)) : null);
    return code
      ? [{ jenis: mapping.jenis, lokal_id: id, ...code, tarif_klaim: CLAIM_TARIFFS[code.kode] ?? null }]
      : [];
  });
  await insertMany(ctx.db, "bpjs_pemetaan", rows);
}

async function mapShared(ctx: Context): Promise<void> {
  await mapAll(ctx, dokterMapping, lists.DOKTER, true);
  await mapAll(ctx, tindakanMapping, lists.TINDAKAN);
  await mapAll(ctx, obatMapping, lists.OBAT);
  await mapAll(ctx, sehatMapping, lists.POLI_SEHAT, true);
}

async function enrol(demo: Demo, url: string): Promise<void> {
  const members = await demo.as("admin", (ctx) =>
    sql<Member>(
      ctx.db,
      `select no_bpjs as "noKartu", coalesce(nik, '') as nik, upper(nama) as nama, jenis_kelamin as sex, tgl_lahir as "tglLahir"
         from pasien where no_bpjs is not null`,
    ),
  );
  await fetch(`${url}/_peserta`, { method: "POST", body: JSON.stringify(members) });
}

async function receiveThisMonth(ctx: Context): Promise<void> {
  const bulan = ctx.today().slice(0, 7);
  if (await ctx.db("bpjs_kapitasi").where({ cabang_id: ctx.cabang.id, bulan }).first("id")) return;
  const [account] = await listTransferOptions(ctx);
  if (account)
    await receiveKapitasi(ctx, {
      bulan,
      tanggal: ctx.today(),
      peserta: 1000,
      jumlah: 12_000_000,
      metode_bayar_id: account.value,
    });
}

/** What the nurse and the doctor answered in their forms, for the visits that are sent. */
async function answerForms(ctx: Context): Promise<void> {
  await ctx.db.raw(
    `insert into bpjs_pcare (kunjungan_id, kesadaran, prognosa)
     select k.id, '01', '02' from kunjungan_ringkas k join catatan on catatan.kunjungan_id = k.id and catatan.status = 'signed'
      where k.cabang_id = ? and k.tanggal >= ? and k.penjamin_jenis = 'bpjs' on conflict do nothing`,
    [ctx.cabang.id, addDays(ctx.today(), -1)],
  );
}

/** So that the month has a service to claim. */
async function checkSugar(ctx: Context): Promise<void> {
  const [found] = await sql<{ id: string; tarifId: string }>(
    ctx.db,
    `select k.id, map.lokal_id as "tarifId" from kunjungan_ringkas k join bpjs_pcare on bpjs_pcare.kunjungan_id = k.id
       join bpjs_pemetaan map on map.jenis = ? and map.kode = '04001'
      where k.cabang_id = ? order by k.id desc, map.lokal_id limit 1`,
    [tindakanMapping.jenis, ctx.cabang.id],
  );
  if (found) await recordReportedTindakan(ctx, found.id, { tarifId: found.tarifId, keterangan: "Prolanis" });
}

async function holdExercise(ctx: Context): Promise<void> {
  const id = await addKegiatan(ctx, {
    ...{
      tanggal: ctx.today(),
      kelompok: "02",
      club_id: "37",
      kegiatan: "11",
      biaya: 350_000,
      keterangan: null,
    },
    ...{ materi: "Garam dan tekanan darah", pembicara: "dr. Andika Pratama", lokasi: "Halaman klinik" },
  });
  const members = await ctx
    .db("pasien")
    .whereNotNull("no_bpjs")
    .where({ meninggal: false })
    .orderBy("tgl_lahir")
    .limit(3)
    .pluck<string[]>("id");
  for (const pasienId of members) await addHadir(ctx, id, pasienId);
}

export default defineDemo({
  simulator: bpjsSimulator,
  setUp: (demo) =>
    demo.as("admin", async (ctx) => {
      if (isHospital(demo)) return setUpHospital(ctx);
      await mapAll(ctx, poliMapping, lists.POLI, true);
      if (demo.isFirstCabang) await mapShared(ctx);
      await issueAccount(ctx, "fktp");
    }),
  async connect(demo, url) {
    if (demo.isFirstCabang) await enrol(demo, url);
    await demo.as("admin", async (ctx) => {
      const [kind, services] = isHospital(demo) ? ["R", HOSPITAL] : ["U", PRIMARY_CARE];
      const yesterday = addDays(dateInZone(new Date(), demo.cabang.zona), -1);
      const mulai = (await connectedSince(ctx, "icare")) ?? yesterday;
      await connectToSimulator(ctx, {
        url,
        ppk: `9999${kind}10${demo.isFirstCabang ? 1 : 2}`,
        services,
        mulai,
      });
    });
  },
  async day(demo) {
    if (!isHospital(demo)) await demo.as("keuangan", receiveThisMonth);
  },
  async finish(demo) {
    if (isHospital(demo)) return finishHospital(demo);
    await demo.as("perawat", async (ctx) => {
      await answerForms(ctx);
      await checkSugar(ctx);
      if (demo.isFirstCabang) await holdExercise(ctx);
    });
  },
});
