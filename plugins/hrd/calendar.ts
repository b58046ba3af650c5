import {
  addDays,
  addMonths,
  DAY_NAMES,
  formatDate,
  inclusiveDays,
  weekdayOf,
  type PlainDate,
} from "@nadi/platform/format";
import { text, type Field } from "@nadi/platform/schema";
import * as v from "valibot";

export interface Days {
  from: PlainDate;
  to: PlainDate;
}

export function month(): Field<string> {
  return v.pipe(text(), v.regex(/^20\d\d-(0[1-9]|1[0-2])$/, "Bulan tidak dikenali. Contoh: 2026-01"));
}

/** `bulan` is `YYYY-MM`. */
export function daysOfMonth(bulan: string): Days {
  return { from: `${bulan}-01`, to: addDays(addMonths(`${bulan}-01`, 1), -1) };
}

export function eachDay({ from, to }: Days): PlainDate[] {
  return Array.from({ length: inclusiveDays(from, to) }, (_, index) => addDays(from, index));
}

export const shortWeekday = (date: PlainDate): string => DAY_NAMES[weekdayOf(date)]?.slice(0, 3) ?? "";

/** `Jum, 25 Des 2026` */
export const formatDay = (date: PlainDate): string => `${shortWeekday(date)}, ${formatDate(date)}`;

export function formatMinutes(minutes: number): string {
  const [hours, rest] = [Math.floor(minutes / 60), minutes % 60];
  return [hours > 0 && `${hours} jam`, (rest > 0 || hours === 0) && `${rest} mnt`].filter(Boolean).join(" ");
}
