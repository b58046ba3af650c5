import { kunjunganCancelled, POLI_TAHAP, type KunjunganSummary } from "@nadi/kunjungan/contract";
import {
  assignDokter,
  defineTahapLink,
  finishTahap,
  lockOwnKunjungan,
  startTahap,
} from "@nadi/kunjungan/contract.server";
import { dokterOfUser } from "@nadi/master/contract.server";
import { conflict, invalid, listen, requireUser, updateVersioned, type Context } from "@nadi/platform/server";
import { catatanSigned, rekamMedisChanged } from "../contract";
import { snapshotDiagnosa } from "../diagnosa/icd10.server";
import { listOldCases } from "../masalah/masalah.server";
import { BY_OUTCOME } from "../surat/schema";
import { withdrawSuratOf } from "../surat/surat.server";
import { carryOutOutcome, isSameOutcome, snapshotOutcome } from "../tindak-lanjut/outcome.server";
import { chargeUsualKonsultasi } from "../tindakan/tindakan.server";
import { workspacePath } from "../workspace/paths";
import {
  assertCorrectable,
  CatatanModel,
  ensureCatatan,
  isSigned,
  mayCorrectUntil,
  type NoteText,
} from "./catatan.server";
import { appendVersi } from "./ledger.server";
import { SOAP_PARTS, type CatatanForm, type CorrectionForm, type DiagnosaLine } from "./schema";

export function isBlank(note: NoteText): boolean {
  return note.diagnosa.length === 0 && SOAP_PARTS.every((part) => !note[part]);
}

function assertWritten(note: NoteText): void {
  if (isBlank(note)) throw invalid("subjektif", "Catatan masih kosong. Isi SOAP atau pilih diagnosis.");
}

async function writeNote(
  ctx: Context,
  visit: KunjunganSummary,
  catatan: CatatanModel,
  form: CatatanForm,
): Promise<CatatanModel> {
  const { version, subjektif, objektif, penilaian, rencana } = form;
  const oldCases = form.diagnosa.every(({ kasus }) => kasus) ? [] : await listOldCases(ctx, visit);
  const diagnosa = await snapshotDiagnosa(ctx, form.diagnosa, catatan.diagnosa, oldCases);
  const tindak_lanjut = form.tindak_lanjut
    ? await snapshotOutcome(ctx, form.tindak_lanjut)
    : catatan.tindak_lanjut;
  const patch = { subjektif, objektif, penilaian, rencana, diagnosa, tindak_lanjut };
  return updateVersioned(ctx, CatatanModel, { id: catatan.id, version, patch });
}

async function openDraft(ctx: Context, kunjunganId: string): Promise<CatatanModel> {
  const catatan = await ensureCatatan(ctx, kunjunganId);
  if (catatan.status === "signed")
    throw conflict(`Catatan ini sudah ditandatangani oleh ${catatan.penulis_nama ?? "dokter"}.`);
  return catatan;
}

export async function saveDraft(ctx: Context, kunjunganId: string, form: CatatanForm): Promise<void> {
  const visit = await lockOwnKunjungan(ctx, kunjunganId);
  const catatan = await openDraft(ctx, kunjunganId);
  await writeNote(ctx, visit, catatan, form);
  // Only the first words start the examination: a later edit must not fetch a patient back from the laboratory.
  if (isBlank(catatan)) await startTahap(ctx, kunjunganId, POLI_TAHAP);
}

/** Saves what the form holds now, signs it, and sends the patient on. */
export async function signCatatan(ctx: Context, kunjunganId: string, form: CatatanForm): Promise<void> {
  const user = requireUser(ctx);
  const visit = await lockOwnKunjungan(ctx, kunjunganId);
  const draft = await writeNote(ctx, visit, await openDraft(ctx, kunjunganId), form);
  assertWritten(draft);
  // Every draft starts as "pulang", which in the emergency unit would end the care unasked.
  if (visit.poli_jenis === "ugd" && !form.tindak_lanjut)
    throw invalid("tindak_lanjut.jenis", "Pilih tindak lanjut pasien gawat darurat ini.");
  await carryOutOutcome(ctx, visit, null, draft.tindak_lanjut);
  const dokter = await dokterOfUser(ctx);
  // A colleague of the same poli takes the visit over by signing it.
  if (
    dokter?.aktif &&
    dokter.id !== visit.dokter_id &&
    (!visit.dokter_id || dokter.poli_ids.includes(visit.poli_id))
  )
    await assignDokter(ctx, kunjunganId, dokter.id);
  await chargeUsualKonsultasi(ctx, visit, draft);
  const signed = await CatatanModel.query(ctx.db).patchAndFetchById(draft.id, {
    status: "signed",
    penulis_id: user.id,
    penulis_nama: user.nama,
    signed_at: ctx.now(),
  });
  await appendVersi(ctx, signed, "signed");
  // Told first, so that a stage which a listener opens keeps the visit from ending and being booked.
  ctx.emit(catatanSigned, { kunjunganId, catatanId: signed.id });
  await finishTahap(ctx, kunjunganId, POLI_TAHAP);
}

