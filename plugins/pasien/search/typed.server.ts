import { searchWords } from "@nadi/platform/format";
import { phoneToken, recordNumberToken } from "./tokens.server";

const MAX_WORDS = 6;
/** Fewer digits begin too many NIKs, cards and phones to mean anything. */
const MIN_PREFIX_DIGITS = 6;

export function nameWordsOf(typed: string): string[] {
  return searchWords(typed).slice(0, MAX_WORDS);
}

interface TypedNumber {
  /** Empty unless the text is a number. */
  digits: string;
  /** Whether it is long enough to be looked up by its beginning. */
  isLong: boolean;
  bindings: Record<"typed" | "upper" | "digits" | "record" | "phone", string>;
}

/** A search's text, read as each kind of number that a patient has. */
export function numberOf(typed: string): TypedNumber {
  const digits = /^[\d\s+().-]+$/.test(typed) ? typed.replace(/\D/g, "") : "";
  const [record, phone] = [recordNumberToken(digits), phoneToken(digits)];
  return {
    digits,
    isLong: digits.length >= MIN_PREFIX_DIGITS,
    bindings: { typed, upper: typed.toUpperCase(), digits, record, phone },
  };
}
