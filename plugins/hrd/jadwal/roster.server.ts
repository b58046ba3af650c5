import type { PlainDate } from "@nadi/platform/format";
import { conflict, insertMany, notFound, sql, type Context } from "@nadi/platform/server";
import type { Knex } from "knex";
import type { Days } from "../calendar";
import { rosterChanged } from "../contract";
import { lockStaff } from "../karyawan/staff.server";
import { refuseOverlaps } from "./overlap.server";
import { instantsOf, keyOf, type Cell } from "./schema";
import { listShifts } from "./shift.server";

export interface Jadwal {
  id: string;
  karyawan_id: string;
  cabang_id: string;
  tanggal: PlainDate;
  shift_id: string;
  shift: string;
  mulai: Date;
  selesai: Date;
  istirahat: number;
  toleransi: number;
}

/** A day that the roster may no longer change. */
export interface FixedDay extends Omit<Cell, "shift_id"> {
  sebab: "cuti" | "absen" | "cabang";
}

export function jadwalQuery(ctx: Context): Knex.QueryBuilder<object, Jadwal[]> {
  return ctx
    .db<object>("jadwal_kerja as j")
    .join("shift as s", "s.id", "j.shift_id")
    .orderBy("j.tanggal")
    .select<Jadwal[]>(
      "j.id",
      "karyawan_id",
      "cabang_id",
      "tanggal",
      "shift_id",
      "s.nama as shift",
      "j.mulai",
      "j.selesai",
      "j.istirahat",
      "j.toleransi",
    ) as Knex.QueryBuilder<object, Jadwal[]>;
}

/** In every branch. */
export async function listJadwal(ctx: Context, karyawanIds: string[], { from, to }: Days): Promise<Jadwal[]> {
  return jadwalQuery(ctx).whereIn("karyawan_id", karyawanIds).whereBetween("tanggal", [from, to]);
}

export function listFixedDays(ctx: Context, ids: string[], days: Days): Promise<FixedDay[]> {
  return sql<FixedDay>(
    ctx.db,
    `select karyawan_id, tanggal, case when cabang_id = :cabang then 'absen' else 'cabang' end as sebab
       from jadwal_kerja j
      where karyawan_id = any(:ids) and tanggal between :from and :to
        and (cabang_id <> :cabang or exists (select from absensi where jadwal_id = j.id offset 0))
     union all
     select karyawan_id, dari + passed, 'cuti' from cuti_karyawan, generate_series(0, sampai - dari) as passed
      where karyawan_id = any(:ids) and status = 'disetujui' and sampai >= :from and dari + passed between :from and :to`,
    { ...days, ids, cabang: ctx.cabang.id },
  );
}

/** Writes this branch's roster, and counts the days that changed and the fixed ones that it left alone. */
export async function setRoster(
  ctx: Context,
  wanted: Cell[],
  { keepsFilled = false } = {},
): Promise<{ diubah: number; dilewati: number }> {
  const cells = [...new Map(wanted.map((cell) => [keyOf(cell), cell])).values()];
  const ids = [...new Set(cells.map(({ karyawan_id }) => karyawan_id))];
  if ((await lockStaff(ctx, ids)).length < ids.length) throw notFound("Karyawan tidak ditemukan.");
  const dates = cells.map(({ tanggal }) => tanggal).sort();
  const days = { from: dates[0] ?? ctx.today(), to: dates.at(-1) ?? ctx.today() };
  const stored = new Map((await listJadwal(ctx, ids, days)).map((jadwal) => [keyOf(jadwal), jadwal]));
  const fixed = new Set((await listFixedDays(ctx, ids, days)).map(keyOf));
  const shifts = await listShifts(ctx);

  const different = cells.filter((cell) => {
    const before = stored.get(keyOf(cell));
    return before ? !keepsFilled && before.shift_id !== cell.shift_id : cell.shift_id !== null;
  });
  const changes = different.filter((cell) => !fixed.has(keyOf(cell)));
  const rows = changes
    .filter(({ shift_id }) => shift_id)
    .map((cell) => {
      const shift = shifts.find(({ id, aktif }) => id === cell.shift_id && aktif);
      if (!shift) throw conflict("Shift ini sudah tidak aktif.");
      const { istirahat, toleransi } = shift;
      return {
        ...cell,
        ...instantsOf(shift, cell.tanggal, ctx.cabang.zona),
        istirahat,
        toleransi,
        cabang_id: ctx.cabang.id,
      };
    });
  const replaced = changes.flatMap((cell) => stored.get(keyOf(cell))?.id ?? []);
  await ctx.db("jadwal_kerja").whereRaw("id = any(?)", [replaced]).delete();
  await insertMany(ctx.db, "jadwal_kerja", rows);
  await refuseOverlaps(ctx, ids, days.from);
  ctx.publish(rosterChanged);
  return { diubah: changes.length, dilewati: different.length - changes.length };
}
