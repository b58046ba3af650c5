import { lockPasien } from "@nadi/pasien/contract.server";
import type { PlainDate } from "@nadi/platform/format";
import { conflict, type Context } from "@nadi/platform/server";
import {
  kunjunganCancelled,
  kunjunganChanged,
  OPEN_STATUSES,
  POLI_TAHAP,
  type KunjunganSummary,
} from "../contract";
import { cancelFollowUp, releaseJanji } from "../janji/link.server";
import { findTahap } from "../tahap/registry.server";
import { finishTahap, getTahapStatus, openTahap, skipOpenTahap, skipTahap } from "../tahap/tahap.server";
import { getKunjungan, lockKunjungan, lockOwnKunjungan, summaryQuery } from "./query.server";
import { getActiveDokter, refuseIfWaiting } from "./register.server";

export async function patchKunjungan(
  ctx: Context,
  id: string,
  patch: Partial<KunjunganSummary>,
): Promise<void> {
  await lockKunjungan(ctx, id);
  await ctx.db("kunjungan").where({ id }).update(patch);
  ctx.publish(kunjunganChanged);
}

export async function assignDokter(ctx: Context, kunjunganId: string, dokterId: string): Promise<void> {
  await getActiveDokter(ctx, dokterId);
  await patchKunjungan(ctx, kunjunganId, { dokter_id: dokterId });
}

/** Moves the visit ahead of the others in every worklist, which show `prioritas` as the reason. */
export function setPrioritas(ctx: Context, kunjunganId: string, prioritas: string | null): Promise<void> {
  return patchKunjungan(ctx, kunjunganId, { prioritas });
}

/** How the visit ended, or null while that is not signed. A follow-up that no longer applies loses its appointment. */
export async function setCaraPulang(
  ctx: Context,
  kunjunganId: string,
  outcome: { cara: NonNullable<KunjunganSummary["cara_pulang"]>; tglKontrol?: PlainDate | null } | null,
): Promise<void> {
  const tgl_kontrol = (outcome?.cara === "kontrol" && outcome.tglKontrol) || null;
  const before = await lockKunjungan(ctx, kunjunganId);
  await patchKunjungan(ctx, kunjunganId, { cara_pulang: outcome?.cara ?? null, tgl_kontrol });
  if (tgl_kontrol !== before.tgl_kontrol) await cancelFollowUp(ctx, kunjunganId);
}

/** Its queue number is not given out again. */
export async function cancelKunjungan(ctx: Context, kunjunganId: string, alasan: string): Promise<void> {
  const { nama, nomor, kegiatan_sehat } = await lockOwnKunjungan(ctx, kunjunganId);
  const [referral] = await summaryQuery(ctx)
    .where({ asal_id: kunjunganId })
    .whereNot({ status: "cancelled" });
  if (referral) throw conflict(`Batalkan dahulu rujukan internalnya ke ${referral.poli_nama}.`);
  const wasOnlyRecorded = kegiatan_sehat !== null && nomor === null;
  if (!wasOnlyRecorded && (await getTahapStatus(ctx, kunjunganId, POLI_TAHAP)) === "done")
    throw conflict(`${nama} sudah selesai diperiksa, sehingga kunjungannya tidak dapat dibatalkan.`);
  await skipOpenTahap(ctx, kunjunganId);
  await patchKunjungan(ctx, kunjunganId, { status: "cancelled", alasan_batal: alasan });
  await releaseJanji(ctx, kunjunganId);
  ctx.emit(kunjunganCancelled, { kunjunganId, alasan });
}

/** Passes over a patient who does not answer the call. */
export async function markAbsent(ctx: Context, kunjunganId: string): Promise<KunjunganSummary> {
  const kunjungan = await lockOwnKunjungan(ctx, kunjunganId);
  if ((await getTahapStatus(ctx, kunjunganId, POLI_TAHAP)) !== "waiting")
    throw conflict(`${kunjungan.nama} sudah tidak menunggu di poli.`);
  await skipTahap(ctx, kunjunganId, POLI_TAHAP);
  return kunjungan;
}

/** For a clinic that keeps its notes elsewhere. Where a plugin examines, only that plugin ends the stage. */
export async function markExamined(ctx: Context, kunjunganId: string): Promise<KunjunganSummary> {
  if (findTahap(ctx, POLI_TAHAP)?.href) throw conflict("Pemeriksaan selesai saat catatannya ditandatangani.");
  const kunjungan = await lockOwnKunjungan(ctx, kunjunganId);
  const status = await getTahapStatus(ctx, kunjunganId, POLI_TAHAP);
  if (!status || !OPEN_STATUSES.includes(status))
    throw conflict(`${kunjungan.nama} sudah tidak menunggu di poli.`);
  await finishTahap(ctx, kunjunganId, POLI_TAHAP);
  return kunjungan;
}

/** Gives a patient who was passed over their place back. */
export async function requeue(ctx: Context, kunjunganId: string): Promise<KunjunganSummary> {
  await lockPasien(ctx, (await getKunjungan(ctx, kunjunganId)).pasien_id);
  const kunjungan = await lockOwnKunjungan(ctx, kunjunganId);
  if ((await getTahapStatus(ctx, kunjunganId, POLI_TAHAP)) !== "skipped")
    throw conflict(`${kunjungan.nama} tidak sedang dilewati.`);
  await refuseIfWaiting(ctx, kunjungan);
  await openTahap(ctx, kunjunganId, POLI_TAHAP);
  return kunjungan;
}
