import { defineCheck, insertOne, type Context } from "@nadi/platform/server";
import type { Karyawan } from "../contract";

type Person = Pick<Karyawan, "nama" | "user_id">;

function profesiOfTitle(nama: string): Karyawan["profesi"] {
  if (/^drg\b/i.test(nama)) return "dokter-gigi";
  return /^(bd|bdn|bidan)\b|\bkeb\b/i.test(nama) ? "bidan" : "dokter";
}

/** Leaves a row that agrees alone, so that a form open on it does not go stale. */
async function copyTo(ctx: Context, table: string, row: object, { nama, user_id }: Person): Promise<void> {
  await ctx
    .db(table)
    .where(row)
    .whereRaw("(nama, user_id) is distinct from (?, ?::uuid)", [nama, user_id])
    .update({ nama, user_id });
}

/** The staff row with the same login, or else a namesake who has none. */
async function findUnlinked(ctx: Context, { nama, user_id }: Person): Promise<string | undefined> {
  const [id] = await ctx
    .db("karyawan")
    .whereNotIn("id", ctx.db("dokter").select("karyawan_id"))
    .whereRaw("(user_id = ?::uuid or (user_id is null and lower(nama) = lower(?)))", [user_id, nama])
    .orderBy("user_id")
    .pluck<string[]>("id");
  return id;
}

/** Every doctor is a member of staff too, without being typed twice. Answers the staff row's id. */
export async function saveKaryawanOfDokter(
  ctx: Context,
  dokterId: string | null,
  person: Person,
): Promise<string> {
  const [linked] = await ctx.db("dokter").where({ id: dokterId }).pluck<string[]>("karyawan_id");
  const id = linked ?? (await findUnlinked(ctx, person));
  if (id) {
    await copyTo(ctx, "karyawan", { id }, person);
    return id;
  }
  const row = { nama: person.nama, user_id: person.user_id, profesi: profesiOfTitle(person.nama) };
  return insertOne(ctx.db, "karyawan", row);
}

export function updateDokterOfKaryawan(ctx: Context, karyawan: Person & { id: string }): Promise<void> {
  return copyTo(ctx, "dokter", { karyawan_id: karyawan.id }, karyawan);
}

export const dokterLinkCheck = defineCheck("Nama dan akun dokter sama dengan data karyawannya", async (ctx) =>
  ctx
    .db("dokter as d")
    .join("karyawan as k", "k.id", "d.karyawan_id")
    .whereRaw("(d.nama, d.user_id) is distinct from (k.nama, k.user_id)")
    .pluck<string[]>("d.nama"),
);
