import { aProduk } from "@nadi/inventori/testing";
import { aKunjungan } from "@nadi/kunjungan/testing";
import { aPasien } from "@nadi/pasien/testing";
import { aCharge } from "@nadi/tagihan/testing";
import { expect, test } from "vitest";
import { aShop, payDue, sellGoods } from "../testing";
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

test("an old receipt is found by its patient, its buyer or its whole number", async () => {
  const { klinik } = await aShop();
  const [produk, pasien] = [await aProduk(klinik), await aPasien(klinik, { nama: "Wulan Sari" })];
  const visit = await aKunjungan(klinik, { pasien_id: pasien.id });
  await aCharge(klinik, visit.id);
  await payDue(klinik, visit.id);
  for (const buyername of ["Rosita", "Budi"]) await sellGoods(klinik, produk, 1, { buyername });
  const find = async (q) =>
    (
      await klinik.as("kasir", (ctx) =>
        searchPenjualan(ctx, penjualanQuery(ctx), { q, page: null, inLatest: 1 }),
      )
    ).data;

  const [receipt] = await find("sari wul");
  expect(receipt.pembeli).toBe("Wulan Sari");
  for (const q of [pasien.no_rm, receipt.nomor.toLowerCase()]) expect(await find(q)).toEqual([receipt]);
  expect(await find("sita")).toMatchObject([{ pembeli: "Rosita" }]);
});
