import { distanceInMetres, type Coordinates } from "@nadi/platform/format";
import type { Masalah } from "./schema";

const HOUR_MS = 3_600_000;
/** How early a shift can be clocked in for. */
export const EARLY_MS = 3 * HOUR_MS;
const STAY_AFTER_SHIFT_MS = 8 * HOUR_MS;
const STAY_WITHOUT_SHIFT_MS = 16 * HOUR_MS;
/** A fix may be this vague, or as vague as the site is wide. */
const GOOD_ACCURACY_METRES = 100;

interface Hours {
  mulai: Date;
  selesai: Date;
  istirahat: number;
  toleransi: number;
}

export interface Minutes {
  terlambat: number;
  pulang_cepat: number;
  kerja: number;
  lembur: number;
}

/** As a clock shows it: 07.10.59 is 07.10. */
const minuteOf = (instant: Date): number => Math.floor(instant.getTime() / 60_000);

export function measure(
  entry: { masuk: Date; pulang: Date | null; di_luar_jadwal: boolean },
  shift: Hours | undefined,
  overtimeThreshold: number,
): Minutes {
  const came = minuteOf(entry.masuk);
  const left = entry.pulang ? minuteOf(entry.pulang) : came;
  if (!shift)
    return {
      terlambat: 0,
      pulang_cepat: 0,
      kerja: left - came,
      lembur: entry.di_luar_jadwal ? left - came : 0,
    };

  const [start, end] = [minuteOf(shift.mulai), minuteOf(shift.selesai)];
  const inShift = Math.max(0, Math.min(left, end) - Math.max(came, start));
  const afterShift = left - Math.max(came, end);
  const lembur = afterShift >= overtimeThreshold ? afterShift : 0;
  // Someone who stayed half the shift or less is not taken to have had the break.
  const istirahat = inShift * 2 > end - start ? shift.istirahat : 0;
  return {
    terlambat: came - start > shift.toleransi ? came - start : 0,
    pulang_cepat: entry.pulang ? Math.max(0, end - Math.max(left, start)) : 0,
    kerja: Math.max(0, inShift - istirahat) + lembur,
    lembur,
  };
}

export function clockOutDeadline(masuk: Date, shift: Hours | undefined): Date {
  return new Date(
    shift ? shift.selesai.getTime() + STAY_AFTER_SHIFT_MS : masuk.getTime() + STAY_WITHOUT_SHIFT_MS,
  );
}

export type Site = Coordinates & { nama: string; radius: number };
export type Fix = Coordinates & { akurasi: number };

export interface Place {
  masalah?: Masalah;
  site?: Site;
  jarak?: number;
}

/** Outside only when the fix is outside even with its error; what may be either is a doubt. */
export function judgePlace(fix: Fix | undefined, sites: Site[]): Place {
  if (sites.length === 0) return { masalah: "lokasi-belum-diatur" };
  if (!fix) return { masalah: "tanpa-lokasi" };
  const { site, metres } = sites
    .map((each) => ({ site: each, metres: distanceInMetres(fix, each) }))
    .reduce((a, b) => (a.metres - a.site.radius <= b.metres - b.site.radius ? a : b));
  const place = { site, jarak: Math.round(metres) };
  if (metres - fix.akurasi > site.radius) return { ...place, masalah: "di-luar-radius" };
  const isSure = metres <= site.radius && fix.akurasi <= Math.max(site.radius, GOOD_ACCURACY_METRES);
  return isSure ? place : { ...place, masalah: "lokasi-ragu" };
}
