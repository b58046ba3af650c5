/** The ages of a reference range. They are stored in days, and typed in days, months or years. */
const UNITS = { th: 365.25, bl: 365.25 / 12, hr: 1 };
const SPELLINGS = { th: /^(t|th|thn|tahun)$/, bl: /^(b|bl|bln|bulan)$/, hr: /^(h|hr|hari)$/ };

type Unit = keyof typeof UNITS;

const units = Object.keys(UNITS) as Unit[];

/** `30 hr`, `6 bl`, `15 th`. Only 0 may stand without a unit, because a bare 15 could be days or years. */
export function parseUmur(typed: string): number | null {
  const [, count, word = ""] = /^(\d{1,5})\s*([a-z]*)$/.exec(typed.trim().toLowerCase()) ?? [];
  const unit = count === "0" && !word ? "hr" : units.find((each) => SPELLINGS[each].test(word));
  return count && unit ? Math.round(Number(count) * UNITS[unit]) : null;
}

/** In the largest unit that gives the same day back. */
export function formatUmur(days: number | null): string {
  if (days === null) return "";
  const fits = (unit: Unit): boolean => Math.round(Math.round(days / UNITS[unit]) * UNITS[unit]) === days;
  const unit = days <= 31 ? "hr" : (units.find(fits) ?? "hr");
  return `${Math.round(days / UNITS[unit])} ${unit}`;
}
