import { getPoli } from "@nadi/master/contract.server";
import type { Context } from "@nadi/platform/server";
import { ilpChanged } from "../contract";
import type { Klaster } from "./klaster";

export interface PoliKlaster {
  id: string;
  nama: string;
  klaster: Klaster;
}

/** A poli that was never mapped has the cluster that its kind suggests. */
export function listPoliKlaster(ctx: Context): Promise<PoliKlaster[]> {
  return ctx
    .db("poli_ilp")
    .where({ cabang_id: ctx.cabang.id, aktif: true })
    .orderBy("nama")
    .select<PoliKlaster[]>("id", "nama", "klaster");
}

export async function setKlaster(ctx: Context, poliId: string, klaster: number): Promise<void> {
  const { id } = await getPoli(ctx, poliId);
  await ctx
    .db("poli_klaster")
    .insert({ poli_id: id, klaster })
    .onConflict(["klinik_id", "poli_id"])
    .merge(["klaster"]);
  ctx.publish(ilpChanged);
}
