/**
 * Field schemas that take what a form sends (text) and what a program sends (JSON) alike, so that a
 * screen, an API call and an import share one schema. Their metadata describes them in the OpenAPI document.
 */
import * as v from "valibot";
import {
  Big,
  formatNumber,
  parseDate,
  parseNumber,
  parseTime,
  toWhatsappNumber,
  type Decimal,
  type PlainDate,
} from "../format";

export type Field<Output> = v.GenericSchema<unknown, Output>;

const REQUIRED = "Wajib diisi";
const UUID = /^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$/i;
const MAX_RUPIAH = 999_999_999_999;

export function isId(value: unknown): value is string {
  return typeof value === "string" && UUID.test(value);
}

export function id(required = "Wajib dipilih"): Field<string> {
  return v.pipe(
    v.string(required),
    v.regex(UUID, required),
    v.toLowerCase(),
    v.metadata({ json: { type: "string", format: "uuid" } }),
  );
}

export function text({ max = 200, required = REQUIRED } = {}): Field<string> {
  return v.pipe(
    v.string((issue) => (issue.input == null ? required : "Harus berupa teks")),
    v.trim(),
    v.nonEmpty(required),
    v.maxLength(max, `Paling banyak ${formatNumber(max)} karakter`),
    // PostgreSQL cannot store a NUL, nor half of a surrogate pair inside JSON.
    v.check((value) => !/[\0\p{Surrogate}]/u.test(value), "Berisi karakter yang tidak dapat disimpan"),
  );
}

export function email(): Field<string> {
  return v.pipe(text(), v.toLowerCase(), v.email("Alamat email tidak valid"));
}

/** A number that can be reached, kept as typed. */
export function phone(): Field<string> {
  return v.pipe(
    text({ max: 25 }),
    v.check(
      (typed) => /^[\d\s()+.-]+$/.test(typed) && /^[1-9]\d{9,14}$/.test(toWhatsappNumber(typed)),
      "Nomor HP tidak dikenali. Contoh: 0812 3456 7890",
    ),
  );
}

interface NumberOptions {
  min?: number;
  max?: number;
  /** Digits allowed after the comma. */
  places?: number;
  /** Replaces the message for a value outside `min` and `max`. */
  outOfRange?: string;
}

/** An exact decimal. Text is read the Indonesian way (`38,5`, `1.000`), so send machine values as numbers. */
export function decimal({ min = 0, max = 1e9, places = 4, outOfRange }: NumberOptions = {}): Field<Decimal> {
  const faultIn = (value: Big): string | undefined => {
    if (value.lt(min))
      return outOfRange ?? (min === 0 ? "Tidak boleh negatif" : `Paling sedikit ${formatNumber(min)}`);
    if (value.gt(max)) return outOfRange ?? `Paling banyak ${formatNumber(max)}`;
    if (value.round(places).eq(value)) return undefined;
    return places === 0 ? "Harus bilangan bulat" : `Paling banyak ${places} angka di belakang koma`;
  };
  return v.pipe(
    v.union([v.pipe(v.number(), v.finite()), v.string()]),
    v.rawTransform(({ dataset: { value }, addIssue, NEVER }) => {
      const exact = typeof value === "number" ? new Big(value).toFixed() : parseNumber(value);
      const message = exact ? faultIn(new Big(exact)) : value === "" ? REQUIRED : "Harus berupa angka";
      if (exact && !message) return exact;
      addIssue({ message });
      return NEVER;
    }),
    v.metadata({ json: { type: places === 0 ? "integer" : "number", minimum: min, maximum: max } }),
  );
}

/** A quantity above zero. */
export function quantity(options: NumberOptions = {}): Field<Decimal> {
  return v.pipe(
    decimal({ max: 1e6, ...options }),
    v.check((value) => new Big(value).gt(0), "Harus lebih dari 0"),
  );
}

export function integer(options: Omit<NumberOptions, "places"> = {}): Field<number> {
  return v.pipe(decimal({ ...options, places: 0 }), v.transform(Number));
}

/** Whole Rupiah; `Rp. 12.500` and `12.500,00` are both 12500. */
export function rupiah(options: Omit<NumberOptions, "places"> = {}): Field<number> {
  return integer({ max: MAX_RUPIAH, ...options });
}

export function date({ parse = parseDate, example = "17-05-1990" } = {}): Field<PlainDate> {
  return v.pipe(
    text(),
    v.transform((typed) => parse(typed) ?? ""),
    v.nonEmpty(`Tanggal tidak dikenali. Contoh: ${example}`),
    v.metadata({ json: { type: "string", format: "date" } }),
  );
}

/** A time of day as `HH:MM`; `8`, `8.30`, `0830` and `08:30` are all read. */
export function time(): Field<string> {
  return v.pipe(
    text(),
    v.transform((typed) => parseTime(typed) ?? ""),
    v.nonEmpty("Jam tidak dikenali. Contoh: 08.30"),
  );
}

/** One of a list, or of the keys of a table of labels. */
export function choice<const Value extends string>(
  values: readonly Value[] | Readonly<Record<Value, string>>,
  required = "Wajib dipilih",
): Field<Value> {
  return v.picklist((Array.isArray(values) ? values : Object.keys(values)) as Value[], required);
}

/** A checkbox: absent means no. */
export function flag(): v.OptionalSchema<Field<boolean>, false> {
  const answer = v.union([v.boolean(), v.picklist(["on", "true", "false", "1", "0", "", 1, 0])]);
  const isYes = (value: v.InferOutput<typeof answer>): boolean => ["on", "true", "1"].includes(String(value));
  return v.optional(v.pipe(answer, v.transform(isYes), v.metadata({ json: { type: "boolean" } })), false);
}

/** A file field with nothing chosen gives a nameless, empty file. */
function isBlank(value: unknown): boolean {
  return typeof value === "string" ? !value.trim() : value instanceof File && !value.name && !value.size;
}

/** Absent, null and blank all become null. */
export function optional<Output>(field: Field<Output>): v.OptionalSchema<Field<Output | null>, null> {
  const blankToNull = v.transform((value: unknown) => (isBlank(value) ? null : value));
  return v.optional(v.pipe(v.unknown(), v.metadata({ field }), blankToNull, v.nullable(field)), null);
}

/** A list, also when a form sends its only member bare or none at all. */
export function list<Output>(
  item: Field<Output>,
  { min = 0, max = 500, required = "Isi paling sedikit satu" } = {},
): v.OptionalSchema<Field<Output[]>, never[]> {
  const field = v.pipe(
    v.array(item),
    v.minLength(min, required),
    v.maxLength(max, `Paling banyak ${max} baris`),
  );
  const toArray = v.transform((value: unknown): unknown =>
    value === "" || value === null ? [] : [value].flat(),
  );
  return v.optional(v.pipe(v.unknown(), v.metadata({ field }), toArray, field) as Field<Output[]>, []);
}

/** A drawn signature: a PNG as a data URL. */
export function signature(): v.GenericSchema<unknown, string> {
  return v.pipe(
    text({ max: 400_000 }),
    // What every PNG starts with, in base64.
    v.regex(/^data:image\/png;base64,iVBORw0KGgo[A-Za-z0-9+/]+=*$/, "Ulangi tanda tangannya"),
  );
}
