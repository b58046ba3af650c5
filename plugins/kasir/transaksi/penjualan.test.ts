import { aProduk } from "@nadi/inventori/testing";
import { expect, test } from "vitest";
import { aShop, sellGoods } from "../testing";
import { penjualanQuery, searchPenjualan } from "./penjualan.server";

test("receipts are found by any part of the buyer's name, newest first", async () => {
  const { klinik } = await aShop();
  const produk = await aProduk(klinik);
  for (const buyername of ["Siti Aminah", "Budi", "Rosita"])
    await sellGoods(klinik, produk, 1, { buyername });
  const buyers = async (q) => {
    const found = await klinik.as("kasir", (ctx) =>
      searchPenjualan(ctx, penjualanQuery(ctx), { q, page: null }),
    );
    return found.data.map(({ pembeli }) => pembeli);
  };
  expect(await buyers("sit")).toEqual(["Rosita", "Siti Aminah"]);
  expect(await buyers("zzz")).toEqual([]);
  expect(await buyers(null)).toEqual(["Rosita", "Budi", "Siti Aminah"]);
});
