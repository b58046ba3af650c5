import { Big, formatNumber, normalizeText, parseNumber, type Decimal } from "@nadi/platform/format";

export type Limit =
  | { kind: "range"; min: Decimal | null; max: Decimal | null; isStrict: boolean }
  | { kind: "words"; words: string };

export const VERDICTS = {
  pass: { label: "Memenuhi syarat", tone: "success" },
  fail: { label: "Tidak memenuhi syarat", tone: "danger" },
  unclear: { label: "Tidak dapat dinilai", tone: "warning" },
} as const;
export type Verdict = keyof typeof VERDICTS;

function parseBound(typed: string): { sign: string; value: Decimal } | null {
  const [, sign = "", rest = ""] = /^([<>]=?|[≤≥])?(.*)$/s.exec(typed.trim()) ?? [];
  const value = parseNumber(rest);
  return value === null ? null : { sign: sign.replace("<=", "≤").replace(">=", "≥"), value };
}

/** As regulations print them: `0,2` (at most), `<300`, `>=4`, `6,5-8,5`, or words. Null for a mistyped number. */
export function parseLimit(typed: string): Limit | null {
  const bound = parseBound(typed);
  if (bound) {
    const isMinimum = [">", "≥"].includes(bound.sign);
    const [min, max] = isMinimum ? [bound.value, null] : [null, bound.value];
    return { kind: "range", min, max, isStrict: ["<", ">"].includes(bound.sign) };
  }
  const [min, max, ...more] = typed.split(/[-–]/).map(parseNumber);
  if (min && max && more.length === 0)
    return new Big(min).lte(max) ? { kind: "range", min, max, isStrict: false } : null;
  return /^\s*\p{L}\D*$/u.test(typed) ? { kind: "words", words: typed.trim() } : null;
}

export function describeLimit(typed: string): string {
  const limit = parseLimit(typed);
  if (limit?.kind !== "range") return typed;
  const [min, max] = [limit.min, limit.max].map((value) => value && formatNumber(value));
  if (min && max) return `${min} – ${max}`;
  return min ? `${limit.isStrict ? ">" : "≥"} ${min}` : `${limit.isStrict ? "<" : "≤"} ${max}`;
}

/** Null when a number is called for and the result is none. */
export function judgeResult(batas: string, result: string): Verdict | null {
  const limit = parseLimit(batas);
  if (limit?.kind === "words") return normalizeText(result) === normalizeText(limit.words) ? "pass" : "fail";
  const bound = parseBound(result);
  if (!limit || !bound) return null;
  const { min, max, isStrict } = limit;
  // `<5` stands for everything under 5, so it is judged at its edge: a hair below.
  const lean = { "<": -1, ">": 1 }[bound.sign] ?? 0;
  const compare = (edge: Decimal): number => new Big(bound.value).cmp(edge) || lean;
  const isUnder = min !== null && compare(min) < (isStrict ? 1 : 0);
  const isOver = max !== null && compare(max) > (isStrict ? -1 : 0);
  if (!bound.sign) return isUnder || isOver ? "fail" : "pass";
  if (["<", "≤"].includes(bound.sign)) return isUnder ? "fail" : isOver || min !== null ? "unclear" : "pass";
  return isOver ? "fail" : isUnder || max !== null ? "unclear" : "pass";
}

export interface Measured {
  nama: string;
  batas: string;
  hasil?: string | null;
}

/** Over the parameters that were tested. One failure decides it. */
export function conclude(parameters: readonly Measured[]): { verdict: Verdict; text: string } | null {
  const tested = parameters.flatMap(({ nama, batas, hasil }) =>
    hasil ? [{ nama, verdict: judgeResult(batas, hasil) ?? "unclear" }] : [],
  );
  if (tested.length === 0) return null;
  for (const verdict of ["fail", "unclear"] as const) {
    const names = tested.filter((each) => each.verdict === verdict).map(({ nama }) => nama);
    if (names.length > 0) return { verdict, text: `${VERDICTS[verdict].label}: ${names.join(", ")}` };
  }
  const scope = tested.length < parameters.length ? " untuk parameter yang diperiksa" : "";
  return { verdict: "pass", text: VERDICTS.pass.label + scope };
}
