import type { PlainDate } from "@nadi/platform/format";
import { orNotFound, sqlOne, type Context } from "@nadi/platform/server";
import type { Knex } from "knex";
import { annualLeaveDays } from "../settings.server";
import type { Cuti, Saldo } from "./schema";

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
    .select<Cuti[]>(ctx.db.raw("cardinality(hari) as jumlah")) as Knex.QueryBuilder<object, Cuti[]>;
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
export async function balanceOf(ctx: Context, karyawanId: string, tahun: number): Promise<Saldo> {
  const counts = await sqlOne<Omit<Saldo, "tahun" | "sisa">>(
    ctx.db,
    `select coalesce((select jatah_cuti from kepegawaian where karyawan_id = :karyawanId), :usual) as jatah,
            count(*) filter (where status = 'disetujui') as terpakai,
            count(*) filter (where status = 'menunggu') as diajukan
       from cuti_karyawan, unnest(hari) as day
      where karyawan_id = :karyawanId and jenis = 'tahunan' and extract(year from day) = :tahun`,
    { karyawanId, tahun, usual: annualLeaveDays.get(ctx) },
  );
  return { ...counts, tahun, sisa: counts.jatah - counts.terpakai - counts.diajukan };
}
