import { formatNumber } from "@nadi/platform/format";

/** As accountants write it: a negative amount in brackets, and nil as a dash. */
export function formatAmount(jumlah: number): string {
  if (jumlah === 0) return "–";
  return jumlah < 0 ? `(${formatNumber(-jumlah)})` : formatNumber(jumlah);
}

/** Debit less credit, with its side: `12.500 (K)`. */
export function formatBalance(saldo: number): string {
  return saldo === 0 ? "0" : `${formatNumber(Math.abs(saldo))} ${saldo > 0 ? "(D)" : "(K)"}`;
}

/** Empty when there is nothing to compare with. */
export function formatChange(now: number, before: number): string {
  if (before === 0 || now === before) return "";
  return `${now > before ? "+" : ""}${formatNumber((100 * (now - before)) / Math.abs(before), 1)}%`;
}
