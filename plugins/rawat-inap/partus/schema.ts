import { JENIS_KELAMIN } from "@nadi/pasien/contract";
import { formatNumber } from "@nadi/platform/format";
import { choice, date, decimal, id, integer, optional, text, time } from "@nadi/platform/schema";
import * as v from "valibot";
import { momentFields } from "../moment";

export const KETUBAN = { U: "Utuh", J: "Jernih", M: "Mekonium", D: "Darah", K: "Kering" } as const;
export const PLASENTA = { lengkap: "Lengkap", sisa: "Tidak lengkap", manual: "Manual" } as const;

export const PERINEUM = {
  utuh: "Utuh",
  episiotomi: "Episiotomi",
  "1": "Robekan derajat 1",
  "2": "Robekan derajat 2",
  "3": "Robekan derajat 3",
  "4": "Robekan derajat 4",
} as const;

export const CARA_LAHIR = {
  spontan: "Spontan",
  sungsang: "Spontan sungsang",
  vakum: "Vakum",
  forsep: "Forsep",
  sesar: "Bedah sesar",
} as const;

const within = (min: number, max: number) => optional(integer({ min, max }));

export const PartusForm = v.object({
  version: optional(integer()),
  gravida: integer({ min: 1, max: 20 }),
  para: integer({ max: 20 }),
  abortus: integer({ max: 20 }),
  minggu: integer({ min: 20, max: 46 }),
  mulas_tanggal: optional(date()),
  mulas_jam: optional(time()),
  ketuban_tanggal: optional(date()),
  ketuban_jam: optional(time()),
});
export type PartusForm = v.InferOutput<typeof PartusForm>;

/** The third and fourth stages. */
export const AfterbirthForm = v.object({
  version: integer(),
  ...momentFields,
  plasenta: choice(PLASENTA),
  perineum: optional(choice(PERINEUM)),
  perdarahan_ml: integer({ max: 10_000 }),
  catatan: optional(text({ max: 1000 })),
});
export type AfterbirthForm = v.InferOutput<typeof AfterbirthForm>;

export interface Partus extends Pick<PartusForm, "gravida" | "para" | "abortus" | "minggu"> {
  id: string;
  version: number;
  mulas_at: Date | null;
  ketuban_at: Date | null;
  plasenta_at: Date | null;
  plasenta: keyof typeof PLASENTA | null;
  perineum: keyof typeof PERINEUM | null;
  perdarahan_ml: number | null;
  catatan: string | null;
}

const readings = {
  djj: within(30, 240),
  ketuban: optional(choice(KETUBAN)),
  penyusupan: within(0, 3),
  pembukaan: within(0, 10),
  /** Fifths of the head above the pelvic brim. */
  penurunan: within(0, 5),
  his_kali: within(0, 10),
  his_detik: within(5, 180),
  nadi: within(20, 250),
  sistolik: within(40, 300),
  diastolik: within(20, 200),
  suhu: optional(decimal({ min: 30, max: 44, places: 1 })),
  urin_ml: within(0, 3000),
  catatan: optional(text({ max: 300 })),
};

export const ReadingForm = v.object({ ...momentFields, ...readings });
export type ReadingForm = v.InferOutput<typeof ReadingForm>;

export interface Reading extends Omit<ReadingForm, "tanggal" | "jam"> {
  id: string;
  waktu: Date;
  penulis_nama: string;
  alasan_batal: string | null;
}

export const BirthForm = v.object({
  ...momentFields,
  keadaan: choice(["hidup", "mati"]),
  jenis_kelamin: choice(["L", "P"]),
  cara: choice(CARA_LAHIR),
  berat_gram: optional(integer({ min: 300, max: 7000, outOfRange: "Isi dalam gram, antara 300 dan 7.000" })),
  panjang: optional(decimal({ min: 20, max: 65, places: 1 })),
  lingkar_kepala: optional(decimal({ min: 15, max: 50, places: 1 })),
  apgar_1: within(0, 10),
  apgar_5: within(0, 10),
  penolong_nama: text({ max: 120 }),
  /** The baby's DPJP. By default the mother's. */
  dokter_id: optional(id()),
});
export type BirthForm = v.InferOutput<typeof BirthForm>;

