import type { KunjunganSummary } from "@nadi/kunjungan/contract";
import { getKunjungan, lockOwnKunjungan } from "@nadi/kunjungan/contract.server";
import { formatDate } from "@nadi/platform/format";
import { invalid, invalidFields, type Context } from "@nadi/platform/server";
import { VITALS, type VitalName, type Vitals } from "@nadi/rekam-medis/contract";
import { getVitals, isSigned, recordVitals } from "@nadi/rekam-medis/contract.server";
import { markVisit } from "../../kiriman/follow.server";
import { listHeld } from "../../kiriman/ledger.server";
import { connectedSince } from "../../koneksi/koneksi.server";
import { REQUIRED_VITALS } from "../codes";
import { lastValidDay, TACC_DURATIONS, type Rujukan } from "../rujukan/schema";
import type { DoctorFields } from "./schema";

/** What PCare asks of a visit beyond the medical record. */
export interface Extras {
  kesadaran: string | null;
  prognosa: string | null;
  rujukan: Rujukan | null;
}

export type ExtrasForm = Extras & { missing: VitalName[] };

export async function goesToPcare(ctx: Context, visit: KunjunganSummary): Promise<boolean> {
  if (visit.penjamin_jenis !== "bpjs" || visit.status === "cancelled" || visit.poli_jenis === "rawat_inap")
    return false;
  const since = await connectedSince(ctx, "pcare");
  return since !== undefined && visit.tanggal >= since && visit.cabang_id === ctx.cabang.id;
}

export async function getExtras(ctx: Context, kunjungan_id: string): Promise<Extras> {
  const row = await ctx
    .db("bpjs_pcare")
    .where({ kunjungan_id })
    .first<Extras | undefined>("kesadaran", "prognosa", "rujukan");
  return row ?? { kesadaran: null, prognosa: null, rujukan: null };
}

export const missingVitals = (vitals: Vitals): VitalName[] => REQUIRED_VITALS.filter((name) => !vitals[name]);
export const nameVitals = (names: VitalName[]): string[] =>
  names.map((name) => VITALS[name].label.toLowerCase());

/** Null for a visit of which PCare wants no examination. */
export async function loadExtrasForm(ctx: Context, kunjunganId: string): Promise<ExtrasForm | null> {
  if (!(await connectedSince(ctx, "pcare"))) return null;
  const visit = await getKunjungan(ctx, kunjunganId);
  if (visit.kegiatan_sehat || !(await goesToPcare(ctx, visit))) return null;
  const held = await listHeld(ctx, visit.id);
  if (held.some(({ jenis, status }) => jenis === "kunjungan" && status === "adopted")) return null;
  return { ...(await getExtras(ctx, visit.id)), missing: missingVitals(await getVitals(ctx, visit.id)) };
}

export async function saveExtras(
  ctx: Context,
  kunjungan_id: string,
  { rujukan, ...codes }: Partial<Extras>,
): Promise<void> {
  await lockOwnKunjungan(ctx, kunjungan_id);
  await ctx
    .db("bpjs_pcare")
    .insert({ kunjungan_id, ...codes, ...(rujukan && { rujukan: JSON.stringify(rujukan) }) })
    .onConflict(["klinik_id", "kunjungan_id"])
    .merge();
  await markVisit(ctx, kunjungan_id);
}

function checkRujukan({ tacc, alasan_tacc, tanggal }: Rujukan, visit: KunjunganSummary): void {
  if (tanggal && (tanggal < visit.tanggal || tanggal > lastValidDay(visit.tanggal)))
    throw invalid(
      "rujukan.tanggal",
      `Pilih tanggal dari hari kunjungan sampai ${formatDate(lastValidDay(visit.tanggal))}.`,
    );
  const isGiven = tacc === "3" ? alasan_tacc !== null : TACC_DURATIONS.includes(alasan_tacc ?? "");
  if (tacc && tacc !== "2" && !isGiven) throw invalid("rujukan.alasan_tacc", "Pilih alasan TACC.");
}

/** With `nanti`, what is missing holds up the delivery and not the signature. */
export async function saveDoctorFields(
  ctx: Context,
  kunjunganId: string,
  fields: DoctorFields,
): Promise<void> {
  const { kesadaran, prognosa, rujukan, nanti, ...readings } = fields;
  await recordVitals(
    ctx,
    kunjunganId,
    readings,
    (await isSigned(ctx, kunjunganId)) ? "Dilengkapi untuk PCare" : null,
  );
  if (rujukan) checkRujukan(rujukan, await getKunjungan(ctx, kunjunganId));
  const missing = [
    ...missingVitals(await getVitals(ctx, kunjunganId)),
    ...(prognosa ? [] : ["prognosa"]),
    ...(rujukan && !rujukan.tanggal ? ["rujukan.tanggal"] : []),
    ...(rujukan && !rujukan.kdppk ? ["rujukan.kdppk"] : []),
  ];
  const message = "PCare meminta ini. Isi, atau centang “Lengkapi data PCare nanti”.";
  if (missing.length > 0 && !nanti)
    throw invalidFields(Object.fromEntries(missing.map((name) => [name, [message]])));
  await saveExtras(ctx, kunjunganId, { kesadaran, prognosa, rujukan });
}
