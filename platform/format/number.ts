import Big from "big.js";

export { Big };

/** An exact decimal in machine form ("12.5"), as PostgreSQL's `numeric` gives and takes it. */
export type Decimal = string;

/** Rounds half up to whole Rupiah. */
export function roundRupiah(amount: Big.BigSource): number {
  return new Big(amount).round(0, Big.roundHalfUp).toNumber() + 0;
}

/** `1234.5` reads `1.234,5`. Trailing zeros are dropped unless `decimals` asks for them. */
export function formatNumber(value: Big.BigSource, decimals?: number): string {
  const exact = new Big(value);
  const [whole = "0", fraction] = exact.abs().toFixed(decimals, Big.roundHalfUp).split(".");
  const digits = whole.replace(/\B(?=(\d{3})+$)/g, ".") + (fraction ? `,${fraction}` : "");
  return exact.lt(0) && /[1-9]/.test(digits) ? `-${digits}` : digits;
}

export function formatRupiah(amount: Big.BigSource): string {
  const rounded = roundRupiah(amount);
  return `${rounded < 0 ? "-" : ""}Rp ${formatNumber(Math.abs(rounded))}`;
}

/**
 * Reads a number as Indonesians type it: `12.500,5`, `Rp 12.500`, `38,5`. A dot that cannot be a
 * thousands mark (`38.5`, `0.125`) is a decimal point. Anything else gives null.
 */
export function parseNumber(typed: string): Decimal | null {
  const text = typed.replace(/rp\.?|\s|,-$/gi, "");
  if (/^-?(\d+|[1-9]\d{0,2}(\.\d{3})+)?(,\d+)?$/.test(text) && /\d/.test(text)) {
    return new Big(text.replaceAll(".", "").replace(",", ".")).toFixed();
  }
  return /^-?\d*\.\d+$/.test(text) ? new Big(text).toFixed() : null;
}

/** The Rupiah field's reading: symbols, separators and the sign go, `12.500,00` is 12500, junk is 0. */
export function unformatRupiah(typed: string): number {
  const [, whole = "", cents = "0"] = /^(.*?)(?:,(\d{1,2}))?$/s.exec(typed.trim()) ?? [];
  const digits = whole.replace(/rp\.?|[\s.,-]/gi, "");
  return /^\d+$/.test(digits) ? roundRupiah(`${digits}.${cents}`) : 0;
}

/** For counts, scores and whole Rupiah. Add quantities with `Big`. */
export function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, each) => total + each, 0);
}
