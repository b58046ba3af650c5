import { Big } from "@nadi/platform/format";
import { splitList } from "./profil";
import type { Kode } from "./schema";

/** An analyzer's value in the catalogue's words and unit. Analyzers group no thousands, so a comma is decimal. */
export function convert(nilai: string, { faktor, terjemahan }: Pick<Kode, "faktor" | "terjemahan">): string {
  const pairs = splitList(terjemahan, ";").map((pair) => splitList(pair, "="));
  const translated = pairs.find(([from]) => from?.toLowerCase() === nilai.toLowerCase())?.[1];
  if (translated) return translated;
  const [, sign = "", digits] = /^([<>]?)\^?\s*\+?(-?(?:\d+[.,]?\d*|[.,]\d+))$/.exec(nilai) ?? [];
  return digits ? sign + new Big(digits.replace(",", ".")).times(faktor).toFixed() : nilai;
}

export const isPlainNumber = (value: string): boolean => /^-?\d{1,12}(\.\d+)?$/.test(value);
