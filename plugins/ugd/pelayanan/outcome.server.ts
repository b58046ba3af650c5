import { kunjunganCancelled, kunjunganMoved, POLI_TAHAP, tahapChanged } from "@nadi/kunjungan/contract";
import {
  getKunjungan,
  getTahapStatus,
  openTahap,
  setCaraPulang,
  skipTahap,
} from "@nadi/kunjungan/contract.server";
import { getProfil, lockPasien } from "@nadi/pasien/contract.server";
import { conflict, listen, type Context } from "@nadi/platform/server";
import { pasienAdmitted } from "@nadi/rawat-inap/contract";
import { cancelAdmisi, findAdmisiOf } from "@nadi/rawat-inap/contract.server";
import { catatanAmended, catatanSigned } from "@nadi/rekam-medis/contract";
import { addRecordEntry, getClinicalSummary, retractRecordEntry } from "@nadi/rekam-medis/contract.server";
import { HASIL, type Hasil, type UgdVisit } from "../contract";
import { getUgdVisit, lockUgdVisit, patchUgdVisit, refuseIfInUnit } from "../query.server";
import type { LeaveForm } from "./schema";

async function kindOfDeath(ctx: Context, visit: UgdVisit): Promise<Hasil> {
  const [first] = await ctx
    .db("triase")
    .where({ kunjungan_id: visit.id })
    .orderBy(["waktu", "id"])
    .pluck<string[]>("kategori");
  const { waktu_meninggal } = await getProfil(ctx, visit.pasien_id);
  const diedBefore = waktu_meninggal !== null && waktu_meninggal <= visit.waktu;
  return first === "hitam" || diedBefore ? "doa" : "meninggal";
}

/** How the visit stands, from its note, its admission and its stage. */
async function outcomeOf(ctx: Context, visit: UgdVisit): Promise<{ hasil: Hasil | null; hasLeft: boolean }> {
  const left = (hasil: Hasil): { hasil: Hasil; hasLeft: boolean } => ({ hasil, hasLeft: true });
  const { cara_pulang } = visit;
  if (visit.status === "cancelled" || visit.poli_jenis !== "ugd") return left("batal");
  if ((await findAdmisiOf(ctx, visit.id))?.status === "admitted") return left("rawat");
  if (cara_pulang === "meninggal") return left(await kindOfDeath(ctx, visit));
  if (visit.pergi) return left(visit.pergi);
  // The patient stays in the unit's care until the ward has a bed.
  if (cara_pulang === "rawat") return { hasil: "rawat", hasLeft: !ctx.hasPlugin("rawat-inap") };
  if (cara_pulang) return left(cara_pulang === "kontrol" ? "pulang" : cara_pulang);
  const isSkipped = (await getTahapStatus(ctx, visit.id, POLI_TAHAP)) === "skipped";
  return isSkipped ? left("pergi") : { hasil: null, hasLeft: false };
}

/** Brings an emergency visit's outcome in step. Any other visit is passed over. */
export async function followOutcome(ctx: Context, kunjunganId: string): Promise<void> {
  // Every visit comes by here, and the view takes long to plan.
  if (!(await ctx.db("ugd_kunjungan").where({ kunjungan_id: kunjunganId }).first("id"))) return;
  const visit = await getUgdVisit(ctx, kunjunganId);
  const { hasil, hasLeft } = await outcomeOf(ctx, visit);
  await patchUgdVisit(ctx, visit.id, { hasil, keluar_at: hasLeft ? (visit.keluar_at ?? ctx.now()) : null });
  if (hasil === visit.pergi && hasil && visit.cara_pulang !== "aps")
    await setCaraPulang(ctx, visit.id, { cara: "aps" });
}

export const outcomeListeners = [
  listen(tahapChanged, async (ctx, { kunjunganId, kode, status }) => {
    if (kode === POLI_TAHAP && status !== "serving" && status !== "held")
      await followOutcome(ctx, kunjunganId);
  }),
  listen(catatanSigned, async (ctx, { kunjunganId }) => {
    await ctx
      .db("ugd_kunjungan")
      .where({ kunjungan_id: kunjunganId, ditangani_at: null, pergi: null })
      .update({ ditangani_at: ctx.now() });
  }),
  listen(catatanAmended, (ctx, { kunjunganId }) => followOutcome(ctx, kunjunganId)),
  listen(kunjunganMoved, (ctx, { kunjunganId }) => followOutcome(ctx, kunjunganId)),
  listen(pasienAdmitted, async (ctx, { asalId }) => {
    if (asalId) await followOutcome(ctx, asalId);
  }),
  listen(kunjunganCancelled, async (ctx, { kunjunganId }) => {
    // A stay that is cancelled puts its patient back in the unit.
    await followOutcome(ctx, (await getKunjungan(ctx, kunjunganId)).asal_id ?? kunjunganId);
    await followOutcome(ctx, kunjunganId);
  }),
];

const leavingOf = (id: string): { jenis: string; id: string } => ({ jenis: "ugd_pergi", id });

/** The patient went on their own. If a doctor had seen them, the note is still to be signed. */
export async function recordLeaving(
  ctx: Context,
  { kunjungan_id: id, pergi, alasan }: LeaveForm,
): Promise<UgdVisit> {
  await lockPasien(ctx, (await getUgdVisit(ctx, id)).pasien_id);
  const visit = await lockUgdVisit(ctx, id);
  if (visit.keluar_at) throw conflict(`${visit.nama} sudah keluar dari IGD.`);
  await patchUgdVisit(ctx, id, { pergi, alasan_pergi: alasan });
  const admisi = await findAdmisiOf(ctx, id);
  if (admisi?.status === "waiting") await cancelAdmisi(ctx, admisi.id, `${HASIL[pergi]}: ${alasan}`);
  if (!visit.ditangani_at) await skipTahap(ctx, id, POLI_TAHAP);
  await addRecordEntry(ctx, {
    pasienId: visit.pasien_id,
    kunjunganId: id,
    plugin: "ugd",
    sumber: leavingOf(id),
    kategori: "Gawat darurat",
    waktu: ctx.now(),
    judul: HASIL[pergi],
    isi: alasan,
  });
  await followOutcome(ctx, id);
  return visit;
}

export async function undoLeaving(ctx: Context, id: string, alasan: string): Promise<UgdVisit> {
  await lockPasien(ctx, (await getUgdVisit(ctx, id)).pasien_id);
  const visit = await lockUgdVisit(ctx, id);
  if (!visit.pergi) throw conflict(`${visit.nama} tidak tercatat pergi.`);
  await refuseIfInUnit(ctx, visit.pasien_id);
  await patchUgdVisit(ctx, id, { pergi: null, alasan_pergi: null });
  await retractRecordEntry(ctx, leavingOf(id), alasan);
  const { isSigned, tindak_lanjut } = await getClinicalSummary(ctx, id);
  await setCaraPulang(
    ctx,
    id,
    isSigned ? { cara: tindak_lanjut.jenis, tglKontrol: tindak_lanjut.tanggal } : null,
  );
  if (!isSigned) await openTahap(ctx, id, POLI_TAHAP);
  await followOutcome(ctx, id);
  return visit;
}
