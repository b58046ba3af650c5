import { parseExpiry, type PlainDate } from "../format";
import { date, type Field } from "./fields";

/** A date, or a month, which means its last day. */
export function expiry(): Field<PlainDate> {
  return date({ parse: parseExpiry, example: "31-08-2028, atau 08/2028" });
}
