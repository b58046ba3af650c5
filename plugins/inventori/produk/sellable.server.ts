import { whereContains, wholePage, type Context, type ListPage } from "@nadi/platform/server";
import type { Knex } from "knex";
import type { Sellable } from "../contract";
import { keepsStock } from "../stok/lokasi.server";

const COLUMNS = [
  "id",
  "produk_id",
  "nama",
  "satuan",
  "barcode",
  "harga",
  "kena_ppn",
  "golongan",
  "bebas",
  "prekursor",
  "rantai_dingin",
  "waspada_tinggi",
  "bentuk",
  "volume_ml",
  "rute",
];
export const SEARCHED = ["nama", "kata_kunci", "barcode"];

/** The column `stok` of a query on `produk_jual`. */
function stockColumn(ctx: Context, lokasiId: string | null): Knex.Raw {
  if (!keepsStock.get(ctx)) return ctx.db.raw("null::float8 as stok");
  const here = `lokasi_id = ${lokasiId ? ":lokasiId" : "(select id from lokasi where cabang_id = :cabangId and utama)"}`;
  return ctx.db.raw(
    `greatest(0,
       (select coalesce(sum(qty), 0) from stok_saldo saldo join stok_batch batch on batch.id = batch_id
         where ${here} and saldo.varian_id = produk_jual.id and qty > 0 and ditahan is null and coalesce(kedaluwarsa >= :today, true))
       - (select coalesce(sum(qty), 0) from stok_reservasi where ${here} and varian_id = produk_jual.id)
     )::float8 as stok`,
    { lokasiId, cabangId: ctx.cabang.id, today: ctx.today() },
  );
}

/** Every variant, retired ones too. */
export function sellableQuery(
  ctx: Context,
  lokasiId: string | null = null,
): Knex.QueryBuilder<object, Sellable[]> {
  const zat = ctx.db.raw(
    `(select coalesce(json_agg(json_build_object('id', zat.id, 'nama', zat.nama, 'golongan', zat.golongan,
                                               'kekuatan', part.kekuatan::text, 'satuan', part.satuan) order by zat.nama), '[]')
        from produk_zat part join zat on zat.id = part.zat_id where part.produk_id = produk_jual.produk_id) as zat`,
  );
  return ctx.db<object>("produk_jual").select<Sellable[]>(...COLUMNS, stockColumn(ctx, lokasiId), zat);
}

/** Those of the variants that are on sale, in the order asked. `retired` adds those that no longer are. */
export async function getSellables(
  ctx: Context,
  varianIds: readonly string[],
  { retired = false } = {},
): Promise<Sellable[]> {
  const found = await sellableQuery(ctx)
    .whereIn("id", varianIds)
    .where(retired ? {} : { aktif: true });
  return found.sort((a, b) => varianIds.indexOf(a.id) - varianIds.indexOf(b.id));
}

/** The first variant of each of those products that is on sale, in the order asked. */
export async function sellablesOfProduk(ctx: Context, produkIds: readonly string[]): Promise<Sellable[]> {
  const found = await sellableQuery(ctx)
    .distinctOn("produk_id")
    .whereIn("produk_id", produkIds)
    .where({ aktif: true })
    .orderBy(["produk_id", "urutan"]);
  return found.sort((a, b) => produkIds.indexOf(a.produk_id) - produkIds.indexOf(b.produk_id));
}

interface Search {
  /** Words of the name or of a substance, or a barcode. */
  filter?: string | null;
  otcOnly?: boolean;
  /** The store whose stock is given. By default, the main one. */
  lokasiId?: string | null;
  limit?: number;
}

/** An exact barcode comes first, then names that start with the first word. */
export async function searchSellables(
  ctx: Context,
  { filter, otcOnly, lokasiId, limit = 20 }: Search,
): Promise<Sellable[]> {
  const query = sellableQuery(ctx, lokasiId).where({ aktif: true, ...(otcOnly && { bebas: true }) });
  if (filter) {
    whereContains(query, SEARCHED, filter);
    query.orderByRaw(
      "barcode is not distinct from :filter desc, lower(nama) = lower(:filter) desc, starts_with(lower(nama), lower(split_part(:filter, ' ', 1))) desc",
      { filter },
    );
  }
  return query.orderBy(["nama", "id"]).limit(limit);
}

/** For another plugin's picker of goods used in care: no prices or stock, and nothing while inventori is off. */
export async function lookUpGoods(
  ctx: Context,
  filter: Search["filter"],
): Promise<ListPage<Pick<Sellable, "id" | "nama" | "satuan">>> {
  const items = ctx.hasPlugin("inventori") ? await searchSellables(ctx, { filter }) : [];
  return wholePage(items.map(({ id, nama, satuan }) => ({ id, nama, satuan })));
}
