import { choice, optional, text, type Field } from "@nadi/platform/schema";
import * as v from "valibot";
import { FIELD_PATH, parseMessage, PROTOKOL, readField, type Delimiters, type Scope } from "./message";

export function splitList(list: string | null, separator = ","): string[] {
  return (list ?? "").split(separator).flatMap((each) => each.trim() || []);
}

/** The first of the listed fields that holds something. */
export function firstFilled(delimiters: Delimiters, scope: Scope, paths: string | null): string {
  return (
    splitList(paths)
      .map((path) => readField(delimiters, scope, path))
      .find(Boolean) ?? ""
  );
}

/** A `*` at the start or the end stands for any text. */
function fits(value: string, pattern: string): boolean {
  const core = pattern.replace(/^\*|\*$/g, "");
  if (pattern.startsWith("*")) return pattern.endsWith("*") ? value.includes(core) : value.endsWith(core);
  return pattern.endsWith("*") ? value.startsWith(core) : value === core;
}

/** In `O-12=Q, R-3.5=*? & R-7=A`, a comma means "or" and `&` means "and". `!=` means "is not". */
export function matchesRule(delimiters: Delimiters, scope: Scope, rule: string | null): boolean {
  return splitList(rule).some((option) =>
    splitList(option, "&").every((condition) => {
      const [path = "", pattern = ""] = condition.split(/!?=/).map((part) => part.trim());
      return fits(readField(delimiters, scope, path), pattern) !== condition.includes("!=");
    }),
  );
}

const paths = (): Field<string> =>
  v.pipe(
    text(),
    v.check(
      (list) => list.split(",").every((path) => FIELD_PATH.test(path.trim())),
      "Tulis letaknya seperti O-3.1 atau OBR-2; pisahkan dengan koma",
    ),
  );

function isCondition(condition: string): boolean {
  const [path = "", ...rest] = condition.split(/!?=/);
  return rest.length === 1 && FIELD_PATH.test(path.trim());
}

const rule = (): Field<string> =>
  v.pipe(
    text({ max: 500 }),
    v.check((typed) => typed.split(/[,&]/).every(isCondition), "Tulis syaratnya seperti O-12=Q atau O-3=QC*"),
  );

const template = (): Field<string> =>
  v.pipe(
    text({ max: 4000 }),
    v.check(
      (typed) => Boolean(parseMessage("astm", `${typed}\r`) ?? parseMessage("hl7", `${typed}\r`)),
      "Baris pertama harus berupa rekaman H atau MSH",
    ),
  );

/** How one kind of analyzer writes and wants its messages. `docs/analyzers.md` explains each entry. */
export const Profil = v.object({
  protokol: choice(PROTOKOL),
  barcode: paths(),
  kode: paths(),
  nama: optional(paths()),
  nilai: paths(),
  satuan: optional(paths()),
  tanda: optional(paths()),
  waktu: optional(paths()),
  abaikan: optional(rule()),
  peringatan: optional(rule()),
  kontrol: optional(rule()),
  kontrol_id: optional(paths()),
  kontrol_ringkas: optional(paths()),
  query_barcode: optional(paths()),
  ack: optional(template()),
  balasan_ada: optional(template()),
  balasan_kosong: optional(template()),
});
export type Profil = v.InferOutput<typeof Profil>;
