import { randomUUID } from "node:crypto";
import { takeStock } from "@nadi/inventori/contract.server";
import { aProduk } from "@nadi/inventori/testing";
import { aKunjungan } from "@nadi/kunjungan/testing";
import { loadDashboard } from "@nadi/platform/server";
import { creditCharge } from "@nadi/tagihan/contract.server";
import { aCharge, payBill } from "@nadi/tagihan/testing";
import { expect, test } from "vitest";
import { aShop } from "../testing";

test("a kept day's sales follow a late cost, a settlement and a return", async () => {
  const { klinik } = await aShop();
  const onDay = (day) => (klinik.now = new Date(`2026-03-${day}T09:00:00+07:00`));
  async function shown() {
    onDay("10");
    const { tiles } = await klinik.as("admin", (ctx) =>
      loadDashboard(ctx, "management", new URLSearchParams("tgl_awal=2026-03-02&tgl_akhir=2026-03-04")),
    );
    return Object.fromEntries(tiles.map(({ figure, value }) => [figure, value]));
  }
  onDay("02");
  const produk = await aProduk(klinik, { batches: [{ qty: 100, harga_beli: 600 }] });
  const [visit, other] = [await aKunjungan(klinik), await aKunjungan(klinik)];
  const resep = { jenis: "uji", id: randomUUID() };
  await aCharge(klinik, visit.id, {
    kategori: "obat",
    itemId: produk.id,
    qty: 10,
    harga: 1000,
    stockSourceId: resep.id,
  });
  await payBill(klinik, visit.id);
  expect(await shown()).toMatchObject({ jumlah: 10_000, margin: 10_000 });

  await klinik.as("admin", (ctx) =>
    takeStock(ctx, { sumber: resep, keterangan: "Resep", lines: [{ varianId: produk.id, qty: "10" }] }),
  );
  expect(await shown()).toMatchObject({ jumlah: 10_000, margin: 4000 });

  onDay("03");
  const { sumber } = await aCharge(klinik, other.id, { qty: 2, harga: 50_000 });
  await payBill(klinik, other.id);
  expect(await shown()).toMatchObject({ jumlah: 110_000, margin: 104_000 });

  onDay("04");
  await klinik.as("admin", (ctx) =>
    creditCharge(ctx, { kunjunganId: other.id, sumber, qty: "1", keterangan: "Retur" }),
  );
  expect(await shown()).toMatchObject({ jumlah: 60_000, margin: 54_000 });
  expect(await klinik.failedChecks()).toEqual([]);
});