/** What is often known only after the wristband is needed. */
export const MeasuresForm = v.object({
  id: id(),
  ...v.pick(BirthForm, [
    "cara",
    "berat_gram",
    "panjang",
    "lingkar_kepala",
    "apgar_1",
    "apgar_5",
    "penolong_nama",
  ]).entries,
});
export type MeasuresForm = v.InferOutput<typeof MeasuresForm>;

export interface Birth extends MeasuresForm {
  kunjungan_id: string;
  waktu: Date;
  jenis_kelamin: "L" | "P";
  /** The baby's stay. Null for a stillbirth. */
  bayi_id: string | null;
  pasien_id: string | null;
  nama: string | null;
  no_rm: string | null;
  alasan_batal: string | null;
}

/** The readings from which a doctor is called. The foetal heart's two are still normal. */
export type LabourLimits = Record<"djj_min" | "djj_max" | "sistolik" | "diastolik" | "nadi", number>;

export interface Labour {
  limits: LabourLimits;
  partus: Partus | null;
  /** The earliest first, with the withdrawn ones. */
  readings: Reading[];
  births: Birth[];
}

const joined = (parts: (string | false | null)[]): string => parts.filter(Boolean).join(", ");

export const describeParity = ({ gravida, para, abortus, minggu }: Partus): string =>
  `G${gravida}P${para}A${abortus}, ${minggu} minggu`;

export function describeBirth(birth: Birth): string {
  const { bayi_id, jenis_kelamin, cara, berat_gram, panjang, lingkar_kepala, apgar_1, apgar_5 } = birth;
  return joined([
    `${JENIS_KELAMIN[jenis_kelamin]} lahir ${bayi_id ? "hidup" : "mati"}`,
    CARA_LAHIR[cara].toLowerCase(),
    berat_gram !== null && `${formatNumber(berat_gram)} g`,
    panjang && `${formatNumber(panjang)} cm`,
    lingkar_kepala && `lingkar kepala ${formatNumber(lingkar_kepala)} cm`,
    (apgar_1 ?? apgar_5) !== null && `Apgar ${apgar_1 ?? "-"}/${apgar_5 ?? "-"}`,
  ]);
}

export function describeAfterbirth({ plasenta, perineum, perdarahan_ml, catatan }: Partus): string {
  return joined([
    plasenta && `Plasenta ${PLASENTA[plasenta].toLowerCase()}`,
    perineum && `perineum: ${PERINEUM[perineum].toLowerCase()}`,
    perdarahan_ml !== null && `perdarahan ${formatNumber(perdarahan_ml)} ml`,
    catatan,
  ]);
}

/** A reading's cells, by their headings. */
export const READING_CELLS: Record<string, (reading: Reading) => string | number | null> = {
  DJJ: ({ djj }) => djj,
  Ketuban: ({ ketuban }) => ketuban && KETUBAN[ketuban],
  Penyusupan: ({ penyusupan }) => penyusupan,
  Pembukaan: ({ pembukaan }) => (pembukaan === null ? null : `${pembukaan} cm`),
  Penurunan: ({ penurunan }) => (penurunan === null ? null : `${penurunan}/5`),
  His: ({ his_kali, his_detik }) =>
    his_kali === null ? null : joined([`${his_kali}×`, his_detik !== null && `${his_detik} dtk`]),
  Nadi: ({ nadi }) => nadi,
  Tensi: ({ sistolik, diastolik }) => sistolik && `${sistolik}/${diastolik ?? "-"}`,
  Suhu: ({ suhu }) => suhu && formatNumber(suhu),
  Urin: ({ urin_ml }) => (urin_ml === null ? null : `${urin_ml} ml`),
  Catatan: ({ catatan }) => catatan,
};
