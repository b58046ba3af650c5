import { addDays } from "@nadi/platform/format";
import { orNotFound, type Context } from "@nadi/platform/server";
import type { Knex } from "knex";
import { leaveCoversShift } from "../cuti/query.server";
import { jadwalQuery, listJadwal, type Jadwal } from "../jadwal/roster.server";
import { EARLY_MS } from "./rules";
import type { Absensi } from "./schema";

const FORGOTTEN = "a.pulang is null and a.batas_pulang <= :now";

/**
 * The roster row `j` has neither leave nor an entry. An entry without a shift counts if it falls in
 * the shift's hours, as when the roster was filled in afterwards, but not for being on the same day.
 */
export const IS_MISSED = `not ${leaveCoversShift("disetujui")} and not exists (
  select from absensi a
   where a.karyawan_id = j.karyawan_id and a.tanggal between j.tanggal - 1 and j.tanggal + 1 and a.status <> 'ditolak'
     and (a.jadwal_id = j.id
          or a.jadwal_id is null and a.masuk < j.selesai and coalesce(a.pulang, a.batas_pulang) > j.mulai))`;

export function absensiQuery(ctx: Context): Knex.QueryBuilder<object, Absensi[]> {
  return ctx
    .db<object>("absensi as a")
    .join("karyawan as k", "k.id", "a.karyawan_id")
    .leftJoin("jadwal_kerja as j", "j.id", "a.jadwal_id")
    .leftJoin("shift as s", "s.id", "j.shift_id")
    .select(
      "a.id",
      "a.version",
      "a.karyawan_id",
      "k.nama",
      "a.cabang_id",
      "a.tanggal",
      "jadwal_id",
      "shift_id",
      "s.nama as shift",
    )
    .select(
      "di_luar_jadwal",
      "masuk",
      "pulang",
      "status",
      "masalah",
      "terlambat",
      "pulang_cepat",
      "kerja",
      "lembur",
      "lembur_diakui",
    )
    .select<Absensi[]>(
      ctx.db.raw(
        `${FORGOTTEN} as lupa_pulang,
         status = 'ditinjau' or status = 'sah' and (${FORGOTTEN} or lembur > 0 and lembur_diakui is null) as menunggu`,
        { now: ctx.now() },
      ),
    ) as Knex.QueryBuilder<object, Absensi[]>;
}

export function getAbsensi(ctx: Context, id: string): Promise<Absensi> {
  return orNotFound(absensiQuery(ctx).where("a.id", id), "Absensi tidak ditemukan.");
}

/** Where a person stands at this moment. */
export interface Standing {
  /** Clocked in, and not yet out. */
  open?: Absensi;
  /** The open entry's shift, or else the one that a clock-in would be for. */
  jadwal?: Jadwal;
  /** That shift's entry, which has been clocked out of. */
  closed?: Absensi;
  /** The person has a roster around today, so work beside it is overtime. */
  isRostered: boolean;
}

export async function standingOf(ctx: Context, karyawanId: string): Promise<Standing> {
  const today = ctx.today();
  const entries = await absensiQuery(ctx)
    .where("a.karyawan_id", karyawanId)
    .where("a.tanggal", ">=", addDays(today, -2))
    .whereNot({ status: "ditolak" });
  const roster = await listJadwal(ctx, [karyawanId], { from: addDays(today, -6), to: addDays(today, 6) });
  const isRostered = roster.length > 0;
  const open = entries.find(({ pulang, lupa_pulang }) => !pulang && !lupa_pulang);
  if (open) return { open, jadwal: roster.find(({ id }) => id === open.jadwal_id), isRostered };

  const now = ctx.now().getTime();
  const entryOf = ({ id }: Jadwal): Absensi | undefined => entries.find(({ jadwal_id }) => jadwal_id === id);
  const due = roster.filter(
    ({ mulai, selesai }) => now >= mulai.getTime() - EARLY_MS && now < selesai.getTime(),
  );
  // Of two shifts back to back, the one whose start is nearer.
  const away = ({ mulai }: Jadwal): number => Math.abs(mulai.getTime() - now);
  const [jadwal] = due.toSorted((a, b) => away(a) - away(b));
  return { jadwal, closed: jadwal && entryOf(jadwal), isRostered };
}

/** Shifts that are not over, without those on approved leave. */
export async function listComing(ctx: Context, karyawanId: string, limit: number): Promise<Jadwal[]> {
  return jadwalQuery(ctx)
    .where("karyawan_id", karyawanId)
    .where("tanggal", ">=", addDays(ctx.today(), -1))
    .where("j.selesai", ">", ctx.now())
    .whereRaw(`not ${leaveCoversShift("disetujui")}`)
    .limit(limit);
}
