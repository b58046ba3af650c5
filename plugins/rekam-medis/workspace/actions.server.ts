import { followUpPanel, type KunjunganSummary } from "@nadi/kunjungan/contract";
import { id, integer, optional, text } from "@nadi/platform/schema";
import { saveSlot, screenAction, type Context, type RequestArgs } from "@nadi/platform/server";
import * as v from "valibot";
import { requestAdendum } from "../adendum/adendum.server";
import { decideAdendumForm } from "../adendum/decide.server";
import { alergiForms } from "../alergi/forms.server";
import { saveAsesmen } from "../asesmen/asesmen.server";
import { AsesmenForm } from "../asesmen/schema";
import { AdendumForm, CatatanForm, CorrectionForm, DraftForm, MoveForm, Reason } from "../catatan/schema";
import { correctCatatan, saveDraft, signCatatan } from "../catatan/signing.server";
import { moveCatatan, withdrawCatatan } from "../catatan/undo.server";
import { assessmentFields, signingFields } from "../contract";
import { retractJawaban, saveJawaban } from "../formulir/jawaban.server";
import { addMasalah, resolveMasalah } from "../masalah/masalah.server";
import { chartPathOf } from "../perawatan/unit.server";
import { TemplatForm } from "../templat/schema";
import { deleteTemplat, saveTemplat } from "../templat/templat.server";
import { TesCepatForm } from "../tes-cepat/schema";
import { recordTesCepat, retractTesCepat } from "../tes-cepat/tes-cepat.server";
import { AddTindakan, EditTindakan, RemoveTindakan } from "../tindakan/schema";
import { editTindakan, recordTindakan, removeTindakan, waiveKonsultasi } from "../tindakan/tindakan.server";
import { onVisit, Retraction } from "./on-visit.server";
import { NURSE_LIST_PATH, POLI_LIST_PATH, workspacePath } from "./paths";

async function saveFollowUp(
  ctx: Context,
  visit: KunjunganSummary,
  { tindak_lanjut }: CatatanForm,
  args: RequestArgs,
): Promise<void> {
  const tanggal = tindak_lanjut?.jenis === "kontrol" && tindak_lanjut.tanggal;
  if (tanggal)
    await saveSlot(ctx, followUpPanel, { kunjunganId: visit.id, pasienId: visit.pasien_id, tanggal }, args);
}

/** Gives the screen that a fill wants next, if any. */
async function saveSigningFields(
  ctx: Context,
  visit: KunjunganSummary,
  args: RequestArgs,
): Promise<string | undefined> {
  let next: string | undefined;
  const continueAt = (path: string): void => void (next = path);
  await saveSlot(ctx, signingFields, { kunjunganId: visit.id, pasienId: visit.pasien_id, continueAt }, args);
  return next;
}

/** To the letter that the outcome calls for, or else to the next patient. */
function afterSigning(
  ctx: Context,
  visit: KunjunganSummary,
  { tindak_lanjut }: CatatanForm,
): string | undefined {
  if (tindak_lanjut?.jenis === "rujuk" || tindak_lanjut?.jenis === "meninggal")
    return workspacePath(visit.id, "surat");
  if (visit.tanpa_antrean) return chartPathOf(ctx, visit) ?? undefined;
  return ctx.can("kunjungan.poli") ? `${POLI_LIST_PATH}?poli=${visit.poli_id}` : undefined;
}

const Submission = v.object({
  formulir_id: id(),
  versi_id: id(),
  sebelumnya: integer(),
  alasan: optional(text({ max: 500 })),
});

