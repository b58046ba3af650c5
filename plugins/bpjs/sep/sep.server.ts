import { lockOwnKunjungan, visitsOnBill } from "@nadi/kunjungan/contract.server";
import { addDays } from "@nadi/platform/format";
import {
  conflict,
  invalid,
  invalidFields,
  type Context,
  type Courier,
  type Delivery,
} from "@nadi/platform/server";
import * as v from "valibot";
import { code, openClient } from "../client/client.server";
import { isOutage, isRefusedByBpjs } from "../client/refusal.server";
import { markVisit } from "../kiriman/follow.server";
import { listHeld } from "../kiriman/ledger.server";
import { connectedSince } from "../koneksi/koneksi.server";
import { mapped } from "../pemetaan/pemetaan.server";
import { checkPeserta } from "../peserta/peserta.server";
import { dpjpMapping } from "../vclaim/mappings.server";
import { countUses, findReferral, hasFingerprint, isInpatient, listHistory } from "./ask.server";
import { loadCase, petugasOf, requireCard, spriOf, type SepCase } from "./case.server";
import { sendSepNow, sepOutbox } from "./deliver.server";
import { checkSep, kelasOf, REFERRAL_DAYS, type Problem, type RemoteFacts } from "./rules";
import type { PENGAJUAN, SepForm } from "./schema";

/** Eye, heart, rehabilitation and dialysis, for a branch whose queue service cannot give today's list. */
const USUAL_FINGERPRINT_POLI = ["MAT", "JAN", "IRM", "HDL"];
/** VClaim's update takes none of these. */
const FIXED = [
  "asal_rujukan",
  "no_rujukan",
  "tgl_rujukan",
  "ppk_rujukan",
  "no_surat",
  "tujuan",
  "prosedur",
  "penunjang",
  "asesmen",
] as const;

async function listFingerprintPoli(courier: Courier): Promise<string[]> {
  if (!(await courier.transact((ctx) => connectedSince(ctx, "antrean-rs")))) return USUAL_FINGERPRINT_POLI;
  const client = await openClient(courier, "antrean-rs");
  const rows = await client.list("ref/poli/fp", v.object({ kodesubspesialis: code })).catch(nullInOutage);
  return rows?.map(({ kodesubspesialis }) => kodesubspesialis) ?? USUAL_FINGERPRINT_POLI;
}

export function nullInOutage(error: unknown): null {
  if (isOutage(error)) return null;
  throw error;
}

async function askFacts(
  courier: Courier,
  sepCase: SepCase,
  form: SepForm,
  isWaived: boolean,
): Promise<RemoteFacts> {
  const [kartu, day] = [requireCard(sepCase), sepCase.visit.tanggal];
  const client = await openClient(courier, "vclaim");
  const [member, found, history, fingerprintPoli] = await Promise.all([
    checkPeserta(courier, kartu),
    form.no_rujukan && !form.no_surat ? findReferral(client, form.asal_rujukan, form.no_rujukan) : null,
    listHistory(client, kartu, addDays(day, -REFERRAL_DAYS), day),
    listFingerprintPoli(courier),
  ]);
  const referral = found?.kartu === kartu ? found : null;
  const asksFinger = !isWaived && fingerprintPoli.includes(sepCase.poli.kode);
  return {
    inactive: member?.peserta.aktif ? null : (member?.peserta.status ?? "nomor kartu tidak dikenal"),
    coveredSince: member?.peserta.mulai ?? null,
    kelas: kelasOf(member?.peserta.kelas),
    referral,
    uses: referral ? await countUses(client, referral) : 0,
    openStay: history.find((row) => isInpatient(row) && !row.tglPlgSep && row.tglSep < day)?.noSep ?? null,
    needsFingerprint: asksFinger && !(await hasFingerprint(client, kartu, day)),
  };
}

function refuseProblems(problems: Problem[]): void {
  const general = problems.filter(([field]) => !field).map(([, message]) => message);
  if (general.length > 0) throw conflict(general.join(" "));
  if (problems.length > 0)
    throw invalidFields(Object.fromEntries(problems.map(([field, message]) => [String(field), [message]])));
}

/** Refuses a visit whose SEP is not ours to change, or no longer can be. */
async function requireChangeable(ctx: Context, sepCase: SepCase): Promise<void> {
  if (sepCase.isAdopted) throw conflict("SEP ini dibuat di aplikasi BPJS, jadi diubah di sana.");
  await refuseIfClaimed(ctx, sepCase.visit.id);
  if (sepCase.surat.some(({ isian, nomor }) => isian.jenis === "rujukan" && nomor))
    throw conflict("SEP ini sudah dirujuk keluar. Hapus rujukannya dahulu.");
}

/** A claim rests on every visit on its bill. */
export async function refuseIfClaimed(ctx: Context, kunjunganId: string): Promise<void> {
  const claimed = await ctx
    .db("bpjs_klaim")
    .whereIn("kunjungan_id", await visitsOnBill(ctx, kunjunganId))
    .whereNotNull("penagihan_id")
    .pluck<string[]>("no_sep");
  if (claimed.length > 0)
    throw conflict(`Klaim SEP ${claimed.join()} sudah final. Minta casemix membukanya dahulu.`);
}

export const listPengajuan = (ctx: Context, kunjungan_id: string): Promise<string[]> =>
  ctx.db("bpjs_pengajuan").where({ kunjungan_id }).pluck<string[]>("jenis");

