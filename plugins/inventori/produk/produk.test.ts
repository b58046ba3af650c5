import { refusalOf, test } from "@nadi/platform/testing";
import { expect } from "vitest";
import { addStarterObat, searchSellables, takeStock } from "../contract.server";
import { aProduk } from "../testing";
import { produkRows } from "./list.server";
import { getProduk, setProdukActive } from "./produk.server";
import { STARTER_OBAT } from "./starter-obat.server";
import { updateProduk } from "./update.server";

const edit = (klinik, id, change) =>
  klinik.as("apoteker", async (ctx) => {
    const stored = await getProduk(ctx, id);
    const { version, ...input } = { ...stored, zat: [], ...change(stored) };
    await updateProduk(ctx, id, version, input);
    return getProduk(ctx, id);
  });

test("a product and its opening stock go in and come out through the API", async ({ klinik }) => {
  const made = await klinik.api("apoteker", "POST produk", { produk_nm: "Kasa", harga_jual_inc_tax: 2500 });
  const { produk_id } = made.body.data;
  expect(made.status).toBe(201);
  for (const [batch, qty, kedaluwarsa] of [
    ["B2", 5, "2099-06-30"],
    ["B1", 9, "2020-01-31"],
  ]) {
    const reply = await klinik.api("apoteker", "POST stok/masuk", {
      produk_id,
      qty,
      harga_beli: 1250.5,
      batch,
      kedaluwarsa,
    });
    expect(reply.status).toBe(201);
  }
  expect((await klinik.api("kasir", `GET produk/${produk_id}`)).body.data).toMatchObject({
    produk_nm: "Kasa",
    harga_jual_inc_tax: 2500,
    bebas: true,
    stok: 5,
    batches: [
      { batch: "B1", qty: 9, kedaluwarsa: "2020-01-31" },
      { batch: "B2", qty: 5, kedaluwarsa: "2099-06-30" },
    ],
  });
  expect((await klinik.api("kasir", "GET produk?filter=kas")).body).toMatchObject({
    total: 1,
    data: [{ produk_id, stok: 5 }],
  });
  expect((await klinik.api("kasir", "GET produk/jual?filter=kas&bebas=1")).body.data).toMatchObject([
    { nama: "Kasa" },
  ]);
  const refused = await klinik.api("apoteker", "POST stok/masuk", { produk_id, qty: 0, harga_beli: -1 });
  expect([refused.status, Object.keys(refused.body.errors)]).toEqual([422, ["qty", "harga_beli"]]);
});

test("the starter drugs are added once, and found by a substance's other name", async ({ klinik }) => {
  expect(await klinik.as("admin", addStarterObat)).toBe(STARTER_OBAT.length);
  expect(await klinik.as("admin", addStarterObat)).toBe(0);
  const [first] = await klinik.as("dokter", (ctx) => searchSellables(ctx, { filter: "amoxicillin 500" }));
  expect(first).toMatchObject({
    nama: "Amoksisilin 500 mg kapsul",
    bebas: false,
    zat: [{ nama: "Amoksisilin" }],
  });
});

test("an exact barcode comes first, and a retired product is not offered", async ({ klinik }) => {
  const other = await aProduk(klinik, { nama: "899 Salep", barcode: "8991" });
  await aProduk(klinik, { nama: "Zink", barcode: "899" });
  const search = async () =>
    (await klinik.as("kasir", (ctx) => searchSellables(ctx, { filter: "899" }))).map(({ nama }) => nama);
  expect(await search()).toEqual(["Zink", "899 Salep"]);
  await klinik.as("apoteker", (ctx) => setProdukActive(ctx, other.produk_id, false));
  expect(await search()).toEqual(["Zink"]);
});

test("an edit logs the price, adds variants and packs, and refuses a stale form", async ({ klinik }) => {
  const { produk_id } = await aProduk(klinik, { harga: 1000 });
  const saved = await edit(klinik, produk_id, ({ varian }) => ({
    varian: [
      { ...varian[0], harga: 1200 },
      { id: null, nama: "Forte", barcode: null, harga: 2000, stok_minimum: null },
    ],
    kemasan: [{ satuan: "strip", isi: "10" }],
  }));
  expect(saved).toMatchObject({
    varian: [{ harga: 1200 }, { nama: "Forte" }],
    kemasan: [{ satuan: "strip", isi: "10" }],
  });
  expect(await klinik.as("admin", (ctx) => ctx.db("log_harga").select("dari", "menjadi"))).toEqual([
    { dari: 1000, menjadi: 1200 },
  ]);
  expect((await refusalOf(edit(klinik, produk_id, () => ({ version: 1 })))).code).toBe("stale");
});

test("stock pins a product's unit and its variant", async ({ klinik }) => {
  const { produk_id } = await aProduk(klinik);
  expect((await refusalOf(edit(klinik, produk_id, () => ({ satuan: "strip" })))).errors).toHaveProperty(
    "satuan",
  );
  const replaced = edit(klinik, produk_id, ({ varian }) => ({ varian: [{ ...varian[0], id: null }] }));
  expect((await refusalOf(replaced)).errors).toHaveProperty("varian");
});

test("admin/master/produk answers the products on sale, each with its variants", async ({ klinik }) => {
  const { id, produk_id } = await aProduk(klinik, { nama: "Kasa", harga: 2500 });
  const retired = await aProduk(klinik);
  await klinik.as("apoteker", (ctx) => setProdukActive(ctx, retired.produk_id, false));
  const search = async (body) =>
    (await klinik.api("kasir", "POST admin/master/produk", body)).body.data.produk;

  expect(await search({})).toMatchObject([
    {
      produk_id,
      produk_nm: "Kasa",
      produk_detail: [{ produk_detail_id: id, harga_jual_inc_tax: 2500, stok: 100 }],
    },
  ]);
  expect(await search({ q: "salep" })).toEqual([]);
});

test("a product that sold out is low on stock, and one that was never stocked is not", async ({ klinik }) => {
  const soldOut = await aProduk(klinik, { batches: [{ qty: 5 }] });
  await klinik.as("admin", addStarterObat);
  await aProduk(klinik);
  const sumber = { jenis: "uji", id: soldOut.id };
  await klinik.as("kasir", (ctx) =>
    takeStock(ctx, { sumber, keterangan: "Uji", lines: [{ varianId: soldOut.id, qty: 5 }] }),
  );

  expect(await klinik.as("apoteker", (ctx) => produkRows(ctx, "menipis").pluck("id"))).toEqual([soldOut.id]);
});
