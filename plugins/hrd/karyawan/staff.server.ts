import { findKaryawanOfUser } from "@nadi/master/contract.server";
import { conflict, forbidden, orNotFound, sql, type Context } from "@nadi/platform/server";
import type { Knex } from "knex";

export interface Staff {
  id: string;
  nama: string;
}

/** Active staff whose home is this branch, or who have none. As `k`, with their employment data as `p`. */
function staffQuery(ctx: Context): Knex.QueryBuilder {
  return ctx
    .db("karyawan as k")
    .leftJoin("kepegawaian as p", "p.karyawan_id", "k.id")
    .where("k.aktif", true)
    .whereRaw("(p.cabang_id is null or p.cabang_id = ?)", [ctx.cabang.id]);
}

export async function listStaff(ctx: Context): Promise<Staff[]> {
  return staffQuery(ctx).orderBy("k.nama").select<Staff[]>("k.id", "k.nama");
}

/** Every change to a person's roster, attendance or leave takes this lock first. */
export async function lockStaff(ctx: Context, ids: string[]): Promise<Staff[]> {
  return sql<Staff>(ctx.db, "select id, nama from karyawan where id = any(?) order by id for no key update", [
    ids,
  ]);
}

export function lockKaryawan(ctx: Context, id: string): Promise<Staff> {
  return orNotFound(lockStaff(ctx, [id]), "Karyawan tidak ditemukan.");
}

export async function lockSelf(ctx: Context): Promise<Staff> {
  const self = await findKaryawanOfUser(ctx);
  if (!self) throw conflict("Akun Anda belum terhubung dengan data karyawan. Hubungi administrator.");
  return lockKaryawan(ctx, self.id);
}

export async function refuseOwnCase(ctx: Context, karyawanId: string): Promise<void> {
  if (!ctx.can("hrd.absensi.sendiri") && (await findKaryawanOfUser(ctx))?.id === karyawanId)
    throw forbidden("Absensi dan cuti Anda sendiri harus diputuskan oleh orang lain.");
}
