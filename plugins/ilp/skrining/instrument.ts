import type { VitalName } from "@nadi/rekam-medis/contract";
import type { Limits } from "../ambang/limits";

export const TINGKAT = { normal: "Normal", risiko: "Berisiko", temuan: "Perlu diperiksa dokter" };
export type Tingkat = keyof typeof TINGKAT;

/** The patient on the day of the visit. */
export interface Subject {
  years: number;
  jenis_kelamin: "L" | "P";
  hamil: boolean;
}

/** A choice is stored as its index, which is also its points. */
export type Item = { label: string } & (
  { options: string[] } | { unit: string; min: number; max: number; places?: number }
);

export type Answers = Record<string, number>;

export interface Result {
  skor: number | null;
  tingkat: Tingkat;
  hasil: string;
  /** The follow-up that the result calls for. */
  anjuran: string;
}

/** A patient's latest result of each instrument. */
export type History = Partial<Record<string, { tingkat: Tingkat; jawaban: Answers }>>;

export interface Instrument<Name extends string = string> {
  nama: string;
  /** Read out before the items. */
  petunjuk?: string;
  /** Taken from the visit's vital signs. */
  vitals?: (Name & VitalName)[];
  items: Partial<Record<Name, Item>>;
  /** Whom its cut-offs hold for. Nobody else can be given it. */
  suits?(subject: Subject): boolean;
  /** Narrows or widens the clinic's target ages. */
  targets?(isTargetAge: boolean, subject: Subject, history: History): boolean;
  assess(answers: Record<Name, number>, subject: Subject, limits: Limits): Result;
}

export const yesNo = (label: string): Item => ({ label, options: ["Tidak", "Ya"] });

const resultOf =
  (tingkat: Tingkat) =>
  (
    skor: number | null,
    hasil: string,
    anjuran = "Pertahankan pola hidup sehat dan ulangi sesuai jadwal.",
  ): Result => ({
    skor,
    tingkat,
    hasil,
    anjuran,
  });

export const normal = resultOf("normal");
export const atRisk = resultOf("risiko");
export const finding = resultOf("temuan");
