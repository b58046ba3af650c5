import { addDays, ageOn, type PlainDate } from "@nadi/platform/format";
import { choice, date, optional, text } from "@nadi/platform/schema";
import * as v from "valibot";

export const TACC = {
  "1": "Waktu (time)",
  "2": "Umur (age)",
  "3": "Komplikasi",
  "4": "Komorbiditas",
} as const;
export const TACC_DURATIONS = ["< 3 Hari", ">= 3 - 7 Hari", ">= 7 Hari"];

/** The special referrals that also name a subspecialty. */
export const WITH_SUBSPECIALTY = ["THA", "HEM"];

const VALID_DAYS = 90;
export const lastValidDay = (visitDate: PlainDate): PlainDate => addDays(visitDate, VALID_DAYS - 1);

const word = optional(text());

/** All of it may be left for later, since BPJS's lists may be out of reach. */
export const RujukanFields = v.object({
  khusus: word,
  spesialis: word,
  subspesialis: word,
  sarana: word,
  tanggal: optional(date()),
  kdppk: word,
  /** The names as they were shown, for the letter. */
  faskes_nama: word,
  layanan_nama: word,
  tacc: optional(choice(TACC)),
  alasan_tacc: optional(text({ max: 400 })),
});

export type Rujukan = v.InferOutput<typeof RujukanFields>;

/** PCare's words for the age that justifies a referral. */
export function ageReason(birth: PlainDate, date: PlainDate): string {
  const { years, months } = ageOn(birth, date);
  if (years >= 55) return ">= 55 Tahun";
  if (years >= 12) return ">= 12 Tahun s/d < 55 Tahun";
  if (years >= 5) return ">= 5 Tahun s/d < 12 Tahun";
  if (years >= 1) return ">= 1 Tahun s/d < 5 Tahun";
  return months >= 1 ? ">= 1 Bulan s/d < 12 Bulan" : "< 1 Bulan";
}
