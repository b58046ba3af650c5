import { addDays } from "@nadi/platform/format";
import {
  createDemoUser,
  ensureRole,
  isRefusal,
  type Context,
  type Courier,
  type Demo,
} from "@nadi/platform/server";
import * as v from "valibot";
import { markBeds } from "./aplicares/beds.server";
import { draftKlaim, loadEpisode } from "./klaim/episode.server";
import { finalizeKlaim, groupKlaim, sendKlaim } from "./klaim/klaim.server";
import { listProblems } from "./klaim/problems.server";
import { askVerdicts } from "./klaim/verdict.server";
import { issueAccount } from "./mobile-jkn/account.server";
import { loadCase, petugasOf } from "./sep/case.server";
import { sepOutbox } from "./sep/deliver.server";
import { storeSep } from "./sep/sep.server";
import { draftLetter, draftSep } from "./sep/suggest.server";
import { SuratForm } from "./sep/schema";
import { POLI_RS } from "./simulator/references";
import { dpjpMapping, poliRsMapping } from "./vclaim/mappings.server";

const POLI_CODES: Record<string, string> = { gigi: "BDM", kia: "OBG", ugd: "IGD" };
const FIRST_DPJP = 100_001;
const CLAIMS = 2;
const STAY_DIAGNOSIS = "A09";
/** The simulator holds a claim whose main diagnosis is a symptom. */
const HELD_DIAGNOSIS = "R69";
const CODER_NIK = "9999990101800001";

export async function setUpHospital(ctx: Context): Promise<void> {
  await issueAccount(ctx, "rs");
  await ensureRole(ctx, "casemix", "Casemix");
  await createDemoUser(ctx, "casemix", "Ratna Wulandari");
}

/** Late, because other plugins add their own poli and doctors. */
async function mapCodes(ctx: Context): Promise<void> {
  const own = await poliRsMapping.own(ctx).select<{ id: string; jenis: string }[]>("jenis");
  const rows = own.map(({ id, jenis }) => {
    const kode = POLI_CODES[jenis] ?? "INT";
    return { jenis: poliRsMapping.jenis, lokal_id: id, kode, nama: POLI_RS[kode] };
  });
  const doctors = await dpjpMapping.own(ctx).orderBy("id").select<{ id: string; nama: string }[]>();
  const coded = doctors.map(({ id, nama }, index) => ({
    jenis: dpjpMapping.jenis,
    lokal_id: id,
    kode: String(FIRST_DPJP + index),
    nama,
  }));
  await ctx
    .db("bpjs_pemetaan")
    .insert([...rows, ...coded])
    .onConflict()
    .ignore();
}

/** For each member since yesterday whom a doctor has taken. Gives the visits, oldest first. */
async function askForSeps(ctx: Context): Promise<string[]> {
  const ids = await ctx
    .db("kunjungan_ringkas as k")
    .join("pasien", "pasien.id", "k.pasien_id")
    .where({ "k.cabang_id": ctx.cabang.id, penjamin_jenis: "bpjs", induk_id: null })
    .where("tanggal", ">=", addDays(ctx.today(), -1))
    .whereNot({ status: "cancelled" })
    .whereNot({ poli_jenis: "rawat_inap" })
    .whereNotIn("k.id", ctx.db("bpjs_sep").select("kunjungan_id"))
    .whereNotNull("no_bpjs")
    .whereNotNull("dokter_id")
    .orderBy("k.waktu")
    .pluck<string[]>("k.id");
  for (const id of ids) {
    const sepCase = await loadCase(ctx, id);
    const { poli, kartu, visit } = sepCase;
    const draft = await draftSep(ctx, sepCase);
    const referral = visit.poli_jenis !== "ugd" && {
      no_rujukan: `${poli.kode}${kartu}P01`,
      tgl_rujukan: addDays(ctx.today(), -7),
      ppk_rujukan: "9999U999",
    };
    await storeSep(ctx, id, {
      ...draft,
      ...referral,
      laka: "0",
      diagnosa: draft.diagnosa || "I10",
      telepon: draft.telepon || "080000000000",
    });
  }
  return ids;
}

/** For the stay that has ended, with its SPRI. */
async function askForStaySep(ctx: Context): Promise<string | undefined> {
  const [id] = await ctx
    .db("kunjungan_ringkas as k")
    .join("pasien", "pasien.id", "k.pasien_id")
    .where({ "k.cabang_id": ctx.cabang.id, penjamin_jenis: "bpjs", poli_jenis: "rawat_inap", status: "done" })
    .where("tanggal", ">=", addDays(ctx.today(), -3))
    .whereNotIn("k.id", ctx.db("bpjs_sep").select("kunjungan_id"))
    .whereNotNull("no_bpjs")
    .pluck<string[]>("k.id");
  if (!id) return undefined;
  const sepCase = await loadCase(ctx, id);
  const { tanggal, dokter_id } = sepCase.visit;
  const spri = v.parse(SuratForm, {
    ...(await draftLetter(ctx, sepCase)),
    prb: {},
    jenis: "spri",
    tanggal,
    dokter_id,
  });
  await ctx
    .db("bpjs_surat")
    .insert({ kunjungan_id: id, jenis: "spri", isian: JSON.stringify(spri), petugas: petugasOf(ctx) });
  await storeSep(ctx, id, {
    ...(await draftSep(ctx, sepCase)),
    diagnosa: STAY_DIAGNOSIS,
    telepon: "080000000000",
  });
  return id;
}

/** Tells whether the visit was ready to be claimed. */
async function claim(courier: Courier, id: string, diagnosa?: string): Promise<boolean> {
  if ((await sepOutbox.deliverNow(courier, id))?.status !== "sent") return false;
  const form = await courier.transact(async (ctx) => {
    const episode = await loadEpisode(ctx, id);
    const draft = {
      ...(await draftKlaim(ctx, episode)),
      coder_nik: CODER_NIK,
      kode_tarif: "CS" as const,
      ...(diagnosa && { diagnosa }),
    };
    return (await listProblems(ctx, episode, draft)).length === 0 ? draft : null;
  });
  if (!form) return false;
  try {
    await groupKlaim(courier, id, form);
  } catch (error) {
    // The grouper does not know the doctor's code, so it stays on the coder's list.
    if (isRefusal(error)) return false;
    throw error;
  }
  await finalizeKlaim(courier, id);
  await sendKlaim(courier, id);
  return true;
}

export async function finishHospital(demo: Demo): Promise<void> {
  const { ids, stay } = await demo.as("admin", async (ctx) => {
    await mapCodes(ctx);
    await markBeds(ctx);
    return { ids: await askForSeps(ctx), stay: await askForStaySep(ctx) };
  });
  const courier: Courier = { transact: (work) => demo.as("admin", work) };
  // The newest is left for the coder.
  const newest = ids.pop();
  if (newest) await sepOutbox.deliverNow(courier, newest);
  let claimed = 0;
  for (const id of ids)
    if (claimed < CLAIMS && (await claim(courier, id, claimed === 0 ? HELD_DIAGNOSIS : undefined))) claimed++;
  if (stay) await claim(courier, stay, STAY_DIAGNOSIS);
  await demo.as("admin", askVerdicts);
}
