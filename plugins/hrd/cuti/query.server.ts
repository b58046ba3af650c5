import type { PlainDate } from "@nadi/platform/format";
import { orNotFound, sql, type Context } from "@nadi/platform/server";
import type { Knex } from "knex";
import { annualLeaveDays } from "../settings.server";
import type { Cuti, Saldo } from "./schema";

/** The days that leave `c` takes, as `taken.day`. Whoever is called in on one of them gets it back. */
export const TAKEN_DAYS = `lateral (
  select day from unnest(c.hari) as day
   where not exists (select from absensi a where a.karyawan_id = c.karyawan_id and a.tanggal = day and a.status = 'sah')
) as taken`;

/** Whether leave in this status covers the roster row `j`. */
export const leaveCoversShift = (status: "menunggu" | "disetujui"): string =>
  `exists (select from cuti_karyawan c
            where c.karyawan_id = j.karyawan_id and c.status = '${status}' and j.tanggal between c.dari and c.sampai)`;

export function cutiQuery(ctx: Context): Knex.QueryBuilder<object, Cuti[]> {
  return ctx
    .db<object>("cuti_karyawan as c")
    .join("karyawan as k", "k.id", "c.karyawan_id")
    .leftJoin("users as u", "u.id", "c.diputuskan_oleh")
    .select(
      "c.id",
      "karyawan_id",
      "cabang_id",
      "k.nama",
      "jenis",
      "dari",
      "sampai",
      "alasan",
      "status",
      "keputusan",
      "u.nama as pemutus",
    )
    .select<Cuti[]>(ctx.db.raw(`(select count(*) from ${TAKEN_DAYS}) as jumlah`)) as Knex.QueryBuilder<
    object,
    Cuti[]
  >;
}

export function getCuti(ctx: Context, id: string): Promise<Cuti> {
  return orNotFound(cutiQuery(ctx).where("c.id", id), "Pengajuan tidak ditemukan.");
}

export async function isOnLeave(ctx: Context, karyawanId: string, day: PlainDate): Promise<boolean> {
  const leave = await cutiQuery(ctx)
    .where({ karyawan_id: karyawanId, status: "disetujui" })
    .whereRaw("? between dari and sampai", [day]);
  return leave.length > 0;
}

/** Leave across New Year is taken from the year of each of its days. */
/** One for each that is asked, in their order. */
export async function balancesOf(
  ctx: Context,
  asked: { karyawanId: string; tahun: number }[],
): Promise<Saldo[]> {
  const rows = await sql<Omit<Saldo, "sisa">>(
    ctx.db,
    `select asked.tahun, coalesce((select jatah_cuti from kepegawaian where karyawan_id = asked.id), :usual) as jatah, counts.*
       from unnest(:ids::uuid[], :years::int[]) with ordinality asked (id, tahun, place),
            lateral (select count(*) filter (where status = 'disetujui') as terpakai,
                            count(*) filter (where status = 'menunggu') as diajukan
                       from cuti_karyawan c, ${TAKEN_DAYS}
                      where karyawan_id = asked.id and jenis = 'tahunan' and extract(year from day) = asked.tahun) counts
      order by place`,
    {
      ids: asked.map(({ karyawanId }) => karyawanId),
      years: asked.map(({ tahun }) => tahun),
      usual: annualLeaveDays.get(ctx),
    },
  );
  return rows.map((row) => ({ ...row, sisa: row.jatah - row.terpakai - row.diajukan }));
}

export function balanceOf(ctx: Context, karyawanId: string, tahun: number): Promise<Saldo> {
  return orNotFound(balancesOf(ctx, [{ karyawanId, tahun }]));
}
