/** A calendar day without a zone, as `YYYY-MM-DD`. */
export type PlainDate = string;

/** Minutes ahead of UTC. Indonesia has no daylight saving, so fixed offsets are exact. */
export const ZONE_OFFSETS = { WIB: 420, WITA: 480, WIT: 540 } as const;
export type Zone = keyof typeof ZONE_OFFSETS;

export const MONTH_NAMES = [
  "Januari",
  "Februari",
  "Maret",
  "April",
  "Mei",
  "Juni",
  "Juli",
  "Agustus",
  "September",
  "Oktober",
  "November",
  "Desember",
];
export const DAY_NAMES = ["Minggu", "Senin", "Selasa", "Rabu", "Kamis", "Jumat", "Sabtu"];

const MINUTE_MS = 60_000;
const DAY_MS = 86_400_000;

type Instant = Date | string;

function wallClock(instant: Instant, zone: Zone): string {
  return new Date(new Date(instant).getTime() + ZONE_OFFSETS[zone] * MINUTE_MS).toISOString();
}

export function dateInZone(instant: Instant, zone: Zone): PlainDate {
  return wallClock(instant, zone).slice(0, 10);
}

/** The instant at which the zone's clocks show `time` (`HH:MM`) on that day. */
export function instantInZone(date: PlainDate, time: string, zone: Zone): Date {
  return new Date(Date.parse(`${date}T${time}:00Z`) - ZONE_OFFSETS[zone] * MINUTE_MS);
}

export function dateParts(date: PlainDate): { year: number; month: number; day: number } {
  return { year: Number(date.slice(0, 4)), month: Number(date.slice(5, 7)), day: Number(date.slice(8, 10)) };
}

export function addDays(date: PlainDate, days: number): PlainDate {
  return new Date(Date.parse(date) + days * DAY_MS).toISOString().slice(0, 10);
}

/** A day that the target month lacks becomes that month's last. */
export function addMonths(date: PlainDate, months: number): PlainDate {
  const { year, month, day } = dateParts(date);
  const lastDay = new Date(Date.UTC(year, month + months, 0)).getUTCDate();
  return new Date(Date.UTC(year, month - 1 + months, Math.min(day, lastDay))).toISOString().slice(0, 10);
}

export function daysBetween(from: PlainDate, to: PlainDate): number {
  return Math.round((Date.parse(to) - Date.parse(from)) / DAY_MS);
}

/** Counts both ends, as room charges, sick leave and report periods do. */
export function inclusiveDays(from: PlainDate, to: PlainDate): number {
  return daysBetween(from, to) + 1;
}

/** 0 is Sunday. */
export function weekdayOf(date: PlainDate): number {
  return new Date(date).getUTCDay();
}

/** `25 Des 2026` */
export function formatDate(date: PlainDate): string {
  const { year, month, day } = dateParts(date);
  return `${day} ${MONTH_NAMES[month - 1]?.slice(0, 3)} ${year}`;
}

/** `Jumat, 25 Desember 2026` */
export function formatLongDate(date: PlainDate): string {
  const { year, month, day } = dateParts(date);
  return `${DAY_NAMES[weekdayOf(date)]}, ${day} ${MONTH_NAMES[month - 1]} ${year}`;
}

/** `Desember 2026`, from a date or from `2026-12`. */
export function formatMonth(date: string): string {
  const { year, month } = dateParts(`${date.slice(0, 7)}-01`);
  return `${MONTH_NAMES[month - 1]} ${year}`;
}

/** `14.05` */
export function formatTime(instant: Instant, zone: Zone): string {
  return wallClock(instant, zone).slice(11, 16).replace(":", ".");
}

/** `25 Des 2026 14.05 WIB` */
export function formatDateTime(instant: Instant, zone: Zone): string {
  return `${formatDate(dateInZone(instant, zone))} ${formatTime(instant, zone)} ${zone}`;
}

/** `12 mnt`, `1 jam 5 mnt` */
export function formatElapsed(from: Instant, to: Instant): string {
  const minutes = Math.max(0, Math.floor((new Date(to).getTime() - new Date(from).getTime()) / MINUTE_MS));
  return minutes < 60 ? `${minutes} mnt` : `${Math.floor(minutes / 60)} jam ${minutes % 60} mnt`;
}

export function greetingAt(instant: Instant, zone: Zone): "Pagi" | "Siang" | "Malam" {
  const hour = Number(wallClock(instant, zone).slice(11, 13));
  if (hour < 4) return "Malam";
  if (hour < 11) return "Pagi";
  return hour < 16 ? "Siang" : "Malam";
}

export interface Born {
  tgl_lahir: PlainDate;
  /** The date was worked out from an estimated age. */
  lahir_perkiraan?: boolean;
}

/** `17 Mei 1990`, or `± 1990`: on paper, an estimate would pass for a fact to check identity by. */
export function formatBirthDate({ tgl_lahir, lahir_perkiraan }: Born): string {
  return lahir_perkiraan ? `± ${tgl_lahir.slice(0, 4)}` : formatDate(tgl_lahir);
}
