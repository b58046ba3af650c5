import { followUpPanel, type KunjunganSummary } from "@nadi/kunjungan/contract";
import { getKunjungan } from "@nadi/kunjungan/contract.server";
import type { Tarif } from "@nadi/master/contract";
import type { PlainDate } from "@nadi/platform/format";
import type { LoadedSlot } from "@nadi/platform/plugin";
import { isId } from "@nadi/platform/schema";
import { loadSlot, type Context } from "@nadi/platform/server";
import { listAdendum, type Adendum } from "../adendum/adendum.server";
import { isRestricted, openChart } from "../akses/guard.server";
import { getAlergi } from "../alergi/alergi.server";
import { getAsesmen, type Asesmen } from "../asesmen/findings.server";
import { getCatatan, mayCorrectUntil, type Catatan } from "../catatan/catatan.server";
import { listVersi, type CatatanVersi } from "../catatan/ledger.server";
import { assessmentFields, signingFields, examinationPanels, workspaceTabs, type Alergi } from "../contract";
import { formOfTab, getFilledForm, type FilledForm } from "../formulir/jawaban.server";
import { listMasalah, listOldCases, type Masalah } from "../masalah/masalah.server";
import { chartPathOf, closingDayOf } from "../perawatan/unit.server";
import { arrangeTabs, OWN_TABS, type WorkspaceTab } from "../tab/tabs.server";
import type { Templat } from "../templat/schema";
import { listTemplat } from "../templat/templat.server";
import { listTesCepat, loadTesTariffs, type TesCepat, type TesTariffs } from "../tes-cepat/tes-cepat.server";
import { pendingKonsultasi } from "../tindakan/konsultasi.server";
import { listTindakan, type Tindakan } from "../tindakan/list.server";
import { interpretVitals, type Interpretation } from "../vital/reading.server";
import { listEarlierVisits, type EarlierVisit } from "./history.server";
import { DOCTOR_TAB, NURSE_TAB, workspacePath } from "./paths";
import { getBanner, type Banner } from "./summary.server";

export interface Examination {
  tanggal: PlainDate;
  isEmergency: boolean;
  tindakan: Tindakan[];
  konsultasi: Pick<Tarif, "nama" | "harga"> | null;
  versions: CatatanVersi[];
  adendum: Adendum[];
  correctUntil: Date | null;
  oldCases: string[];
  templates: Templat[];
  panels: LoadedSlot;
  followUp: LoadedSlot;
  signing: LoadedSlot;
}

export interface WorkspaceData {
  kunjunganId: string;
  pasienId: string;
  tab: string;
  banner: Banner;
  isRestricted: boolean;
  /** Why nothing can be entered, if that is so. */
  closedBecause: string | null;
  /** Why the visit was entered afterwards from paper, if it was. */
  lateBecause: string | null;
  /** Set when another poli sent the patient here. */
  referral: { from: string; question: string | null; isAdmission: boolean } | null;
  /** The running chart, for an emergency visit or a stay. */
  chartPath: string | null;
  alergi: Alergi;
  masalah: Masalah[];
  asesmen: Asesmen;
  interpretation: Interpretation;
  tesCepat: { results: TesCepat[]; tariffs: TesTariffs | null };
  catatan: Catatan;
  history: EarlierVisit[];
  /** Those of this poli, and the open one. */
  tabs: WorkspaceTab[];
  fills: LoadedSlot;
  /** On the nurse's tab only. */
  assessment: LoadedSlot | null;
  /** On the doctor's tab only. */
  examination: Examination | null;
  /** On a form's tab only. */
  form: FilledForm | null;
}

function whyClosed(ctx: Context, visit: KunjunganSummary): string | null {
  if (visit.status === "cancelled") return `Kunjungan ini dibatalkan: ${visit.alasan_batal ?? ""}`;
  return visit.cabang_id === ctx.cabang.id
    ? null
    : "Kunjungan ini terdaftar di cabang lain, jadi hanya dapat dibaca.";
}

async function referralOf(ctx: Context, visit: KunjunganSummary): Promise<WorkspaceData["referral"]> {
  if (!visit.asal_id) return null;
  return {
    from: (await getKunjungan(ctx, visit.asal_id)).poli_nama,
    question: visit.keterangan,
    isAdmission: visit.poli_jenis === "rawat_inap",
  };
}

async function loadExamination(
  ctx: Context,
  visit: KunjunganSummary,
  catatan: Catatan,
): Promise<Examination> {
  const isOpen = whyClosed(ctx, visit) === null;
  const fee = isOpen ? await pendingKonsultasi(ctx, visit, catatan) : null;
  const props = { kunjunganId: visit.id, pasienId: visit.pasien_id };
  return {
    tanggal: await closingDayOf(ctx, visit),
    isEmergency: visit.poli_jenis === "ugd",
    adendum: catatan.hash ? await listAdendum(ctx, visit.id) : [],
    oldCases: await listOldCases(ctx, visit),
    templates: await listTemplat(ctx),
    followUp: await loadSlot(ctx, followUpPanel, props),
    signing: await loadSlot(ctx, signingFields, props),
    tindakan: await listTindakan(ctx, visit.id),
    konsultasi: fee && { nama: fee.nama, harga: fee.harga },
    versions: catatan.hash ? await listVersi(ctx, visit.id) : [],
    correctUntil: isOpen ? mayCorrectUntil(ctx, catatan) : null,
    panels: await loadSlot(ctx, examinationPanels, props),
  };
}

export async function loadWorkspace(ctx: Context, kunjunganId: string, tab: string): Promise<WorkspaceData> {
  const visit = await getKunjungan(ctx, kunjunganId);
  const pasienId = visit.pasien_id;
  await openChart(ctx, pasienId, workspacePath(kunjunganId, tab));
  const closedBecause = whyClosed(ctx, visit);
  const [asesmen, catatan] = [await getAsesmen(ctx, kunjunganId), await getCatatan(ctx, kunjunganId)];
  const fills = await loadSlot(
    ctx,
    workspaceTabs,
    { kunjunganId, pasienId },
    { isVisible: ({ name }) => name === tab },
  );
  const chosen = (await arrangeTabs(ctx, { id: visit.poli_id, jenis: visit.poli_jenis }, fills)).filter(
    ({ name, isShown }) => isShown || name === tab,
  );
  const formId = formOfTab(tab);
  const mayTest =
    !closedBecause && ctx.can("rekam-medis.assess") && OWN_TABS.some(({ name }) => name === tab);
  return {
    kunjunganId,
    pasienId,
    tab,
    banner: await getBanner(ctx, kunjunganId),
    isRestricted: await isRestricted(ctx, pasienId),
    closedBecause,
    lateBecause: visit.alasan_susulan,
    referral: await referralOf(ctx, visit),
    chartPath: chartPathOf(ctx, visit),
    alergi: await getAlergi(ctx, pasienId),
    masalah: await listMasalah(ctx, pasienId),
    asesmen,
    interpretation: await interpretVitals(ctx, visit, asesmen),
    tesCepat: {
      results: await listTesCepat(ctx, kunjunganId),
      tariffs: mayTest ? await loadTesTariffs(ctx) : null,
    },
    catatan,
    history: await listEarlierVisits(ctx, visit),
    tabs: [...OWN_TABS, ...chosen],
    fills,
    assessment: tab === NURSE_TAB ? await loadSlot(ctx, assessmentFields, { kunjunganId, pasienId }) : null,
    examination: tab === DOCTOR_TAB ? await loadExamination(ctx, visit, catatan) : null,
    form: isId(formId) ? await getFilledForm(ctx, kunjunganId, formId) : null,
  };
}
