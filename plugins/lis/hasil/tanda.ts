/** Reference ranges, flags and delta checks. */
import { Big, formatNumber, type Decimal } from "@nadi/platform/format";
import type { Limits, Rentang, Tes } from "../katalog/types";
import type { Nilai } from "./nilai";

/** HL7's interpretation codes. */
export const TANDA = {
  N: { label: "Normal", mark: "", tone: "success" },
  L: { label: "Rendah", mark: "↓", tone: "warning" },
  H: { label: "Tinggi", mark: "↑", tone: "warning" },
  A: { label: "Abnormal", mark: "*", tone: "warning" },
  LL: { label: "Kritis rendah", mark: "↓↓", tone: "danger" },
  HH: { label: "Kritis tinggi", mark: "↑↑", tone: "danger" },
  AA: { label: "Kritis", mark: "**", tone: "danger" },
} as const;

export type Tanda = keyof typeof TANDA;

export const isKritis = (tanda: Tanda | null): boolean => tanda?.length === 2;
export const isAbnormal = (tanda: Tanda | null): tanda is Exclude<Tanda, "N"> =>
  tanda !== null && tanda !== "N";

export type FlagRules = Pick<Tes, "jenis" | "pilihan_normal" | "pilihan_kritis">;

const hasAge = (range: Rentang): boolean => range.umur_dari !== null || range.umur_sampai !== null;
const precedence = (range: Rentang): number => (hasAge(range) ? 2 : 0) + (range.jenis_kelamin ? 1 : 0);

/** Sex and age go before age, age before sex, and sex before the default. */
export function limitsFor(
  tes: Pick<Tes, "rentang" | "kritis_bawah" | "kritis_atas">,
  { jenis_kelamin, days }: { jenis_kelamin: "L" | "P"; days: number },
): Limits {
  const [range] = tes.rentang
    .filter((each) => (each.jenis_kelamin ?? jenis_kelamin) === jenis_kelamin)
    .filter(({ umur_dari, umur_sampai }) => days >= (umur_dari ?? 0) && days < (umur_sampai ?? Infinity))
    .sort((a, b) => precedence(b) - precedence(a));
  return {
    bawah: range?.bawah ?? null,
    atas: range?.atas ?? null,
    kritis_bawah: range?.kritis_bawah ?? tes.kritis_bawah,
    kritis_atas: range?.kritis_atas ?? tes.kritis_atas,
  };
}

/** Whether some patient would fit both equally well. */
export function overlaps(a: Rentang, b: Rentang): boolean {
  return (
    a.jenis_kelamin === b.jenis_kelamin &&
    hasAge(a) === hasAge(b) &&
    (a.umur_dari ?? 0) < (b.umur_sampai ?? Infinity) &&
    (b.umur_dari ?? 0) < (a.umur_sampai ?? Infinity)
  );
}

function flagNumber(value: Big, pembanding: Nilai["pembanding"], limits: Limits): Tanda | null {
  const isBelow = (limit: Decimal | null): boolean =>
    limit !== null && pembanding !== ">" && (pembanding ? value.lte(limit) : value.lt(limit));
  const isAbove = (limit: Decimal | null): boolean =>
    limit !== null && pembanding !== "<" && (pembanding ? value.gte(limit) : value.gt(limit));
  const { bawah, atas } = limits;
  if (isBelow(limits.kritis_bawah)) return "LL";
  if (isAbove(limits.kritis_atas)) return "HH";
  if (isBelow(bawah)) return "L";
  if (isAbove(atas)) return "H";
  // `<5` is normal only if everything below 5 is.
  if (pembanding === "<") return atas !== null && value.lte(atas) && !Number(bawah) ? "N" : null;
  if (pembanding === ">") return bawah !== null && value.gte(bawah) && atas === null ? "N" : null;
  return bawah === null && atas === null ? null : "N";
}

/** A limit itself is normal. Without a range, nothing is called normal. */
export function flagOf({ nilai, angka, pembanding }: Nilai, tes: FlagRules, limits: Limits): Tanda | null {
  if (tes.jenis === "kode") {
    if (tes.pilihan_kritis.includes(nilai)) return "AA";
    if (tes.pilihan_normal.length === 0) return null;
    return tes.pilihan_normal.includes(nilai) ? "N" : "A";
  }
  if (angka === null) return tes.jenis === "titer" && limits.atas !== null ? "N" : null;
  return flagNumber(new Big(angka), pembanding, limits);
}

/** `12 – 16`, `≤ 200`, `≤ 1/80`, `Negatif` */
export function describeRange(tes: FlagRules, { bawah, atas }: Limits): string | null {
  if (tes.jenis === "kode") return tes.pilihan_normal.join(", ") || null;
  const show = (limit: Decimal): string => (tes.jenis === "titer" ? `1/${limit}` : formatNumber(limit));
  if (bawah !== null && atas !== null) return `${show(bawah)} – ${show(atas)}`;
  if (atas !== null) return `≤ ${show(atas)}`;
  return bawah === null ? null : `≥ ${show(bawah)}`;
}

export type DeltaRules = Pick<Tes, "delta_batas" | "delta_persen" | "delta_hari">;

/** The warning for a value that moved further from the previous one than the test allows in that time. */
export function deltaWarning(
  tes: DeltaRules,
  now: Nilai,
  before: (Nilai & { daysAgo: number }) | null,
): string | null {
  if (!before || tes.delta_batas === null || before.daysAgo > (tes.delta_hari ?? Infinity)) return null;
  if (now.angka === null || before.angka === null) return null;
  const change = new Big(now.angka).minus(before.angka).abs();
  const allowed = tes.delta_persen
    ? new Big(before.angka).abs().times(tes.delta_batas).div(100)
    : new Big(tes.delta_batas);
  return change.gt(allowed) ? `Delta: berubah jauh dari ${before.nilai}` : null;
}
