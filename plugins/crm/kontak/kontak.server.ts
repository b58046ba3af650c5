import { collidingRows, definePasienReference, lockPasien } from "@nadi/pasien/contract.server";
import { orNotFound, type Context } from "@nadi/platform/server";
import type { Kontak, KontakDetail, SUMBER } from "./schema";
import { kontakQuery } from "./segmen.server";

export const pasienReferences = [
  definePasienReference({ table: "catatan_kontak" }),
  definePasienReference({ table: "pesan" }),
  definePasienReference({ table: "sumber_pasien", stays: collidingRows("sumber_pasien", ["klinik_id"]) }),
];

export async function getKontakDetail(ctx: Context, pasien_id: string): Promise<KontakDetail> {
  const { setuju } = await orNotFound<Kontak>(kontakQuery(ctx).where({ id: pasien_id }));
  const [sumber = null] = await ctx
    .db("sumber_pasien")
    .where({ pasien_id })
    .pluck<KontakDetail["sumber"][]>("sumber");
  const catatan = await ctx
    .db("catatan_kontak as c")
    .leftJoin("users", "users.id", "c.created_by")
    .where({ pasien_id })
    .orderBy("c.id", "desc")
    .limit(50)
    .select<KontakDetail["catatan"]>("c.id", "c.created_at", "isi", "users.nama as petugas");
  return { setuju, sumber, catatan };
}

export async function addCatatan(ctx: Context, pasienId: string, isi: string): Promise<void> {
  await ctx.db("catatan_kontak").insert({ pasien_id: (await lockPasien(ctx, pasienId)).id, isi });
}

export async function setSumber(ctx: Context, pasienId: string, sumber: keyof typeof SUMBER): Promise<void> {
  const { id } = await lockPasien(ctx, pasienId);
  await ctx
    .db("sumber_pasien")
    .insert({ pasien_id: id, sumber })
    .onConflict(["klinik_id", "pasien_id"])
    .merge(["sumber"]);
}
