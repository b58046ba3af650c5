import { conflict, forbidden, insertOne, orNotFound, requireUser, type Context } from "@nadi/platform/server";
import { rawatInapChanged } from "../contract";
import { lockAdmitted } from "../rawat/stay.server";
import type { Operan, OperanForm } from "./schema";

/** The newest first, with the withdrawn ones. */
export async function listOperan(ctx: Context, kunjunganIds: string[]): Promise<Operan[]> {
  return ctx
    .db("operan")
    .whereIn("kunjungan_id", kunjunganIds)
    .orderByRaw("created_at desc, id desc")
    .select<Operan[]>("*");
}

export async function writeOperan(ctx: Context, kunjunganId: string, form: OperanForm): Promise<string> {
  await lockAdmitted(ctx, kunjunganId);
  const row = { ...form, kunjungan_id: kunjunganId, penulis_nama: requireUser(ctx).nama };
  ctx.publish(rawatInapChanged);
  return insertOne(ctx.db, "operan", row);
}

async function lockUnreceived(ctx: Context, kunjunganId: string, id: string): Promise<Operan> {
  await lockAdmitted(ctx, kunjunganId);
  const operan = await orNotFound<Operan>(ctx.db("operan").where({ id, kunjungan_id: kunjunganId }));
  if (operan.alasan_batal) throw conflict("Operan ini sudah dibatalkan.");
  if (operan.diterima_at) throw conflict(`Operan ini sudah diterima oleh ${operan.diterima_nama}.`);
  ctx.publish(rawatInapChanged);
  return operan;
}

export async function receiveOperan(ctx: Context, kunjunganId: string, id: string): Promise<void> {
  const user = requireUser(ctx);
  if ((await lockUnreceived(ctx, kunjunganId, id)).created_by === user.id)
    throw conflict("Operan diterima oleh petugas shift berikutnya, bukan oleh penulisnya.");
  await ctx.db("operan").where({ id }).update({ diterima_at: ctx.now(), diterima_nama: user.nama });
}

/** By its author, until it is received. */
export async function withdrawOperan(
  ctx: Context,
  kunjunganId: string,
  id: string,
  alasan: string,
): Promise<void> {
  const { created_by, penulis_nama } = await lockUnreceived(ctx, kunjunganId, id);
  if (created_by !== ctx.user?.id)
    throw forbidden(`Hanya ${penulis_nama} yang dapat membatalkan operan ini.`);
  await ctx.db("operan").where({ id }).update({ alasan_batal: alasan });
}
