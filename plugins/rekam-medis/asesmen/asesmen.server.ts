import { kunjunganRegistered, POLI_TAHAP } from "@nadi/kunjungan/contract";
import {
  defineTahap,
  finishTahap,
  getKunjungan,
  getTahapStatus,
  lockOwnKunjungan,
  openTahap,
} from "@nadi/kunjungan/contract.server";
import type { Decimal } from "@nadi/platform/format";
import {
  invalid,
  listen,
  RecordModel,
  requireUser,
  updateVersioned,
  type Context,
} from "@nadi/platform/server";
import { recordAlergi } from "../alergi/alergi.server";
import { ensureCatatan, isSigned } from "../catatan/catatan.server";
import { appendVersi } from "../catatan/ledger.server";
import { recordEdited, rekamMedisChanged } from "../contract";
import { assertTakesFindings } from "../perawatan/unit.server";
import { getVitals } from "../vital/history.server";
import { NURSE_STAGE, NURSE_TAB, workspacePath } from "../workspace/paths";
import { checkVitals, getFindings } from "./findings.server";
import { VITAL_NAMES, type AsesmenForm, type Findings, type VitalName } from "./schema";

class AsesmenModel extends RecordModel {
  static override tableName = "asesmen";

  kunjungan_id!: string;
  petugas_nama!: string | null;
  alasan_koreksi!: string | null;
}

export const nurseStage = [
  defineTahap({
    kode: NURSE_STAGE,
    label: "Perawat",
    action: "Asesmen",
    urutan: 10,
    optional: true,
    href: (kunjunganId) => workspacePath(kunjunganId, NURSE_TAB),
    permission: "rekam-medis.assess",
  }),
  listen(kunjunganRegistered, async (ctx, { kunjunganId }) => {
    // A lab's walk-in has passed the doctor by before this listener runs, and needs no nurse either.
    if ((await getTahapStatus(ctx, kunjunganId, POLI_TAHAP)) === "skipped") return;
    await openTahap(ctx, kunjunganId, NURSE_STAGE);
  }),
];

interface Change {
  findings: Partial<Findings>;
  alasan?: string | null;
  /** The version that a form was opened with. */
  version?: number;
}

async function writeFindings(ctx: Context, kunjunganId: string, change: Change): Promise<void> {
  const { findings, alasan = null, version } = change;
  const visit = await lockOwnKunjungan(ctx, kunjunganId);
  const key = { kunjungan_id: kunjunganId };
  const stored = await AsesmenModel.query(ctx.db).findOne(key);
  const isLate = await isSigned(ctx, kunjunganId);
  if (isLate && !alasan)
    throw invalid("alasan", "Dokter sudah menandatangani catatan. Isi alasan perubahan.");
  if (stored || isLate) assertTakesFindings(ctx, visit, stored?.created_at);
  const row = stored ?? (await AsesmenModel.query(ctx.db).insert(key).returning("*"));
  const patch = { ...findings, alasan_koreksi: alasan };
  const saved = await updateVersioned(ctx, AsesmenModel, {
    id: row.id,
    version: version ?? row.version,
    patch,
  });
  await ctx
    .db("asesmen")
    .where(key)
    .update({ petugas_nama: requireUser(ctx).nama });
  if (isLate && saved.version !== row.version)
    await appendVersi(ctx, await ensureCatatan(ctx, kunjunganId), "corrected", alasan);
  ctx.emit(recordEdited, { kunjunganId });
  ctx.publish(rekamMedisChanged);
}

/** Saves complaint, vital signs and allergies together, and passes the patient to the doctor. */
export async function saveAsesmen(ctx: Context, kunjunganId: string, form: AsesmenForm): Promise<void> {
  const { version, alergi, status_alergi, alasan, ...findings } = form;
  // First, because a patient is locked before a visit.
  await recordAlergi(ctx, (await getKunjungan(ctx, kunjunganId)).pasien_id, { alergi, status_alergi });
  await writeFindings(ctx, kunjunganId, { findings, alasan, version });
  await finishTahap(ctx, kunjunganId, NURSE_STAGE);
}

/**
 * Sets the readings that are given and leaves the others, without moving the queue. It does nothing if
 * they are stored already. Once the note is signed, a change needs `alasan`.
 */
export async function recordVitals(
  ctx: Context,
  kunjunganId: string,
  readings: Partial<Record<VitalName, Decimal | number | null>>,
  alasan?: string | null,
): Promise<void> {
  await lockOwnKunjungan(ctx, kunjunganId);
  const stored = await getVitals(ctx, kunjunganId);
  const changed = VITAL_NAMES.filter(
    (name) => readings[name] && Number(readings[name]) !== Number(stored[name]),
  );
  if (changed.length === 0) return;
  const findings = checkVitals(Object.fromEntries(changed.map((name) => [name, readings[name]])));
  await writeFindings(ctx, kunjunganId, { findings, alasan });
}

/** The complaint and first readings of a running chart are also the note's findings. What is there already stays. */
export async function fillFindings(
  ctx: Context,
  kunjunganId: string,
  given: Partial<Findings>,
): Promise<void> {
  const stored = await getFindings(ctx, kunjunganId);
  const missing = (Object.keys(stored) as (keyof Findings)[]).filter((name) => given[name] && !stored[name]);
  // A blood pressure is one reading.
  const names = missing.filter((name) => name !== "diastolik" || missing.includes("sistolik"));
  if (names.length === 0 || (await isSigned(ctx, kunjunganId))) return;
  await writeFindings(ctx, kunjunganId, {
    findings: Object.fromEntries(names.map((name) => [name, given[name]])),
  });
}
