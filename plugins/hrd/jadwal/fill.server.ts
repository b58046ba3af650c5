import { addDays, inclusiveDays, type PlainDate } from "@nadi/platform/format";
import { invalid, type Context } from "@nadi/platform/server";
import type * as v from "valibot";
import { eachDay, type Days } from "../calendar";
import { listLibur } from "./libur.server";
import { listJadwal, setRoster } from "./roster.server";
import { keyOf, OFF, type CopyForm, type PatternForm } from "./schema";
import { listShifts } from "./shift.server";

type Pattern = v.InferOutput<typeof PatternForm>;
type Filled = ReturnType<typeof setRoster>;

const MAX_DAYS = 93;

function checkedDays(from: PlainDate, to: PlainDate, field: string): Days {
  if (to < from) throw invalid(field, "Tanggal akhir tidak boleh sebelum tanggal mulai.");
  if (inclusiveDays(from, to) > MAX_DAYS) throw invalid(field, `Paling lama ${MAX_DAYS} hari sekaligus.`);
  return { from, to };
}

async function fill(
  ctx: Context,
  input: Omit<Pattern, "pola" | "geser">,
  shiftOn: (day: number, karyawanId: string, place: number) => string | null | undefined,
): Filled {
  const days = checkedDays(input.dari, input.sampai, "sampai");
  const holidays = new Set(
    input.lewati_libur ? (await listLibur(ctx, days)).map(({ tanggal }) => tanggal) : [],
  );
  const cells = input.karyawan_ids.flatMap((karyawan_id, place) =>
    eachDay(days).map((tanggal, day) => ({
      karyawan_id,
      tanggal,
      shift_id: holidays.has(tanggal) ? null : (shiftOn(day, karyawan_id, place) ?? null),
    })),
  );
  return setRoster(ctx, cells, { keepsFilled: !input.timpa });
}

/** Repeats a run of shift codes. Each next person starts `geser` days further into it, which makes a rotation. */
export async function applyPattern(ctx: Context, input: Pattern): Filled {
  const shifts = (await listShifts(ctx)).filter(({ aktif }) => aktif);
  const typed = input.pola.toUpperCase();
  const isSpaced = /[\s,-]/.test(typed) || shifts.some(({ kode }) => kode === typed);
  const run = (isSpaced ? typed.split(/[\s,-]+/).filter(Boolean) : [...typed]).map((code) => {
    const shift = shifts.find(({ kode }) => kode === code);
    if (!shift && code !== OFF)
      throw invalid(
        "pola",
        `Kode ${code} tidak dikenal. Pakai ${[...shifts.map(({ kode }) => kode), OFF].join(", ")}.`,
      );
    return shift?.id;
  });
  if (run.length === 0) throw invalid("pola", "Tulis kode shift, misalnya P P S S L.");
  return fill(ctx, input, (day, _id, place) => run[(day + place * (input.geser ?? 0)) % run.length]);
}

/** Repeats each person's own roster of some other days. */
export async function copyRoster(ctx: Context, input: v.InferOutput<typeof CopyForm>): Filled {
  const days = checkedDays(input.sumber_dari, input.sumber_sampai, "sumber_sampai");
  const source = (await listJadwal(ctx, input.karyawan_ids, days)).filter(
    ({ cabang_id }) => cabang_id === ctx.cabang.id,
  );
  if (source.length === 0) throw invalid("sumber_dari", "Belum ada jadwal pada tanggal ini untuk disalin.");
  const shiftIds = new Map(source.map((jadwal) => [keyOf(jadwal), jadwal.shift_id]));
  const length = inclusiveDays(days.from, days.to);
  return fill(ctx, input, (day, karyawan_id) =>
    shiftIds.get(keyOf({ karyawan_id, tanggal: addDays(days.from, day % length) })),
  );
}