/** Keeps what staff asked for, and queues it. */
export async function storeSep(ctx: Context, kunjunganId: string, form: SepForm): Promise<void> {
  await lockOwnKunjungan(ctx, kunjunganId);
  await ctx
    .db("bpjs_sep")
    .insert({
      kunjungan_id: kunjunganId,
      isian: JSON.stringify(form),
      petugas: petugasOf(ctx),
      alasan_batal: null,
    })
    .onConflict(["klinik_id", "kunjungan_id"])
    .merge();
  await sepOutbox.mark(ctx, kunjunganId);
  await markVisit(ctx, kunjunganId);
}

/** Checks, saves and sends while the patient waits. In an outage it stays queued, and nobody has to wait. */
export async function saveSep(
  courier: Courier,
  kunjunganId: string,
  typed: SepForm,
): Promise<Delivery | undefined> {
  // An SEP whose answer was lost may exist, and would count as an earlier use of its own referral.
  const held = await courier.transact((ctx) => listHeld(ctx, kunjunganId));
  if (held.some(({ jenis, status }) => jenis === "sep" && status === "unsure")) {
    await courier.transact((ctx) => sepOutbox.mark(ctx, kunjunganId));
    await sendSepNow(courier, kunjunganId);
  }
  const { sepCase, granted, today } = await courier.transact(async (ctx) => {
    const found = await loadCase(ctx, kunjunganId);
    if (!found.isMember) throw conflict("Kunjungan ini batal, atau tidak dijamin BPJS.");
    requireCard(found);
    await requireChangeable(ctx, found);
    if (!found.stay) mapped(found.poli.kode ? found.poli : undefined, found.visit.poli_nama);
    if (!(await dpjpMapping.find(ctx, typed.dokter_id)))
      throw invalid("dokter_id", "Dokter ini belum punya kode DPJP. Minta admin memetakannya.");
    return { sepCase: found, granted: await listPengajuan(ctx, kunjunganId), today: ctx.today() };
  });
  const { visit, stay, poli, wish, noSep } = sepCase;
  const remote = await askFacts(courier, sepCase, typed, granted.includes("2")).catch(nullInOutage);
  const issuedWith = remote?.referral && {
    tgl_rujukan: remote.referral.tanggal,
    ppk_rujukan: remote.referral.faskes.kode,
  };
  const kept = noSep && wish ? Object.fromEntries(FIXED.map((name) => [name, wish.isian[name]])) : issuedWith;
  const form = { ...typed, ...kept };
  refuseProblems(
    checkSep(form, {
      ...{ today, remote, tanggal: visit.tanggal, poli: poli.kode, mayBackdate: granted.includes("1") },
      ...{ isStay: stay !== null, isEmergency: visit.poli_jenis === "ugd", isIssued: noSep !== null },
      hasSpri: Boolean(spriOf(sepCase)),
    }),
  );
  await courier.transact((ctx) => storeSep(ctx, kunjunganId, form));
  // BPJS has just failed to answer, so the desk does not wait for it again.
  return remote ? sendSepNow(courier, kunjunganId) : undefined;
}

export async function deleteSep(
  courier: Courier,
  kunjunganId: string,
  alasan: string,
): Promise<Delivery | undefined> {
  await courier.transact(async (ctx) => {
    await lockOwnKunjungan(ctx, kunjunganId);
    const sepCase = await loadCase(ctx, kunjunganId);
    await requireChangeable(ctx, sepCase);
    if (sepCase.surat.some(({ isian, alasan_batal }) => isian.jenis !== "spri" && !alasan_batal))
      throw conflict("SEP ini punya surat kontrol atau rujukan. Hapus surat itu dahulu.");
    await ctx.db("bpjs_sep").where({ kunjungan_id: kunjunganId }).update({ alasan_batal: alasan });
    await sepOutbox.mark(ctx, kunjunganId);
  });
  return sendSepNow(courier, kunjunganId);
}

/** The hospital approves its own fingerprint waiver. Only BPJS approves a backdate. */
export async function requestLeave(
  courier: Courier,
  kunjunganId: string,
  { jenis, alasan }: { jenis: keyof typeof PENGAJUAN; alasan: string },
): Promise<void> {
  const { sepCase, user } = await courier.transact(async (ctx) => ({
    sepCase: await loadCase(ctx, kunjunganId),
    user: petugasOf(ctx),
  }));
  const client = await openClient(courier, "vclaim", { outbox: sepOutbox.name, subject: kunjunganId });
  const t_sep = {
    ...{
      noKartu: requireCard(sepCase),
      tglSep: sepCase.visit.tanggal,
      jnsPelayanan: sepCase.stay ? "1" : "2",
    },
    ...{ jnsPengajuan: jenis, keterangan: alasan, user },
  };
  for (const path of jenis === "2" ? ["Sep/pengajuanSEP", "Sep/aprovalSEP"] : ["Sep/pengajuanSEP"])
    await client
      .send({ method: "POST", path, body: { request: { t_sep } } }, v.unknown())
      .catch((error: unknown) => {
        if (!isRefusedByBpjs(error, /sudah (pernah )?(ada|di)/i)) throw error;
      });
  await courier.transact(async (ctx) => {
    await ctx.db("bpjs_pengajuan").insert({ kunjungan_id: kunjunganId, jenis, alasan }).onConflict().ignore();
    if (sepCase.wish) await sepOutbox.mark(ctx, kunjunganId);
  });
}
