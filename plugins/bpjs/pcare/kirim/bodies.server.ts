import { cutText } from "@nadi/platform/format";
import { conflict } from "@nadi/platform/server";
import type { Vitals } from "@nadi/rekam-medis/contract";
import { toPcareDate } from "../../client/dates";
import { mapped } from "../../pemetaan/pemetaan.server";
import { RAWAT_JALAN, STATUS_PULANG } from "../codes";
import { missingVitals, nameVitals } from "../form/extras.server";
import { ageReason, type Rujukan } from "../rujukan/schema";
import { splitSigna } from "./signa";
import type { Drug, Examination, Procedure, VisitRecord } from "./record.server";

/** What PCare knows a registration and its visit by. */
export interface Place {
  noKartu: string;
  tglDaftar: string;
  kdPoli: string;
}

export interface KunjunganBody extends Place, Record<string, unknown> {
  anamnesa: string;
  kdDiag1: string;
  kdDiag2: string | null;
  kdDiag3: string | null;
  rujukLanjut: { kdppk: string; [field: string]: unknown } | null;
  kdTacc: number;
  alasanTacc: string | null;
  terapiObat: string;
  terapiNonObat: string;
}

export interface ObatBody extends Record<string, unknown> {
  noKunjungan: string;
  kdObat: string | null;
  nmObatNonDPHO: string;
  jmlObat: number;
}

export interface TindakanBody extends Record<string, unknown> {
  noKunjungan: string;
  kdTindakan: string;
}

export const NO_TACC = -1;
const LONGEST_TEXT = 400;

const brief = (parts: (string | null | false)[]): string =>
  cutText(parts.filter(Boolean).join("; "), LONGEST_TEXT) || "-";
const whole = (reading: string | null): number => Math.round(Number(reading));

function readings(vitals: Vitals): Record<string, number> {
  return {
    sistole: whole(vitals.sistolik),
    diastole: whole(vitals.diastolik),
    beratBadan: whole(vitals.berat_badan),
    tinggiBadan: whole(vitals.tinggi_badan),
    respRate: whole(vitals.napas),
    heartRate: whole(vitals.nadi),
    lingkarPerut: whole(vitals.lingkar_perut),
  };
}

/** It is sent before the nurse has measured, so its readings may be 0. */
export function pendaftaranBody(record: VisitRecord, place: Place, kdProviderPeserta: string | null): Place {
  const { keluhan, visit, vitals } = record;
  const rest = {
    kdProviderPeserta,
    keluhan: brief([keluhan]),
    kunjSakit: !visit.kegiatan_sehat,
    rujukBalik: 0,
    kdTkp: RAWAT_JALAN,
  };
  return { ...place, ...rest, ...readings(vitals) };
}

export function rujukLanjut(rujukan: Rujukan | null, note?: string): KunjunganBody["rujukLanjut"] {
  if (!rujukan?.kdppk || !rujukan.tanggal) return null;
  const { kdppk, tanggal, khusus, subspesialis, sarana } = rujukan;
  return {
    kdppk,
    tglEstRujuk: toPcareDate(tanggal),
    subSpesialis: khusus ? null : { kdSubSpesialis1: subspesialis, kdSarana: sarana },
    khusus: khusus ? { kdKhusus: khusus, kdSubSpesialis: subspesialis, catatan: note ?? "-" } : null,
  };
}

function statusPulang({ tindak_lanjut, internal }: Examination): string {
  if (tindak_lanjut.jenis === "meninggal") return STATUS_PULANG.meninggal;
  if (tindak_lanjut.jenis === "rujuk") return STATUS_PULANG.rujuk;
  return internal ? STATUS_PULANG.rujukInternal : STATUS_PULANG.berobatJalan;
}

/** Refuses with everything that is missing at once. */
export function kunjunganBody(record: VisitRecord, examination: Examination, place: Place): KunjunganBody {
  const { visit, vitals, keluhan } = record;
  const { kesadaran, prognosa, tindak_lanjut, internal, alergi, diagnosa } = examination;
  const kdStatusPulang = statusPulang(examination);
  const rujukan = kdStatusPulang === STATUS_PULANG.rujuk ? examination.rujukan : null;
  const referral = rujukLanjut(rujukan, tindak_lanjut.keterangan);
  const [kdDiag1, ...secondary] = diagnosa;
  const missing = [
    ...nameVitals(missingVitals(vitals)),
    !kesadaran && "kesadaran",
    !prognosa && "prognosis",
    !kdDiag1 && "kode ICD-10 diagnosis utama",
    !visit.dokter_id && "dokter",
    kdStatusPulang === STATUS_PULANG.rujuk && !referral && "tujuan rujukan dari daftar BPJS",
  ].filter(Boolean);
  if (missing.length > 0 || !kdDiag1) throw conflict(`PCare masih meminta: ${missing.join(", ")}.`);
  const [kdDiag2 = null, kdDiag3 = null] = secondary.filter(Boolean);
  const tacc = rujukan?.tacc;
  return {
    ...{ ...place, ...readings(vitals), kdStatusPulang, kdDiag1, kdDiag2, kdDiag3 },
    keluhan: brief([keluhan ?? examination.subjektif]),
    anamnesa: brief([
      alergi.length > 0 && `Alergi: ${alergi.map(({ nama }) => nama).join(", ")}`,
      examination.subjektif ?? keluhan,
    ]),
    kdSadar: kesadaran,
    suhu: Number(vitals.suhu).toFixed(1).replace(".", ","),
    tglPulang: place.tglDaftar,
    kdDokter: mapped(examination.dokter, visit.dokter_nama ?? "Dokter").kode,
    kdPoliRujukInternal:
      internal && kdStatusPulang === STATUS_PULANG.rujukInternal
        ? mapped(internal.poli, internal.nama).kode
        : null,
    rujukLanjut: referral,
    kdTacc: tacc ? Number(tacc) : NO_TACC,
    alasanTacc:
      tacc === "2" ? ageReason(visit.tgl_lahir, visit.tanggal) : ((tacc && rujukan.alasan_tacc) ?? null),
    kdPrognosa: prognosa,
    terapiObat: brief(examination.drugs.map(({ nama, signa }) => `${nama} ${signa}`)),
    terapiNonObat: brief(examination.procedures.map(({ nama }) => nama)),
    bmhp: "-",
  };
}

/** A racikan and a drug without a code go by name, as outside the DPHO. */
export function obatBody(drug: Drug, noKunjungan: string): ObatBody {
  return {
    ...{ kdObatSK: 0, noKunjungan, racikan: drug.is_racikan, kdRacikan: null, ...splitSigna(drug) },
    obatDPHO: drug.kode !== null,
    kdObat: drug.kode,
    jmlObat: Math.ceil(Number(drug.qty)),
    jmlPermintaan: Math.ceil(Number(drug.qty_resep)),
    nmObatNonDPHO: drug.kode ? "-" : drug.nama,
  };
}

export function tindakanBody(
  { biaya, keterangan, hasil }: Procedure,
  kdTindakan: string,
  noKunjungan: string,
): TindakanBody {
  return {
    kdTindakanSK: 0,
    noKunjungan,
    kdTindakan,
    biaya,
    keterangan: keterangan ? cutText(keterangan, LONGEST_TEXT) : null,
    hasil: Number(hasil),
  };
}
