import { Big, type Decimal } from "@nadi/platform/format";
import { orNotFound, type Context } from "@nadi/platform/server";
import type { Knex } from "knex";
import { obatChanged } from "../contract";
import type { CareVisit } from "../instruksi/query.server";

/** A patient's supply of one product: a row of `laci_obat`, with the product's name. */
export interface Laci {
  id: string;
  episode_id: string;
  kunjungan_id: string;
  varian_id: string;
  nama: string;
  satuan: string;
  rantai_dingin: boolean;
  poli_jenis: CareVisit["poli_jenis"];
  bersih: Decimal;
  dosis: number;
  terpakai: Decimal;
  habis: Decimal;
  sisa: Decimal;
}

export function laciQuery(ctx: Context): Knex.QueryBuilder<object, Laci[]> {
  const query = ctx
    .db<object>("laci_obat as laci")
    .select<Laci[]>("laci.*", "p.nama", "p.satuan", "p.rantai_dingin", "k.poli_jenis");
  query
    .join("produk_jual as p", "p.id", "laci.varian_id")
    .joinRaw(
      "left join lateral (select * from kunjungan_ringkas where id = laci.kunjungan_id limit 1) k on true",
    )
    .orderBy("laci.id");
  return query;
}

export const getLaci = (ctx: Context, id: string): Promise<Laci> =>
  orNotFound(laciQuery(ctx).where("laci.id", id));

export async function listLaci(ctx: Context, episodeId: string): Promise<Laci[]> {
  return laciQuery(ctx).where("laci.episode_id", episodeId);
}

/** Gives the id of the visit's drawer for a product, which is made if it is the first order of it. */
export async function openLaci(ctx: Context, visit: CareVisit, varianId: string): Promise<string> {
  const { id } = await orNotFound(
    ctx
      .db("laci_obat")
      .insert({
        cabang_id: visit.cabang_id,
        episode_id: visit.episodeId,
        kunjungan_id: visit.id,
        varian_id: varianId,
      })
      .onConflict(["klinik_id", "episode_id", "varian_id"])
      .merge(["kunjungan_id"])
      .returning<{ id: string }[]>("id"),
  );
  return id;
}

/** Adds to a drawer's totals. */
export async function bookLaci(
  ctx: Context,
  id: string,
  changes: Partial<Record<"bersih" | "dosis" | "terpakai" | "habis", Big.BigSource>>,
): Promise<void> {
  const sums = Object.entries(changes).map(
    ([column, by]) => [column, ctx.db.raw("?? + ?", [column, new Big(by).toFixed()])] as const,
  );
  await ctx.db("laci_obat").where({ id }).update(Object.fromEntries(sums));
  ctx.publish(obatChanged);
}
