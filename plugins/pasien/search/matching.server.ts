import type { Knex } from "knex";
import { nameWordsOf, numberOf } from "./typed.server";

/**
 * Narrows a list to the patients whom that text finds: by the beginnings of name words, a record number, or the
 * beginning of a card or phone. Unlike `findPasien` it keeps every match, since the list has filters of its own.
 */
export function wherePasienMatches(rows: Knex.QueryBuilder, typed: string, column = "id"): void {
  const words = nameWordsOf(typed);
  const { digits, isLong, bindings } = numberOf(typed);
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
    ...bindings,
  });
}
