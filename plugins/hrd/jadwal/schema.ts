import { addDays, instantInZone, type PlainDate, type Zone } from "@nadi/platform/format";
import { date, flag, id, integer, list, optional, text, time } from "@nadi/platform/schema";
import * as v from "valibot";

/** In a pattern, a day off. */
export const OFF = "L";

export const ShiftForm = v.object({
  nama: text({ max: 40 }),
  kode: v.pipe(
    text(),
    v.toUpperCase(),
    v.regex(/^[A-Z][A-Z0-9]?$/, "Satu huruf, boleh diikuti satu huruf atau angka"),
    v.check((kode) => kode !== OFF && kode !== "C", "L dipakai untuk libur, dan C untuk cuti"),
  ),
  mulai: time(),
  selesai: time(),
  istirahat: integer({ max: 480 }),
  toleransi: integer({ max: 120 }),
});
export type Shift = v.InferOutput<typeof ShiftForm> & { id: string; version: number; aktif: boolean };

type Hours = Pick<Shift, "mulai" | "selesai">;

export const isOvernight = ({ mulai, selesai }: Hours): boolean => selesai <= mulai;

export const formatHours = (shift: Hours): string => `${shift.mulai}–${shift.selesai}`.replaceAll(":", ".");

export function instantsOf(shift: Hours, tanggal: PlainDate, zone: Zone): { mulai: Date; selesai: Date } {
  return {
    mulai: instantInZone(tanggal, shift.mulai, zone),
    selesai: instantInZone(addDays(tanggal, isOvernight(shift) ? 1 : 0), shift.selesai, zone),
  };
}

const CellField = v.object({ karyawan_id: id(), tanggal: date(), shift_id: optional(id()) });
/** One person's day. Without a shift it is a day off. */
export type Cell = v.InferOutput<typeof CellField>;
export const CellsForm = v.object({ sel: list(CellField, { min: 1, max: 2000 }) });

export const keyOf = (cell: Pick<Cell, "karyawan_id" | "tanggal">): string =>
  `${cell.karyawan_id} ${cell.tanggal}`;

const FILL = {
  karyawan_ids: list(id(), { min: 1, max: 100, required: "Pilih paling sedikit satu karyawan" }),
  dari: date(),
  sampai: date(),
  lewati_libur: flag(),
  timpa: flag(),
};
export const PatternForm = v.object({ ...FILL, pola: text(), geser: optional(integer({ max: 31 })) });
export const CopyForm = v.object({ ...FILL, sumber_dari: date(), sumber_sampai: date() });
export const LiburForm = v.object({ tanggal: date(), nama: text({ max: 80 }) });
