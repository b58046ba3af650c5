import { addDays, addMonths, formatDate, formatMonth, type PlainDate } from "@nadi/platform/format";

export interface Days {
  from: PlainDate;
  to: PlainDate;
}

export const monthStart = (date: PlainDate): PlainDate => `${date.slice(0, 7)}-01`;
export const monthEnd = (date: PlainDate): PlainDate => addDays(addMonths(monthStart(date), 1), -1);
export const yearStart = (date: PlainDate): PlainDate => `${date.slice(0, 4)}-01-01`;
export const isYearEnd = (date: PlainDate): boolean => date.endsWith("-12-31");

export function formatDays({ from, to }: Days): string {
  if (from === monthStart(to) && to === monthEnd(to)) return formatMonth(to);
  return from === to ? formatDate(to) : `${formatDate(from)} – ${formatDate(to)}`;
}

/** A period that ends with its month still does. */
export function monthsEarlier({ from, to }: Days, months: number): Days {
  const end = addMonths(to, -months);
  return { from: addMonths(from, -months), to: to === monthEnd(to) ? monthEnd(end) : end };
}
