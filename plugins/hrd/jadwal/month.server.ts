import { integer, optional, text } from "@nadi/platform/schema";
import { paginate, whereContains, type Context } from "@nadi/platform/server";
import * as v from "valibot";
import { daysOfMonth, month } from "../calendar";
import type { Staff } from "../karyawan/staff.server";
import { listLibur, type Libur } from "./libur.server";
import { listFixedDays, listJadwal, type FixedDay } from "./roster.server";
import type { Cell, Shift } from "./schema";
import { listShifts } from "./shift.server";

const PAGE_SIZE = 40;

export const MonthQuery = v.object({
  bulan: optional(month()),
  q: optional(text()),
  page: optional(integer({ min: 1 })),
});

export interface RosterMonth {
  bulan: string;
  staff: Staff[];
  total: number;
  pageSize: number;
  shifts: Shift[];
  cells: Cell[];
  fixed: FixedDay[];
  /** Of the whole year. */
  libur: Libur[];
}

/** The branch's own staff, and others who are rostered here in that month. */
export async function loadMonth(ctx: Context, query: v.InferOutput<typeof MonthQuery>): Promise<RosterMonth> {
  const bulan = query.bulan ?? ctx.today().slice(0, 7);
  const days = daysOfMonth(bulan);
  const people = ctx
    .db("karyawan as k")
    .leftJoin("kepegawaian as p", "p.karyawan_id", "k.id")
    .whereRaw(
      `(k.aktif and (p.cabang_id is null or p.cabang_id = :cabang) or exists (
         select from jadwal_kerja j where j.karyawan_id = k.id and j.cabang_id = :cabang and tanggal between :from and :to))`,
      { ...days, cabang: ctx.cabang.id },
    )
    .select("k.id", "k.nama", "k.profesi", "p.jabatan");
  const found = ctx.db.from(people.as("people")).select("id", "nama");
  if (query.q) whereContains(found, ["nama", "profesi", "jabatan"], query.q);
  const { data: staff, total } = await paginate<Staff>(
    found,
    { page: query.page ?? 1, rowsPerPage: PAGE_SIZE },
    { sort: { nama: "nama" } },
  );
  const ids = staff.map(({ id }) => id);
  const year = bulan.slice(0, 4);
  return {
    bulan,
    staff,
    total,
    pageSize: PAGE_SIZE,
    shifts: await listShifts(ctx),
    cells: (await listJadwal(ctx, ids, days)).map(({ karyawan_id, tanggal, shift_id }) => ({
      karyawan_id,
      tanggal,
      shift_id,
    })),
    fixed: await listFixedDays(ctx, ids, days),
    libur: await listLibur(ctx, { from: `${year}-01-01`, to: `${year}-12-31` }),
  };
}
