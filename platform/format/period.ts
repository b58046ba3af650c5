import { formatDate, type PlainDate } from "./date";

/** A period of one day is written as that day. */
export function formatPeriod({ from, to }: { from: PlainDate; to: PlainDate }): string {
  return from === to ? formatDate(to) : `${formatDate(from)} s/d ${formatDate(to)}`;
}
