import { conflict, explainConstraint, orNotFound, sql, type Context } from "@nadi/platform/server";
import { produkChanged } from "../contract";
import { insertParts, prepareRows, Produk } from "./rows.server";
import type { ProdukInput } from "./schema";

export interface StoredProduk extends ProdukInput {
  id: string;
  version: number;
  aktif: boolean;
  varian: (ProdukInput["varian"][number] & { id: string })[];
  zat: (ProdukInput["zat"][number] & { nama: string })[];
}

export const produkConstraints = [
  explainConstraint("produk_varian_barcode", "Barcode ini sudah dipakai produk lain.", "varian"),
];

/** Makes any number of products in a few statements, and gives their ids in order. */
export async function createProducts(ctx: Context, inputs: ProdukInput[]): Promise<string[]> {
  if (inputs.length === 0) return [];
  const products = inputs.map(await prepareRows(ctx, inputs));
  const made = await ctx
    .db("produk")
    .insert(products.map(({ produk }) => produk))
    .returning<{ id: string }[]>("id");
  const ids = made.map(({ id }) => id);
  await insertParts(
    ctx,
    products.map((rows, index) => ({ ...rows, id: ids[index] as string })),
  );
  return ids;
}

export async function createProduk(ctx: Context, input: ProdukInput): Promise<string> {
  return (await createProducts(ctx, [input])).join();
}

/** A product with one variant that is sold over the counter. */
export function plainProduk(nama: string, harga: number): ProdukInput {
  const varian = [
    {
      id: null,
      nama: null,
      barcode: null,
      warna: null,
      harga,
      harga_beli: null,
      margin_persen: null,
      stok_minimum: null,
    },
  ];
  return {
    nama,
    golongan: "bebas",
    bentuk: null,
    prekursor: false,
    rantai_dingin: false,
    waspada_tinggi: false,
    volume_ml: null,
    kategori_id: null,
    merek_id: null,
    rute: "oral",
    satuan: "pcs",
    kena_ppn: true,
    varian,
    kemasan: [],
    zat: [],
  };
}

export function getProduk(ctx: Context, id: string): Promise<StoredProduk> {
  return orNotFound(
    sql<StoredProduk>(
      ctx.db,
      `select produk.id, produk.version, produk.nama, golongan, bentuk, rute, satuan.nama as satuan, kena_ppn,
              produk.aktif, prekursor, rantai_dingin, waspada_tinggi, volume_ml, kategori_id, merek_id,
              (select json_agg(json_build_object('id', id, 'nama', nama, 'barcode', barcode, 'harga', harga,
                                                 'warna', warna, 'harga_beli', harga_beli::text,
                                                 'margin_persen', margin_persen::text, 'stok_minimum', stok_minimum::text) order by urutan)
                 from produk_varian where produk_id = produk.id and aktif) as varian,
              (select coalesce(json_agg(json_build_object('satuan', unit.nama, 'isi', isi::text) order by isi), '[]')
                 from produk_kemasan join satuan unit on unit.id = satuan_id where produk_id = produk.id) as kemasan,
              (select coalesce(json_agg(json_build_object('zat_id', zat_id, 'nama', zat.nama, 'kekuatan', kekuatan::text,
                                                          'satuan', part.satuan) order by zat.nama), '[]')
                 from produk_zat part join zat on zat.id = zat_id where produk_id = produk.id) as zat
         from produk join satuan on satuan.id = produk.satuan_id where produk.id = ?`,
      [id],
    ),
  );
}

export async function setProdukActive(ctx: Context, id: string, aktif: boolean): Promise<void> {
  await Produk.query(ctx.db).findById(id).patch({ aktif }).throwIfNotFound();
  ctx.publish(produkChanged);
}

/** A person who types a name that exists has most likely overlooked that product. */
export async function assertNameIsFree(ctx: Context, nama: string, ownId: string | null): Promise<void> {
  const ids = await ctx.db("produk").whereRaw("lower(nama) = lower(?)", [nama]).pluck<string[]>("id");
  if (ids.length > 0 && !ids.includes(ownId ?? ""))
    throw conflict("Produk dengan nama ini sudah ada.", { field: "nama" });
}
