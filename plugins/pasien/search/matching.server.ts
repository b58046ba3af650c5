import { searchWords } from "@nadi/platform/format";
import type { Knex } from "knex";
import { phoneToken, recordNumberToken } from "./tokens.server";

const MAX_WORDS = 6;
/** Fewer digits begin too many cards and phones to mean anything. */
const MIN_PREFIX_DIGITS = 6;

/**
 * Narrows a list to the patients whom that text finds: by the beginnings of name words, a record number, or the
 * beginning of a card or phone. Unlike `findPasien` it keeps every match, since the list has filters of its own.
 */
export function wherePasienMatches(rows: Knex.QueryBuilder, typed: string, column = "id"): void {
  const words = searchWords(typed).slice(0, MAX_WORDS);
  const digits = /^[\d\s+().-]+$/.test(typed) ? typed.replace(/\D/g, "") : "";
  const isLong = digits.length >= MIN_PREFIX_DIGITS;
  const byName = words.map((_, at) => `select pasien_id from pasien_token where token ^@ :word${at}`);
  const lookups = [
    "select id from pasien where no_rm in (:typed, :upper)",
    words.length > 0 && `(${byName.join(" intersect ")})`,
    digits && "select pasien_id from pasien_token where token = :record",
    isLong && "select id from pasien where no_bpjs ^@ :digits",
    isLong && "select pasien_id from pasien_token where token ^@ :phone",
  ];
  rows.whereRaw(`:column: in (${lookups.filter(Boolean).join(" union ")})`, {
    ...Object.fromEntries(words.map((word, at) => [`word${at}`, word])),
    column,
    typed,
    upper: typed.toUpperCase(),
    digits,
    record: recordNumberToken(digits),
    phone: phoneToken(digits),
  });
}
