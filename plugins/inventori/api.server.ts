import { flag, id, optional, choice, rupiah, text } from "@nadi/platform/schema";
import {
  DEFAULT_PAGE_SIZE,
  defineApi,
  ListQuery,
  orNotFound,
  slicePage,
  whereContains,
  type Context,
} from "@nadi/platform/server";
import * as v from "valibot";
import { GOLONGAN, type Sellable } from "./contract";
import { getPurchasables } from "./pembelian/purchasable.server";
import { listBatches, listProduk } from "./produk/list.server";
import { createProduk, plainProduk } from "./produk/produk.server";
import { OpeningBatch, ProdukForm } from "./produk/schema";
import { SEARCHED, searchSellables, sellableQuery, sellablesOfProduk } from "./produk/sellable.server";
import { addOpeningStock } from "./stok/receive.server";

function toApi(varian: Sellable): object {
  return { ...varian, produk_detail_id: varian.id, produk_nm: varian.nama, harga_jual_inc_tax: varian.harga };
}

/** A product reads as its first variant, and `produk_detail` holds them all. */
async function produkDetail(ctx: Context, produkId: string): Promise<object> {
  const query = sellableQuery(ctx).where({ produk_id: produkId }).orderByRaw("aktif desc, urutan");
  const variants = await query.select<Sellable[]>("aktif");
  const batches = await listBatches(
    ctx,
    variants.map((varian) => varian.id),
  );
  const details = variants.map((varian) => ({
    ...toApi(varian),
    batches: batches
      .filter(({ varian_id }) => varian_id === varian.id)
      .map(({ batch, qty, kedaluwarsa }) => ({ batch, qty, kedaluwarsa })),
  }));
  return { ...(await orNotFound(Promise.resolve(details))), id: produkId, produk_detail: details };
}

export const produkApi = [
  defineApi({
    method: "POST",
    path: "produk",
    summary: "Tambah produk",
    access: "inventori.produk.write",
    status: 201,
    input: v.object({
      produk_nm: ProdukForm.entries.nama,
      harga_jual_inc_tax: rupiah(),
      golongan: optional(choice(GOLONGAN)),
      satuan: optional(ProdukForm.entries.satuan),
      barcode: optional(text({ max: 60 })),
    }),
    async handle(ctx, { produk_nm, harga_jual_inc_tax, golongan, satuan, barcode }) {
      const plain = plainProduk(produk_nm, harga_jual_inc_tax);
      const produkId = await createProduk(ctx, {
        ...plain,
        golongan: golongan ?? plain.golongan,
        satuan: satuan ?? plain.satuan,
        varian: plain.varian.map((varian) => ({ ...varian, barcode })),
      });
      return { data: await produkDetail(ctx, produkId) };
    },
  }),
  defineApi({
    method: "GET",
    path: "produk",
    summary: "Daftar produk",
    access: "inventori.read",
    input: ListQuery,
    async handle(ctx, list) {
      const page = await listProduk(ctx, "aktif", list);
      return { ...page, data: page.data.map((row) => ({ ...toApi(row), id: row.produk_id })) };
    },
  }),
  defineApi({
    method: "GET",
    path: "produk/jual",
    summary: "Cari produk untuk dijual atau diresepkan",
    access: "inventori.read",
    input: v.object({ filter: ListQuery.entries.filter, bebas: flag(), lokasi_id: optional(id()) }),
    async handle(ctx, { filter, bebas, lokasi_id }) {
      // One more than is shown tells the picker that there are others.
      const found = await searchSellables(ctx, {
        filter,
        otcOnly: bebas,
        lokasiId: lokasi_id,
        limit: DEFAULT_PAGE_SIZE + 1,
      });
      return slicePage(found, {});
    },
  }),
  defineApi({
    method: "GET",
    path: "produk/beli",
    summary: "Cari produk untuk dibeli, dengan kemasannya",
    access: "inventori.pembelian.write",
    input: v.object({ filter: ListQuery.entries.filter }),
    async handle(ctx, { filter }) {
      const ids = (await searchSellables(ctx, { filter, limit: DEFAULT_PAGE_SIZE + 1 })).map(
        (varian) => varian.id,
      );
      return {
        data: await getPurchasables(ctx, ids.slice(0, DEFAULT_PAGE_SIZE)),
        total: ids.length,
        current_page: 1,
      };
    },
  }),
  defineApi({
    method: "GET",
    path: "produk/:id",
    summary: "Satu produk, dengan stok dan batch",
    access: "inventori.read",
    handle: async (ctx, _input, args) => ({ data: await produkDetail(ctx, args.id("id")) }),
  }),
  defineApi({
    method: "POST",
    path: "admin/master/produk",
    summary: "Produk yang dijual, dengan variannya",
    access: "inventori.read",
    input: v.object({ q: ListQuery.entries.filter }),
    async handle(ctx, { q }) {
      const query = sellableQuery(ctx).where({ aktif: true }).orderBy(["produk_id", "urutan"]);
      if (q) whereContains(query, SEARCHED, q);
      const products = new Map<string, { id: string; produk_detail: object[] }>();
      for (const varian of await query) {
        const produk = products.get(varian.produk_id) ?? {
          ...toApi(varian),
          id: varian.produk_id,
          produk_detail: [],
        };
        produk.produk_detail.push(toApi(varian));
        products.set(produk.id, produk);
      }
      return { data: { produk: [...products.values()] } };
    },
  }),
  defineApi({
    method: "POST",
    path: "stok/masuk",
    summary: "Catat stok awal",
    access: "inventori.stok.write",
    status: 201,
    input: v.object({ produk_id: id(), ...OpeningBatch.entries }),
    async handle(ctx, { produk_id, ...batch }) {
      const varian = await orNotFound(sellablesOfProduk(ctx, [produk_id]));
      const movementId = await addOpeningStock(ctx, [{ ...batch, varian_id: varian.id }]);
      return { data: { ...(await produkDetail(ctx, produk_id)), id: movementId } };
    },
  }),
];