export async function correctCatatan(ctx: Context, kunjunganId: string, form: CorrectionForm): Promise<void> {
  const visit = await lockOwnKunjungan(ctx, kunjunganId);
  const before = await ensureCatatan(ctx, kunjunganId);
  assertCorrectable(ctx, before);
  const corrected = await writeNote(ctx, visit, before, form);
  assertWritten(corrected);
  if (corrected.version === before.version) throw conflict("Tidak ada yang diubah.");
  await carryOutOutcome(ctx, visit, before.tindak_lanjut, corrected.tindak_lanjut);
  if (!isSameOutcome(before.tindak_lanjut, corrected.tindak_lanjut))
    await withdrawSuratOf(ctx, kunjunganId, form.alasan, BY_OUTCOME[before.tindak_lanjut.jenis] ?? []);
  await appendVersi(ctx, corrected, "corrected", form.alasan);
}

/** Adds a diagnosis to the note unless it is there. Once the note is signed this is a correction, and needs `alasan`. */
export async function addDiagnosa(
  ctx: Context,
  kunjunganId: string,
  { kode = null, nama = null }: Partial<DiagnosaLine>,
  alasan?: string | null,
): Promise<void> {
  const visit = await lockOwnKunjungan(ctx, kunjunganId);
  const catatan = await ensureCatatan(ctx, kunjunganId);
  const lines = [...catatan.diagnosa, { kode, nama }];
  const diagnosa = await snapshotDiagnosa(ctx, lines, catatan.diagnosa, await listOldCases(ctx, visit));
  if (diagnosa.length === catatan.diagnosa.length) return;
  const changed = await CatatanModel.query(ctx.db).patchAndFetchById(catatan.id, { diagnosa });
  if (catatan.status === "signed") {
    assertCorrectable(ctx, catatan);
    if (!alasan) throw invalid("alasan", "Catatan sudah ditandatangani. Isi alasan perubahan.");
    await appendVersi(ctx, changed, "corrected", alasan);
  }
  ctx.publish(rekamMedisChanged);
}

/** Corrects where a signed referral goes. A note that this user may not correct stays as it is. */
export async function redirectReferral(
  ctx: Context,
  kunjunganId: string,
  destination: { faskes_id: string; spesialis: string | null },
  alasan: string,
): Promise<void> {
  await lockOwnKunjungan(ctx, kunjunganId);
  const catatan = await ensureCatatan(ctx, kunjunganId);
  const { jenis, keterangan = null } = catatan.tindak_lanjut;
  if (jenis !== "rujuk" || !mayCorrectUntil(ctx, catatan)) return;
  const tindak_lanjut = await snapshotOutcome(ctx, {
    jenis,
    keterangan,
    tanggal: null,
    jam: null,
    ...destination,
  });
  if (isSameOutcome(catatan.tindak_lanjut, tindak_lanjut)) return;
  const corrected = await CatatanModel.query(ctx.db).patchAndFetchById(catatan.id, { tindak_lanjut });
  await withdrawSuratOf(ctx, kunjunganId, alasan, BY_OUTCOME.rujuk ?? []);
  await appendVersi(ctx, corrected, "corrected", alasan);
}

export const keepSignedVisits = listen(kunjunganCancelled, async (ctx, { kunjunganId }) => {
  if (await isSigned(ctx, kunjunganId))
    throw conflict("Catatan medis kunjungan ini sudah ditandatangani. Minta dokter menariknya dulu.");
});

export const poliLink = defineTahapLink({
  kode: POLI_TAHAP,
  action: "Periksa",
  href: (kunjunganId) => workspacePath(kunjunganId),
  permission: "rekam-medis.examine",
});
