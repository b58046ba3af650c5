import type { Dokter, Poli, Praktik } from "@nadi/master/contract";
import { listDokter, listPoli, listPraktik } from "@nadi/master/contract.server";
import { addDays, DAY_NAMES, formatClock, type PlainDate } from "@nadi/platform/format";
import { inCabang, type Cabang, type Context } from "@nadi/platform/server";

/** One doctor's week in one poli. */
export interface Tempat {
  dokter: Dokter;
  poli: Poli;
  cabang: Cabang;
  jadwal: { hari: string; jam: string }[];
  /** Sessions of the next seven days that leave cancels. */
  cuti: PlainDate[];
}

const MONDAY_FIRST = [1, 2, 3, 4, 5, 6, 0];

/** Days in a row with the same hours make one line: `Senin–Jumat`, `08.00–12.00`. */
export function describeWeek(sessions: Pick<Praktik, "hari" | "mulai" | "selesai">[]): Tempat["jadwal"] {
  const runs: { days: string[]; jam: string }[] = [];
  for (const day of MONDAY_FIRST) {
    const hours = sessions.filter(({ hari }) => hari === day);
    const jam = hours.map(({ mulai, selesai }) => `${formatClock(mulai)}–${formatClock(selesai)}`).join(", ");
    if (runs.at(-1)?.jam !== jam) runs.push({ days: [], jam });
    runs.at(-1)?.days.push(DAY_NAMES[day] ?? "");
  }
  return runs
    .filter(({ jam }) => jam)
    .map(({ days, jam }) => ({
      hari: days.length === 7 ? "Setiap hari" : [...new Set([days[0], days.at(-1)])].join("–"),
      jam,
    }));
}

/** Every doctor with a schedule, in every branch. */
export async function listTempat(ctx: Context): Promise<Tempat[]> {
  if (!ctx.hasPlugin("master")) return [];
  const found: Tempat[] = [];
  const doctors = await listDokter(ctx);
  for (const cabang of ctx.branches) {
    const there = inCabang(ctx, cabang);
    const week = await listPraktik(there, { from: there.today(), to: addDays(there.today(), 6) });
    for (const poli of await listPoli(there)) {
      for (const dokter of doctors) {
        const own = week.filter(({ dokter_id, poli_id }) => dokter_id === dokter.id && poli_id === poli.id);
        const cuti = [...new Set(own.filter((praktik) => praktik.cuti).map(({ tanggal }) => tanggal))];
        if (own.length > 0) found.push({ dokter, poli, cabang, jadwal: describeWeek(own), cuti });
      }
    }
  }
  return found;
}

/** Nobody makes an appointment for an emergency. */
export const takesJanji = ({ poli }: Tempat): boolean => poli.jenis !== "ugd";
