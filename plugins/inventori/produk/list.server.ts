import { addDays, type PlainDate } from "@nadi/platform/format";
import {
  paginate,
  sql,
  whereContains,
  type Context,
  type ListPage,
  type ListQuery,
} from "@nadi/platform/server";
import type { Knex } from "knex";
import type { Ditahan } from "../batch/schema";
import { EXPIRY_WARNING_DAYS, type BatchStock, type Sellable } from "../contract";
import { SEARCHED, sellableQuery } from "./sellable.server";

export type ProdukView = "aktif" | "menipis" | "kedaluwarsa" | "nonaktif";

export interface ShelfBatch extends BatchStock {
  id: string;
  ditahan: Ditahan | null;
  /** The latest opening stock that holds this batch alone and is still all there, so that it can be undone. */
  opening_id: string | null;
}

export interface ProdukRow extends Sellable {
  aktif: boolean;
  stok_minimum: number;
  /** Of the batches on the shelf, the first to expire. */
  kedaluwarsa: PlainDate | null;
}

/** A drug of the starter list that the branch never stocked has not run out. */
const IS_CARRIED = `exists (select from stok_nilai
  where varian_id = rows.id and lokasi_id in (select id from lokasi where cabang_id = ?))`;

export function produkRows(ctx: Context, view: ProdukView, filter?: string | null): Knex.QueryBuilder {
  const rows = sellableQuery(ctx)
    .select("aktif", ctx.db.raw("stok_minimum::float8"))
    .select(
      ctx.db.raw(
        `(select min(kedaluwarsa) from stok_saldo saldo join stok_batch batch on batch.id = batch_id
           where lokasi_id = (select id from lokasi where cabang_id = ? and utama)
             and saldo.varian_id = produk_jual.id and qty > 0) as kedaluwarsa`,
        [ctx.cabang.id],
      ),
    )
    .where({ aktif: view !== "nonaktif" })
    .whereIn("id", ctx.db("produk_varian").where({ aktif: true }).select("id"));
  if (filter) whereContains(rows, SEARCHED, filter);
  const query = ctx.db.from(rows.as("rows"));
  if (view === "menipis") query.whereRaw("stok <= stok_minimum").whereRaw(IS_CARRIED, [ctx.cabang.id]);
  if (view === "kedaluwarsa") query.where("kedaluwarsa", "<=", addDays(ctx.today(), EXPIRY_WARNING_DAYS));
  return query;
}

/** One row per variant. */
export function listProduk(
  ctx: Context,
  view: ProdukView,
  list: Partial<ListQuery>,
): Promise<ListPage<ProdukRow>> {
  const sort = {
    nama: "nama",
    produk_nm: "nama",
    produk_id: "produk_id",
    harga: "harga",
    stok: "stok",
    kedaluwarsa: "kedaluwarsa",
  };
  return paginate(produkRows(ctx, view, list.filter), list, { sort });
}

export async function countProduk(ctx: Context, view: ProdukView, filter?: string | null): Promise<number> {
  return (await produkRows(ctx, view, filter).count({ total: "*" }).first<{ total: number }>()).total;
}

/** What is on this branch's shelf, expired or not, first expiry first. */
export function listBatches(ctx: Context, varianIds: string[]): Promise<ShelfBatch[]> {
  return sql(
    ctx.db,
    `select batch.id, batch.ditahan, saldo.varian_id, batch.nomor as batch, saldo.qty::float8, batch.kedaluwarsa,
            (select opening.sumber_id from stok_gerakan opening join stok_mutasi entry on entry.gerakan_id = opening.id
              where opening.sumber_jenis = 'stok_awal' and opening.jenis = 'opening'
                and (entry.lokasi_id, entry.batch_id) = (saldo.lokasi_id, saldo.batch_id) and entry.qty <= saldo.qty
                and not exists (select from stok_mutasi where gerakan_id = opening.id and id <> entry.id)
                and not exists (select from stok_gerakan where sumber_id = opening.sumber_id and id <> opening.id)
              order by opening.created_at desc limit 1) as opening_id
       from stok_saldo saldo join stok_batch batch on batch.id = saldo.batch_id
      where saldo.lokasi_id = (select id from lokasi where cabang_id = ? and utama)
        and saldo.varian_id = any(?) and saldo.qty > 0
      order by batch.kedaluwarsa, batch.created_at, batch.id`,
    [ctx.cabang.id, varianIds],
  );
}