export const workspaceAction = screenAction({
  assess: onVisit("rekam-medis.assess", AsesmenForm, async (ctx, visit, input, args) => {
    await saveAsesmen(ctx, visit.id, input);
    await saveSlot(ctx, assessmentFields, { kunjunganId: visit.id, pasienId: visit.pasien_id }, args);
    // A doctor who takes the vital signs goes on with the same patient.
    const redirect =
      ctx.can("rekam-medis.examine") || visit.tanpa_antrean ? workspacePath(visit.id) : NURSE_LIST_PATH;
    return { message: `Asesmen ${visit.nama} tersimpan.`, redirect };
  }),
  ...alergiForms,
  draft: onVisit("rekam-medis.examine", DraftForm, (ctx, visit, input) => saveDraft(ctx, visit.id, input)),
  sign: onVisit("rekam-medis.examine", CatatanForm, async (ctx, visit, input, args) => {
    const next = await saveSigningFields(ctx, visit, args);
    await signCatatan(ctx, visit.id, input);
    await saveFollowUp(ctx, visit, input, args);
    return {
      message: `Catatan ${visit.nama} ditandatangani.`,
      redirect: next ?? afterSigning(ctx, visit, input),
    };
  }),
  correct: onVisit("rekam-medis.correct", CorrectionForm, async (ctx, visit, input, args) => {
    const redirect = await saveSigningFields(ctx, visit, args);
    await correctCatatan(ctx, visit.id, input);
    await saveFollowUp(ctx, visit, input, args);
    return { message: "Koreksi ditandatangani.", redirect };
  }),
  withdraw: onVisit("rekam-medis.correct", Reason, async (ctx, visit, { alasan }) => {
    await withdrawCatatan(ctx, visit.id, alasan);
    return { message: `${visit.nama} kembali ke antrean poli.` };
  }),
  move: onVisit("rekam-medis.examine", MoveForm, async (ctx, visit, { tujuan_id, alasan }) => {
    await moveCatatan(ctx, visit.id, tujuan_id, alasan);
    const redirect = tujuan_id ? workspacePath(tujuan_id) : `${POLI_LIST_PATH}?poli=${visit.poli_id}`;
    return { message: `Catatan dilepas dari ${visit.nama}.`, redirect };
  }),
  requestAdendum: onVisit("rekam-medis.correct", AdendumForm, async (ctx, visit, input) => {
    await requestAdendum(ctx, visit.id, input);
    return { message: "Adendum diajukan." };
  }),
  decideAdendum: decideAdendumForm,
  saveTemplat: onVisit("rekam-medis.examine", TemplatForm, async (ctx, _visit, input) => {
    await saveTemplat(ctx, input);
    return { message: `Templat ${input.nama} disimpan.` };
  }),
  deleteTemplat: onVisit("rekam-medis.examine", v.object({ id: id() }), (ctx, _visit, input) =>
    deleteTemplat(ctx, input.id),
  ),
  addMasalah: onVisit(
    "rekam-medis.examine",
    v.object({ kode: optional(text()), nama: text({ max: 400 }) }),
    (ctx, visit, input) => addMasalah(ctx, visit.pasien_id, input),
  ),
  resolveMasalah: onVisit("rekam-medis.examine", v.object({ id: text({ max: 400 }) }), (ctx, visit, input) =>
    resolveMasalah(ctx, visit.pasien_id, input.id),
  ),
  recordTes: onVisit("rekam-medis.assess", TesCepatForm, (ctx, visit, input) =>
    recordTesCepat(ctx, visit.id, input),
  ),
  retractTes: onVisit("rekam-medis.assess", Retraction, (ctx, visit, input) =>
    retractTesCepat(ctx, visit.id, input.id, input.alasan),
  ),
  answer: onVisit("rekam-medis.assess", Submission, async (ctx, visit, input, { body }) => {
    await saveJawaban(ctx, visit.id, input, body);
    return { message: "Formulir tersimpan." };
  }),
  retractAnswer: onVisit("rekam-medis.assess", Retraction, (ctx, visit, input) =>
    retractJawaban(ctx, visit.id, input.id, input.alasan),
  ),
  editTindakan: onVisit("rekam-medis.tindakan", EditTindakan, (ctx, visit, input) =>
    editTindakan(ctx, visit.id, input.id, {
      ...input,
      pelaksana: input.pelaksana.map((person) => person.id),
    }),
  ),
  addTindakan: onVisit("rekam-medis.tindakan", AddTindakan, async (ctx, visit, input) => {
    await recordTindakan(ctx, visit.id, { tarifId: input.tarif_id, alasan: input.alasan });
  }),
  removeTindakan: onVisit("rekam-medis.tindakan", RemoveTindakan, (ctx, visit, input) =>
    removeTindakan(ctx, visit.id, input.id, input.alasan),
  ),
  waiveKonsultasi: onVisit("rekam-medis.tindakan", v.object({}), (ctx, visit) =>
    waiveKonsultasi(ctx, visit.id),
  ),
});
