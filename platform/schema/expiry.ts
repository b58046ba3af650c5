import * as v from "valibot";
import { parseExpiry, type PlainDate } from "../format";
import { text, type Field } from "./fields";

/** A date, or a month, which means its last day. */
export function expiry(): Field<PlainDate> {
  return v.pipe(
    text(),
    v.transform((typed) => parseExpiry(typed) ?? ""),
    v.nonEmpty("Tanggal tidak dikenali. Contoh: 31-08-2028, atau 08/2028"),
    v.metadata({ json: { type: "string", format: "date" } }),
  );
}
