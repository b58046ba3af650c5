import { ZONE_OFFSETS } from "@nadi/platform/format";
import {
  defineListExport,
  defineMasterList,
  explainConstraint,
  invalid,
  RecordModel,
  sql,
  type Context,
} from "@nadi/platform/server";
import { rosterChanged } from "../contract";
import manifest from "../manifest";
import { refuseOverlaps } from "./overlap.server";
import { instantsOf, isOvernight, ShiftForm, type Shift } from "./schema";

class ShiftModel extends RecordModel {
  static override tableName = "shift";

  nama!: string;
  aktif!: boolean;
}

const COLUMNS = ["id", "version", "aktif", "nama", "kode", "mulai", "selesai", "istirahat", "toleransi"];

/** Rostered shifts that have not begun take the new hours. */
async function moveComingShifts(
  ctx: Context,
  id: string,
  shift: Omit<Shift, "id" | "version" | "aktif">,
): Promise<void> {
  const moved = await sql<{ karyawan_id: string }>(
    ctx.db,
    `update jadwal_kerja j
        set mulai = (tanggal + :mulai::time - z.ahead) at time zone 'UTC',
            selesai = (tanggal + :days::int + :selesai::time - z.ahead) at time zone 'UTC',
            istirahat = :istirahat, toleransi = :toleransi
       from (select id, make_interval(mins => (:offsets::jsonb ->> zona)::int) as ahead from cabang) z
      where z.id = j.cabang_id and shift_id = :id and mulai > :now
        and not exists (select from absensi where jadwal_id = j.id)
     returning karyawan_id`,
    { ...shift, id, now: ctx.now(), days: isOvernight(shift) ? 1 : 0, offsets: JSON.stringify(ZONE_OFFSETS) },
  );
  await refuseOverlaps(
    ctx,
    moved.map(({ karyawan_id }) => karyawan_id),
    ctx.today(),
  );
}

export const shiftList = defineMasterList({
  noun: "Shift",
  model: ShiftModel,
  schema: ShiftForm,
  query: (ctx) => ctx.db("shift").select<Shift[]>(COLUMNS),
  search: ["nama", "kode"],
  sort: { mulai: "mulai", nama: "nama" },
  topic: rosterChanged,
  toColumns(ctx, input) {
    const { mulai, selesai } = instantsOf(input, ctx.today(), ctx.cabang.zona);
    if (input.istirahat * 60_000 >= selesai.getTime() - mulai.getTime())
      throw invalid("istirahat", "Istirahat harus lebih singkat daripada shiftnya.");
    return input;
  },
  afterSave: async (ctx, { row, before, input }) => before && moveComingShifts(ctx, row.id, input),
});

export const shiftConstraint = explainConstraint("shift_kode", "Kode ini sudah dipakai shift lain.", "kode");

export const shiftExport = defineListExport(shiftList, {
  manifest,
  screen: "/admin/hrd/shift",
  columns: {
    kode: "Kode",
    nama: "Nama",
    mulai: "Mulai",
    selesai: "Selesai",
    istirahat: { label: "Istirahat (mnt)", kind: "number" },
    toleransi: { label: "Toleransi (mnt)", kind: "number" },
  },
});

/** Inactive ones too, which old rosters still show. */
export async function listShifts(ctx: Context): Promise<Shift[]> {
  return ctx.db("shift").orderBy(["mulai", "kode"]).select<Shift[]>(COLUMNS);
}
