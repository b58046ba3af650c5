import { addDays, daysBetween, formatDate, type PlainDate } from "@nadi/platform/format";
import type { Referral, SepForm } from "./schema";

export const REFERRAL_DAYS = 90;
const EYE_POLI = "MAT";
const BACKDATE_DAYS = { outpatient: 1, inpatient: 3 };

/** What BPJS said. During an outage there is none, and BPJS checks these itself when the SEP arrives. */
export interface RemoteFacts {
  inactive: string | null;
  coveredSince: PlainDate | null;
  kelas: string;
  referral: Referral | null;
  /** How many SEPs the referral has had. */
  uses: number;
  openStay: string | null;
  needsFingerprint: boolean;
}

export interface SepFacts {
  tanggal: PlainDate;
  today: PlainDate;
  isStay: boolean;
  isEmergency: boolean;
  poli: string;
  mayBackdate: boolean;
  /** An SPRI that is saved here goes to BPJS first, so its number need not be known yet. */
  hasSpri: boolean;
  /** BPJS has it already, so only what can be changed is checked. */
  isIssued: boolean;
  remote: RemoteFacts | null;
}

/** A field, or null for the whole form, and what is wrong with it. */
export type Problem = [keyof SepForm | null, string];

function* basisProblems(
  form: SepForm,
  { tanggal, isStay, isEmergency, hasSpri, poli, remote }: SepFacts,
): Generator<Problem, void, void> {
  if (isStay && !form.no_surat && !hasSpri)
    yield ["no_surat", "Rawat inap memerlukan SPRI. Buat dahulu di halaman ini."];
  if (isStay || isEmergency) return;
  if (!form.no_rujukan) return yield ["no_rujukan", "Rawat jalan memerlukan rujukan."];
  const issued = remote?.referral?.tanggal ?? form.tgl_rujukan;
  if (!issued) yield ["tgl_rujukan", "Wajib diisi"];
  else if (issued > tanggal) yield ["tgl_rujukan", "Tanggal rujukan ini setelah tanggal SEP."];
  else if (daysBetween(issued, tanggal) > REFERRAL_DAYS)
    yield [
      "no_rujukan",
      `Rujukan ini habis pada ${formatDate(addDays(issued, REFERRAL_DAYS))}. Minta rujukan baru.`,
    ];
  if (!form.ppk_rujukan) yield ["ppk_rujukan", "Wajib diisi"];
  // A control visit after a stay names that stay's SEP, which is no referral.
  if (!remote || form.no_surat) return;
  if (!remote.referral) yield ["no_rujukan", "BPJS tidak mengenal rujukan ini untuk peserta ini."];
  else if (remote.uses === 0 && remote.referral.poli.kode !== poli)
    yield ["no_rujukan", `Kunjungan pertama harus ke poli rujukannya, ${remote.referral.poli.nama}.`];
  else if (remote.uses > 0 && !form.asesmen)
    yield ["no_surat", "Rujukan ini sudah pernah dipakai. Isi surat kontrol, atau pilih alasan kunjungan."];
}

function* dayProblems({ tanggal, today, isStay, mayBackdate, remote }: SepFacts): Generator<Problem> {
  if (tanggal > today) yield [null, "Tanggal SEP belum tiba."];
  if (daysBetween(tanggal, today) > BACKDATE_DAYS[isStay ? "inpatient" : "outpatient"] && !mayBackdate)
    yield [null, "Tanggal SEP sudah lewat. Ajukan SEP mundur tanggal, lalu tunggu persetujuan BPJS."];
  if (remote?.inactive) yield [null, `Peserta tidak aktif: ${remote.inactive}.`];
  if (remote?.coveredSince && tanggal < remote.coveredSince)
    yield [null, `Kepesertaan baru mulai ${formatDate(remote.coveredSince)}.`];
  if (remote?.openStay) yield [null, `Rawat inap dengan SEP ${remote.openStay} belum dipulangkan di BPJS.`];
  if (remote?.needsFingerprint)
    yield [null, "Poli ini memerlukan sidik jari. Rekam di aplikasi BPJS, atau ajukan pembebasannya."];
}

function* detailProblems(form: SepForm, { tanggal, poli, remote }: SepFacts): Generator<Problem> {
  if (form.katarak && poli !== EYE_POLI) yield ["katarak", "Operasi katarak hanya untuk poli mata."];
  if (form.tujuan === "1" && !form.prosedur) yield ["prosedur", "Wajib dipilih"];
  if (form.tujuan === "1" && !form.penunjang) yield ["penunjang", "Wajib dipilih"];
  if (form.tujuan === "2" && !form.asesmen) yield ["asesmen", "Wajib dipilih"];
  if (form.kelas_naik && !form.pembiayaan) yield ["pembiayaan", "Pilih siapa yang membayar selisihnya."];
  if (form.kelas_naik && remote?.kelas === "3")
    yield ["kelas_naik", "Peserta kelas 3 tidak dapat naik kelas."];
  if (form.kelas_naik === "3" && remote?.kelas === "1")
    yield ["kelas_naik", "Hak peserta ini sudah kelas 1."];
  if (form.laka === "0") return;
  if (!form.tgl_kejadian) yield ["tgl_kejadian", "Wajib diisi"];
  else if (form.tgl_kejadian > tanggal) yield ["tgl_kejadian", "Tanggal kejadian ini setelah tanggal SEP."];
  for (const name of ["propinsi", "kabupaten", "kecamatan"] as const)
    if (!form[name]) yield [name, "Wajib dipilih"];
  if (form.no_lp && form.no_lp.length < 5) yield ["no_lp", "Paling sedikit 5 karakter."];
}

/** The refusals in BPJS's acceptance checklist. */
export function checkSep(form: SepForm, facts: SepFacts): Problem[] {
  const ofNew = facts.isIssued ? [] : [...dayProblems(facts), ...basisProblems(form, facts)];
  return [...ofNew, ...detailProblems(form, facts)];
}

/** VClaim names a class in words: KELAS I, II or III. */
export function kelasOf(words: string | null | undefined): "1" | "2" | "3" {
  const last = words?.trim().split(" ").at(-1)?.toUpperCase() ?? "";
  return ({ I: "1", II: "2", "1": "1", "2": "2" } as const)[last] ?? "3";
}
