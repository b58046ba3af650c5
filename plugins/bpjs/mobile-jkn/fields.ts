import { cutText, parseDate } from "@nadi/platform/format";
import * as v from "valibot";

type Field = v.GenericSchema<unknown, string>;

const UNSTORABLE = /[\0\p{Surrogate}]/gu;

const asText = v.transform((value: unknown) =>
  typeof value === "string" || typeof value === "number"
    ? cutText(String(value).replace(UNSTORABLE, "").trim(), 500)
    : "",
);

/** Blank when it is left out. */
export const loose: Field = v.pipe(v.optional(v.unknown(), ""), asText);

export const filled = (label: string): Field => v.pipe(loose, v.nonEmpty(`${label} Belum Diisi`));

export const digits = (label: string, count: number): Field =>
  v.pipe(
    filled(label),
    v.regex(new RegExp(`^\\d{${count}}$`), `Format ${label} Tidak Sesuai, harus ${count} digit angka`),
  );

export const day = (
  label: string,
  malformed = "Format Tanggal Tidak Sesuai, format yang benar adalah yyyy-mm-dd",
): Field =>
  v.pipe(
    filled(label),
    v.check((date) => /^\d{4}-\d\d-\d\d$/.test(date) && parseDate(date) === date, malformed),
  );

export const card = digits("Nomor Kartu", 13);
export const nik = digits("NIK", 16);

/** An object whose absent fields get their own field's complaint. */
export function fields<Entries extends Record<string, Field>>(
  entries: Entries,
): v.GenericSchema<unknown, Record<keyof Entries, string>> {
  const blank = Object.fromEntries(Object.keys(entries).map((name) => [name, ""]));
  const complete = v.transform((given: unknown): unknown => ({ ...blank, ...(given as object) }));
  return v.pipe(v.unknown(), complete, v.object(entries));
}
