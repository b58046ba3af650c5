import { parseDate, type PlainDate } from "@nadi/platform/format";
import type { NewPasien } from "../contract";

type NikFacts = Required<Pick<NewPasien, "tgl_lahir" | "jenis_kelamin">>;

/** Digits 7 to 12 of a NIK are the birth date, with 40 added to a woman's day. */
function readNik(nik: string, today: PlainDate): NikFacts | undefined {
  if (!/^\d{16}$/.test(nik)) return undefined;
  const day = Number(nik.slice(6, 8));
  const tgl_lahir = ["20", "19"]
    .map((century) => parseDate(`${day % 40}-${nik.slice(8, 10)}-${century}${nik.slice(10, 12)}`))
    .find((date) => date && date <= today);
  return tgl_lahir ? { tgl_lahir, jenis_kelamin: day > 40 ? "P" : "L" } : undefined;
}

/** Only a warning: a NIK is kept for life, also when the data in it were wrong. */
export function nikWarning(nik: string, stated: Partial<NewPasien>, today: PlainDate): string | undefined {
  const facts = readNik(nik, today);
  if (!facts) return undefined;
  const differences = [
    stated.tgl_lahir && stated.tgl_lahir.slice(2) !== facts.tgl_lahir?.slice(2) && "tanggal lahir",
    stated.jenis_kelamin && stated.jenis_kelamin !== facts.jenis_kelamin && "jenis kelamin",
  ].filter(Boolean);
  if (differences.length === 0) return undefined;
  return `NIK tidak cocok dengan ${differences.join(" dan ")}. Tetap dapat disimpan.`;
}

/** Puts what was typed in a search that found nobody into the field where it belongs. */
export function pasienDraft(typed: string, today: PlainDate): Partial<NewPasien> {
  const digits = typed.replace(/[\s.+-]/g, "");
  const tgl_lahir = parseDate(typed);
  if (tgl_lahir) return { tgl_lahir };
  if (/^\d{16}$/.test(digits)) return { nik: digits, ...readNik(digits, today) };
  if (/^(08|628)\d{7,12}$/.test(digits)) return { telepon: typed };
  if (/^\d{13}$/.test(digits)) return { no_bpjs: digits };
  return /\d/.test(typed) ? {} : { nama: typed };
}
