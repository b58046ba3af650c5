import type { Karyawan } from "@nadi/master/contract";
import { defineEvent, defineSlot } from "@nadi/platform/plugin";

import type { Tingkat } from "./observasi/news2";
import type { TindakLanjut } from "./tindak-lanjut/schema";

export { TINDAK_LANJUT, type TindakLanjut } from "./tindak-lanjut/schema";
export { vitalFields, VITALS, type VitalName, type Vitals } from "./asesmen/schema";
export type { Cppt } from "./cppt/schema";
export { ObservasiBadge, ObservasiDue } from "./observasi/badges";
export { describeReadings, describeScore } from "./observasi/describe";
export { ESCALATE_FROM } from "./observasi/news2";
export { observasiFields, type Observasi, type ObservasiStatus } from "./observasi/schema";
export { ObservasiFields } from "./observasi/observasi-fields";
export { Moment, WhenFields } from "./perawatan/entry-parts";
export { entryFields } from "./perawatan/schema";
export { CareChart } from "./perawatan/care-chart";
export { recordEdited, rekamMedisChanged } from "./topic";
export { DASAR, ReleaseForm } from "./akses/schema";

export interface WorkspaceProps {
  kunjunganId: string;
  pasienId: string;
}

/** A tab of the workspace. The fill's `name` is the `:tab` of its address. */
export const workspaceTabs = defineSlot<WorkspaceProps>("rekam-medis.workspaceTabs");

export interface CareTabProps extends WorkspaceProps {
  /** From the address, for a tab whose list grows with the stay. */
  list?: { page: number; filter: string | null };
}

/** A tab of the running chart of an emergency visit or a stay. The fill's `name` is the `?tab=` of its address. */
export const careTabs = defineSlot<CareTabProps>("rekam-medis.careTabs");

/** Below the diagnoses and procedures of the doctor's tab, outside any form. */
export const examinationPanels = defineSlot<WorkspaceProps>("rekam-medis.examinationPanels");

/** Fields in the nurse's form, saved after the findings. */
export const assessmentFields = defineSlot<WorkspaceProps, WorkspaceProps>("rekam-medis.assessmentFields");

/** What the browser adds to the props of `signingFields`. */
export interface OutcomeProps {
  outcome?: TindakLanjut["jenis"];
  /** Fills in the referral's destination, so that it is chosen once. */
  onDestination?: (faskes: { id: string; nama: string }, spesialis: string) => void;
}

/**
 * Fields in the outcome step, saved just before the note is signed or corrected. A fill may call
 * `continueAt` with the screen that should follow.
 */
export const signingFields = defineSlot<
  WorkspaceProps & OutcomeProps,
  WorkspaceProps & { continueAt: (path: string) => void }
>("rekam-medis.signingFields");

/** The first signature of a visit's note. A listener may refuse it. A correction does not repeat it. */
export const catatanSigned = defineEvent<{ kunjunganId: string; catatanId: string }>(
  "rekam-medis.catatanSigned",
);

/** A signed note was withdrawn, and the patient is back with the doctor. A listener may refuse it. */
export const catatanReopened = defineEvent<{ kunjunganId: string; catatanId: string; alasan: string }>(
  "rekam-medis.catatanReopened",
);

/** A note, signed or not, was on the wrong patient. A listener cancels what was ordered with it and is still open. */
export const catatanDetached = defineEvent<{ kunjunganId: string; alasan: string }>(
  "rekam-medis.catatanDetached",
);

/** A signed note was corrected or given an addendum. */
export const catatanAmended = defineEvent<{ kunjunganId: string; catatanId: string }>(
  "rekam-medis.catatanAmended",
);

/** A procedure was taken off a visit, by whatever screen. A listener may refuse it. */
export const tindakanRemoved = defineEvent<{ kunjunganId: string; tindakanId: string; alasan: string }>(
  "rekam-medis.tindakanRemoved",
);

export const alergiChanged = defineEvent<{ pasienId: string }>("rekam-medis.alergiChanged");

export const cpptWritten = defineEvent<{
  kunjunganId: string;
  cpptId: string;
  /** When it happened, which for a late entry is not now. */
  waktu: Date;
  userId: string;
  karyawanId: string | null;
  /** Set when the author is a doctor. */
  dokterId: string | null;
  profesi: Karyawan["profesi"];
  /** The author took down another doctor's order. */
  isVerbalOrder: boolean;
}>("rekam-medis.cpptWritten");

/** Its author struck it through. A listener may refuse it. */
export const cpptRetracted = defineEvent<{ kunjunganId: string; cpptId: string; alasan: string }>(
  "rekam-medis.cpptRetracted",
);

export const observasiRecorded = defineEvent<{
  kunjunganId: string;
  observasiId: string;
  news2: number | null;
  tingkat: Tingkat;
}>("rekam-medis.observasiRecorded");

/** What the kit's `PatientBanner` and `AllergyBadge` take. */
export type AllergyState =
  { state: "known"; names: string[] } | { state: "none" | "unrecorded" | "unavailable" };

/** An allergy to a substance (`zat_id`), to a drug group (`golongan`), or in free text (neither). */
export interface AlergiItem {
  id: string;
  zat_id: string | null;
  golongan: string | null;
  nama: string;
  reaksi: string | null;
  /** Imported free text. It warns at every prescription until someone codes it. */
  perlu_kode?: boolean;
}

export type Alergi = AllergyState & { names: string[]; items: AlergiItem[] };

export interface Drug {
  id: string;
  /** When given, free-text allergies are also looked for in the product's name. */
  nama?: string;
  zat: { id: string; nama: string; golongan: string[] }[];
}

export interface AllergyConflict {
  /** The drug's. */
  id: string;
  message: string;
}

export interface Diagnosa {
  /** Null for a diagnosis in words, which is coded later. */
  kode: string | null;
  nama: string;
  nama_en: string | null;
  jenis: "primary" | "secondary";
  /** The first visit of an illness, or a later one. */
  kasus: "baru" | "lama";
}

export interface ClinicalSummary {
  isSigned: boolean;
  keluhan: string | null;
  /** In kg, as a machine decimal. */
  berat_badan: string | null;
  /** The primary one first. */
  diagnosa: Diagnosa[];
  tindak_lanjut: TindakLanjut;
}

/** One line of a patient's timeline, and of the whole record's PDF. */
export interface TimelineEntry {
  /** With it, the entry is shown under that visit. */
  kunjunganId?: string | null;
  waktu: Date;
  /** Its kind in a word or two, such as `Resep` or `Skrining`. The timeline filters by it. */
  kategori: string;
  judul: string;
  /** Plain text; line breaks are kept. */
  isi?: string | null;
  href?: string | null;
  penulis_nama?: string | null;
  alasan_batal?: string | null;
  /** Part of the daily charting, which a summary or referral letter leaves out. */
  isRoutine?: boolean;
  /** What such a letter says in place of an `isi` that grows by the day. */
  ringkasan?: string;
}

export const GROWTH_INDICATORS = {
  bb_u: "BB/U",
  tb_u: "TB/U",
  bb_tb: "BB/TB",
  imt_u: "IMT/U",
  lk_u: "LK/U",
} as const;

export type GrowthIndicator = keyof typeof GROWTH_INDICATORS;

export interface GrowthScore {
  z: number;
  /** In words, such as `Pendek` or `Gizi baik`. */
  kategori: string;
  isNormal: boolean;
}
export { workspacePath } from "./workspace/paths";
