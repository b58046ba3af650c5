/** The formulas of calculated tests. */
import { Big, type Decimal } from "@nadi/platform/format";

export const RUMUS = {
  friedewald: { label: "LDL Friedewald", masukan: ["Kolesterol total", "HDL", "Trigliserida"] },
  ckd_epi: { label: "eGFR CKD-EPI 2021", masukan: ["Kreatinin"] },
  bun: { label: "BUN dari ureum", masukan: ["Ureum"] },
  selisih: { label: "Selisih (A − B)", masukan: ["A", "B"] },
  rasio: { label: "Rasio (A ÷ B)", masukan: ["A", "B"] },
} as const;

export type Rumus = keyof typeof RUMUS;

export interface Operand {
  angka: Decimal;
  satuan: string | null;
}

interface Person {
  jenis_kelamin: "L" | "P";
  years: number;
}

export type Calculated = { angka: Decimal } | { fault: string };

const ADULT_YEARS = 18;
const MICROMOL_PER_MG_DL = 88.4;
const UREUM_PER_BUN = 2.14;

const isMolar = ({ satuan }: Operand): boolean => /mol/i.test(satuan ?? "");
const exactly = (value: Big): Calculated =>
  value.lt(0) ? { fault: "Hasil hitungnya negatif." } : { angka: value.toFixed() };

function friedewald(total: Operand, hdl: Operand, tg: Operand): Calculated {
  const [divisor, ceiling] = isMolar(tg) ? [2.2, 4.52] : [5, 400];
  if (new Big(tg.angka).gte(ceiling)) return { fault: "Trigliserida terlalu tinggi untuk rumus Friedewald." };
  return exactly(new Big(total.angka).minus(hdl.angka).minus(new Big(tg.angka).div(divisor)));
}

function ckdEpi(kreatinin: Operand, { jenis_kelamin, years }: Person): Calculated {
  if (years < ADULT_YEARS) return { fault: "Rumus CKD-EPI hanya untuk dewasa." };
  const [kappa, alpha, factor] = jenis_kelamin === "P" ? [0.7, -0.241, 1.012] : [0.9, -0.302, 1];
  const ratio = Number(kreatinin.angka) / (isMolar(kreatinin) ? MICROMOL_PER_MG_DL : 1) / kappa;
  if (ratio <= 0) return { fault: "Kreatinin harus lebih dari 0." };
  const rate = 142 * Math.min(ratio, 1) ** alpha * Math.max(ratio, 1) ** -1.2 * 0.9938 ** years * factor;
  return { angka: rate.toFixed(6) };
}

export function calculate(rumus: Rumus, [a, b, c]: Operand[], person: Person): Calculated {
  if (rumus === "friedewald" && a && b && c) return friedewald(a, b, c);
  if (rumus === "ckd_epi" && a) return ckdEpi(a, person);
  if (rumus === "bun" && a) return exactly(new Big(a.angka).div(UREUM_PER_BUN));
  if (rumus === "selisih" && a && b) return exactly(new Big(a.angka).minus(b.angka));
  if (rumus === "rasio" && a && b)
    return new Big(b.angka).eq(0) ? { fault: "Pembaginya 0." } : exactly(new Big(a.angka).div(b.angka));
  return { fault: "Masukan rumusnya tidak lengkap." };
}
