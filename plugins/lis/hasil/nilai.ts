/** Reads a typed or measured result. The entry grid and the server share it. */
import { Big, formatNumber, parseNumber, type Decimal } from "@nadi/platform/format";
import type { Tes } from "../katalog/types";

export interface Nilai {
  /** As it is shown and printed: `9,5`, `<5`, `1/320`, `Negatif`. */
  nilai: string;
  /** The number, or a titre's dilution. */
  angka: Decimal | null;
  pembanding: "<" | ">" | null;
}

export type Reading = Nilai | { fault: string };

export type ReadRules = Pick<Tes, "jenis" | "desimal" | "pilihan" | "wajar_bawah" | "wajar_atas">;

const MAX_LENGTH = 2000;
const MACHINE_NUMBER = /^[-+]?(\d+\.?\d*|\.\d+)$/;
/** `1.250` is a thousand and more to an Indonesian, and one and a quarter on an analyzer's printout. */
const EITHER_WAY = /^-?[1-9]\d{0,2}\.\d{3}$/;

const words = (nilai: string): Nilai => ({ nilai, angka: null, pembanding: null });

function splitComparator(text: string): [Nilai["pembanding"], string] {
  const sign = text.startsWith("<") ? "<" : text.startsWith(">") ? ">" : null;
  return [sign, sign ? text.slice(1).trim() : text];
}

function readNumber(text: string, tes: ReadRules, isMachine: boolean): Reading {
  const [pembanding, digits] = splitComparator(text);
  const isEitherWay = EITHER_WAY.test(digits);
  if (!isMachine && isEitherWay && tes.desimal > 0 && tes.desimal < 3)
    return { fault: "Pakai koma untuk desimal, dan tulis ribuan tanpa titik." };
  const hasDecimalPoint = MACHINE_NUMBER.test(digits) && (isMachine || (isEitherWay && tes.desimal >= 3));
  const typedNumber = /^-?[\d.,]+$/.test(digits) ? parseNumber(digits) : null;
  const exact = hasDecimalPoint ? digits.replace("+", "") : typedNumber;
  if (exact === null) return { fault: "Harus berupa angka, misalnya 9,5 atau <5." };

  // A limit of detection is not a measurement, so it is never rounded.
  const value = pembanding ? new Big(exact) : new Big(exact).round(tes.desimal, Big.roundHalfUp);
  if (value.lt(tes.wajar_bawah ?? 0) || value.gt(tes.wajar_atas ?? 1e12))
    return { fault: `${formatNumber(value)} tidak mungkin untuk pemeriksaan ini. Periksa lagi.` };
  const typedPlaces = /[.,](\d+)$/.exec(digits)?.[1]?.length ?? 0;
  const places = isMachine ? tes.desimal : Math.min(typedPlaces, tes.desimal);
  const shown = pembanding ? pembanding + formatNumber(value) : formatNumber(value, places);
  return { nilai: shown, angka: value.toFixed(), pembanding };
}

/** Brings the usual spellings together: `neg`, `NEGATIVE` and `-`; `+++`, `+3` and `3+`. */
function codeKey(text: string): string {
  const key = text.toLowerCase().replace(/[\s-]+(?=\w)/g, "");
  if (/^(neg|negative|-)$/.test(key)) return "negatif";
  if (/^(pos|positive)$/.test(key)) return "positif";
  if (/^\+{1,4}$/.test(key)) return `${key.length}+`;
  return key.replace(/^\+(\d)$/, "$1+").replace(/reactive$/, "reaktif");
}

function readCode(text: string, { pilihan }: ReadRules, isMachine: boolean): Reading {
  const key = codeKey(text);
  const starting = isMachine ? [] : pilihan.filter((choice) => codeKey(choice).startsWith(key));
  const chosen =
    pilihan.find((choice) => codeKey(choice) === key) ?? (starting.length === 1 ? starting[0] : undefined);
  return chosen ? words(chosen) : { fault: `Pilih salah satu: ${pilihan.join(", ")}.` };
}

function readTitre(text: string): Reading {
  if (codeKey(text) === "negatif" || /^n$/i.test(text)) return words("Negatif");
  const [pembanding, rest] = splitComparator(text);
  const dilution = /^(?:1\s*[/:]\s*)?([1-9]\d{0,5})$/.exec(rest)?.[1];
  if (!dilution) return { fault: "Tulis titernya, misalnya 1/320, atau Negatif." };
  return { nilai: `${pembanding ?? ""}1/${dilution}`, angka: dilution, pembanding };
}

/** A machine's number always has a decimal point, and is shown with all the test's decimals. */
export function readNilai(typed: string, tes: ReadRules, { isMachine = false } = {}): Reading {
  const text = typed.trim();
  if (!text) return { fault: "Hasilnya kosong." };
  if (text.length > MAX_LENGTH) return { fault: "Hasilnya terlalu panjang." };
  if (tes.jenis === "angka") return readNumber(text, tes, isMachine);
  if (tes.jenis === "kode") return readCode(text, tes, isMachine);
  return tes.jenis === "titer" ? readTitre(text) : words(text);
}
