import { Big, sum, type Decimal } from "@nadi/platform/format";

export const RULES = {
  "1-2s": "Satu nilai di luar 2 SD",
  "1-3s": "Satu nilai di luar 3 SD",
  "2-2s": "Dua nilai berturut-turut di luar 2 SD, di sisi yang sama",
  "R-4s": "Dua nilai berturut-turut berselisih lebih dari 4 SD",
  "4-1s": "Empat nilai berturut-turut di luar 1 SD, di sisi yang sama",
  "10x": "Sepuluh nilai berturut-turut di sisi yang sama",
} as const;
export type Rule = keyof typeof RULES;

export const QC_STATES = {
  pass: { label: "Baik", tone: "success" },
  warn: { label: "Peringatan", tone: "warning" },
  reject: { label: "Ditolak", tone: "danger" },
} as const;
export type QcStatus = keyof typeof QC_STATES;

/** The most runs that a rule looks at. */
export const LONGEST_RULE = 10;

/** A run keeps the mean and SD that held when it was made. */
export interface Run {
  nilai: Decimal;
  mean: Decimal;
  sd: Decimal;
}

export function zScore({ nilai, mean, sd }: Run): Big {
  return new Big(nilai).minus(mean).div(sd);
}

/** Judges the first of the runs, which are those of one control, newest first. Exactly on a limit passes. */
export function judge(runs: readonly Run[]): { status: QcStatus; aturan: Rule[] } {
  const scores = runs.map(zScore);
  const [latest, before] = scores;
  const areAllPast = (count: number, limit: number): boolean =>
    scores.length >= count &&
    [1, -1].some((side) => scores.slice(0, count).every((score) => score.times(side).gt(limit)));
  const broken: Record<Rule, boolean> = {
    "1-2s": false,
    "1-3s": areAllPast(1, 3),
    "2-2s": areAllPast(2, 2),
    "R-4s": Boolean(latest && before && latest.minus(before).abs().gt(4)),
    "4-1s": areAllPast(4, 1),
    "10x": areAllPast(LONGEST_RULE, 0),
  };
  const aturan = (Object.keys(RULES) as Rule[]).filter((rule) => broken[rule]);
  if (aturan.length > 0) return { status: "reject", aturan };
  return areAllPast(1, 2) ? { status: "warn", aturan: ["1-2s"] } : { status: "pass", aturan };
}

/** The sample SD, as a lab works it out to set its own target. */
export function describeRuns(values: readonly number[]): { mean: number; sd: number; cv: number } | null {
  if (values.length < 2) return null;
  const mean = sum(values) / values.length;
  const sd = Math.sqrt(sum(values.map((value) => (value - mean) ** 2)) / (values.length - 1));
  return { mean, sd, cv: mean === 0 ? 0 : (100 * sd) / Math.abs(mean) };
}
