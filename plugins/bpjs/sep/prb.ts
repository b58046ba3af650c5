/** The back-referral programme's (PRB) form, which a control letter can carry. */
import { decimal, optional } from "@nadi/platform/schema";
import * as v from "valibot";

export const PENYAKIT_PRB = {
  "01": "Diabetes melitus",
  "02": "Hipertensi",
  "03": "Asma",
  "04": "Penyakit jantung",
  "05": "PPOK",
  "06": "Skizofrenia",
  "07": "Stroke",
  "08": "Epilepsi",
  "09": "Lupus (SLE)",
} as const;

interface Reading {
  label: string;
  /** The diseases for which it is asked. */
  of: (keyof typeof PENYAKIT_PRB)[];
  /** Without one, it is 1 for yes and 0 for no. */
  range?: [number, number];
}

/** By VClaim's names. */
export const READINGS: Record<string, Reading> = {
  HBA1C: { label: "HbA1c (%)", of: ["01"], range: [0.1, 15] },
  GDP: { label: "Gula darah puasa (mg/dL)", of: ["01", "07"], range: [10, 500] },
  GD2JPP: { label: "Gula darah 2 jam PP (mg/dL)", of: ["01"], range: [10, 500] },
  eGFR: { label: "eGFR", of: ["01", "02"], range: [5, 150] },
  TD_Sistolik: { label: "Sistolik (mmHg)", of: ["01", "07"], range: [20, 200] },
  TD_Diastolik: { label: "Diastolik (mmHg)", of: ["01", "07"], range: [20, 200] },
  LDL: { label: "LDL (mg/dL)", of: ["01", "07"], range: [20, 500] },
  Rata_TD_Sistolik: { label: "Rata-rata sistolik (mmHg)", of: ["02", "04"], range: [20, 200] },
  Rata_TD_Diastolik: { label: "Rata-rata diastolik (mmHg)", of: ["02", "04"], range: [20, 200] },
  JantungKoroner: { label: "Jantung koroner", of: ["02"] },
  Stroke: { label: "Stroke", of: ["02"] },
  VaskularPerifer: { label: "Penyakit vaskular perifer", of: ["02"] },
  Aritmia: { label: "Aritmia", of: ["02", "04"] },
  AtrialFibrilasi: { label: "Fibrilasi atrium", of: ["02"] },
  NadiIstirahat: { label: "Nadi istirahat (x/menit)", of: ["04"], range: [20, 200] },
  SesakNapas3Bulan: { label: "Sesak napas dalam 3 bulan", of: ["04"] },
  NyeriDada3Bulan: { label: "Nyeri dada dalam 3 bulan", of: ["04"] },
  SesakNapasAktivitas: { label: "Sesak napas saat aktivitas", of: ["04"] },
  NyeriDadaAktivitas: { label: "Nyeri dada saat aktivitas", of: ["04"] },
  Terkontrol: { label: "Terkontrol", of: ["03"] },
  Gejala2xMinggu: { label: "Gejala 2 kali seminggu", of: ["03"] },
  BangunMalam: { label: "Terbangun malam", of: ["03"] },
  KeterbatasanFisik: { label: "Keterbatasan fisik", of: ["03"] },
  FungsiParu: { label: "Fungsi paru", of: ["03"], range: [0, 100] },
  SkorMMRC: { label: "Skor mMRC", of: ["05"], range: [0, 40] },
  Eksaserbasi1Tahun: { label: "Eksaserbasi dalam 1 tahun", of: ["05"] },
  MampuAktivitas: { label: "Mampu beraktivitas", of: ["05"] },
  Epileptik6Bulan: { label: "Bangkitan dalam 6 bulan", of: ["08"] },
  EfekSampingOAB: { label: "Efek samping obat antibangkitan", of: ["08"] },
  HamilMenyusui: { label: "Hamil atau menyusui", of: ["08"] },
  Remisi: { label: "Remisi", of: ["06"], range: [0, 100] },
  TerapiRumatan: { label: "Terapi rumatan", of: ["06"] },
  Usia: { label: "Usia (tahun)", of: ["06"], range: [1, 100] },
  AsamUrat: { label: "Asam urat (mg/dL)", of: ["07"], range: [0.1, 20] },
  RemisiSLE: { label: "Remisi", of: ["09"], range: [0, 100] },
  Hamil: { label: "Hamil", of: ["09"] },
};
export const READING_NAMES = Object.keys(READINGS);

export const readingsFor = (penyakit: string | null): string[] =>
  READING_NAMES.filter((name) => READINGS[name]?.of.some((code) => code === penyakit));

export type Readings = Partial<Record<string, number | null>>;

const fieldOf = ({ range }: Reading): v.GenericSchema<unknown, number> =>
  v.pipe(
    decimal(range ? { min: range[0], max: range[1], places: 2 } : { max: 1, places: 0 }),
    v.transform(Number),
  );

export const ReadingsForm: v.GenericSchema<unknown, Readings> = v.optional(
  v.object(
    Object.fromEntries(Object.entries(READINGS).map(([name, reading]) => [name, optional(fieldOf(reading))])),
  ),
  {},
);
