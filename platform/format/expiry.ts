import { addDays, addMonths, type PlainDate } from "./date";
import { parseDate } from "./typed-date";

/** A date, or a month as a pack prints it (`08/2028`, `Agu 2028`), which lasts to its last day. */
export function parseExpiry(typed: string): PlainDate | null {
  const first = parseDate(`1 ${typed}`);
  return first ? addDays(addMonths(first, 1), -1) : parseDate(typed);
}
