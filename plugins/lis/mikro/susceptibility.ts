import { parseNumber } from "@nadi/platform/format";

export const METODE = { zona: "Zona (mm)", mic: "MIC (µg/mL)" } as const;
export type Metode = keyof typeof METODE;

export const STANDAR = ["CLSI", "EUCAST"] as const;
export type Standar = (typeof STANDAR)[number];

export const SIR = { S: "Sensitif", I: "Intermediet", R: "Resisten" } as const;
export type Sir = keyof typeof SIR;

/** `s` and `r` as the standard prints them: CLSI's R limit is itself resistant, and EUCAST's is not. */
export interface Breakpoint {
  kelompok: string;
  metode: Metode;
  standar: Standar;
  tahun: number;
  s: number;
  r: number;
}

export interface Drug {
  id: string;
  kelas: string;
  breakpoint: Breakpoint[];
}

/** An organism's group, and its expert rules. */
export interface Species {
  kelompok: string;
  /** Antibiotics that never work on it, whatever is measured. */
  resisten: string[];
  /** Resistance to this one earns the `penanda`, and resistance to every antibiotic of `kelas_resisten`. */
  pemicu_id: string | null;
  penanda: string | null;
  kelas_resisten: string[];
}

export interface Edition {
  standar: Standar;
  /** Breakpoints of later years are not in force yet. */
  tahun: number;
}

export interface Measurement {
  sign: "" | "≤" | "≥" | ">";
  value: number;
}

/** A zone is whole millimetres from 6, the disc itself. A MIC may lie off the tested scale: `<=0,25`, `>32`. */
export function parseMeasurement(metode: Metode, typed: string): Measurement | null {
  const [, mark = "", rest = ""] = /^([<>]=?|[≤≥])?(.*)$/s.exec(typed.trim()) ?? [];
  const value = Number(parseNumber(rest) ?? NaN);
  if (metode === "zona")
    return !mark && Number.isInteger(value) && value >= 6 && value <= 70 ? { sign: "", value } : null;
  const sign = mark === ">" || mark === "" ? mark : /[<≤]/.test(mark) ? "≤" : "≥";
  return value > 0 && value <= 4096 ? { sign, value } : null;
}

export function findBreakpoint(
  drug: Drug,
  kelompok: string,
  metode: Metode,
  edition: Edition,
): Breakpoint | undefined {
  return drug.breakpoint
    .filter((each) => each.kelompok === kelompok && each.metode === metode)
    .filter((each) => each.standar === edition.standar && each.tahun <= edition.tahun)
    .sort((a, b) => b.tahun - a.tahun)[0];
}

/** Tables print the dilution 0,125 as 0,12, so MICs that close are the same. */
const ROUNDING = 1.05;

/** Null for a MIC off the scale that could fall on either side. */
export function readBreakpoint(
  { metode, standar, s, r }: Breakpoint,
  { sign, value }: Measurement,
): Sir | null {
  if (metode === "zona")
    return value >= s ? "S" : value < r || (value === r && standar === "CLSI") ? "R" : "I";
  // Dilutions double, and a MIC between two counts as the higher.
  const lastNotResistant = standar === "CLSI" ? r / 2 : r;
  const least = sign === ">" ? value * 2 : value;
  const sir = least <= s * ROUNDING ? "S" : least > lastNotResistant * ROUNDING ? "R" : "I";
  if (!sign) return sir;
  return sir === (sign === "≤" ? "S" : "R") ? sir : null;
}

export interface Test {
  drug: Drug;
  metode: Metode;
  nilai: string;
  /** The analyst's own reading, which counts only where the breakpoints give none. */
  manual: Sir | null;
}

export interface Judged {
  sir: Sir | null;
  /** What decided it. */
  dasar: string;
}

function byBreakpoint(species: Species, { drug, metode, nilai, manual }: Test, edition: Edition): Judged {
  const breakpoint = findBreakpoint(drug, species.kelompok, metode, edition);
  const measurement = parseMeasurement(metode, nilai);
  const sir = breakpoint && measurement && readBreakpoint(breakpoint, measurement);
  return sir ? { sir, dasar: `${breakpoint.standar} ${breakpoint.tahun}` } : { sir: manual, dasar: "Manual" };
}

/** An isolate's S, I and R: from the breakpoints, and then the expert rules. */
export function judgeIsolate(
  species: Species,
  tests: readonly Test[],
  edition: Edition,
): { penanda: string | null; results: Judged[] } {
  const measured = tests.map((test) => ({ drug: test.drug, ...byBreakpoint(species, test, edition) }));
  const isMarked = measured.some(({ drug, sir }) => drug.id === species.pemicu_id && sir === "R");
  const penanda = isMarked ? species.penanda : null;
  const results = measured.map(({ drug, sir, dasar }): Judged => {
    if (species.resisten.includes(drug.id)) return { sir: "R", dasar: "Resisten alami" };
    const isOverruled = penanda && sir !== "R" && species.kelas_resisten.includes(drug.kelas);
    return isOverruled ? { sir: "R", dasar: penanda } : { sir, dasar };
  });
  return { penanda, results };
}
