import { randomUUID } from "node:crypto";
import { eventBalances } from "@nadi/master/testing";
import { instantInZone } from "@nadi/platform/format";
import { refusalOf, test } from "@nadi/platform/testing";
import { expect } from "vitest";
import { reserveStock } from "../contract.server";
import { batchIdOf, sell } from "../stok/testing";
import { aProduk, holdingOf } from "../testing";
import { openOpname, postOpname, recordCount, recordFound, submitOpname } from "./opname.server";

const open = async (klinik) =>
  (await klinik.as("apoteker", (ctx) => openOpname(ctx, { lokasi_id: null, kategori_id: null }))).id;
const count = async (klinik, opname, varianId, hitung, pukul = null) => {
  const batch_id = await batchIdOf(klinik, varianId);
  await klinik.as("apoteker", (ctx) => recordCount(ctx, opname, { batch_id, hitung, pukul }));
};
const submit = (klinik, opname) => klinik.as("apoteker", (ctx) => submitOpname(ctx, opname));
const post = (klinik, opname, role = "keuangan") => klinik.as(role, (ctx) => postOpname(ctx, opname));

test("100 on the books, 10 sold, 88 counted, 5 sold: a second person posts −2, once, and 83 are left", async ({
  klinik,
}) => {
  const [{ id }, uncounted] = [await aProduk(klinik), await aProduk(klinik)];
  const opname = await open(klinik);
  expect((await refusalOf(open(klinik))).message).toContain("sedang dihitung");
  await sell(klinik, id, 10);
  await count(klinik, opname, id, "88");
  await sell(klinik, id, 5);
  await submit(klinik, opname);
  expect((await refusalOf(post(klinik, opname, "apoteker"))).message).toContain("tidak ikut menghitung");
  await Promise.allSettled([post(klinik, opname), post(klinik, opname)]);
  expect([await holdingOf(klinik, id), await holdingOf(klinik, uncounted.id)]).toEqual([
    [83, 49_800],
    [100, 60_000],
  ]);
  expect([(await eventBalances(klinik)).selisih_persediaan, await klinik.failedChecks()]).toEqual([1200, []]);
});

test("a sheet that is typed in later is compared with the books of its hour", async ({ klinik }) => {
  const at = (time) => (klinik.now = instantInZone("2031-03-03", time, "WIB"));
  at("07:00");
  const { id } = await aProduk(klinik);
  const opname = await open(klinik);
  at("08:30");
  await sell(klinik, id, 10);
  at("10:00");
  await sell(klinik, id, 5);
  for (const wrong of ["6.59", "10.01"])
    expect((await refusalOf(count(klinik, opname, id, "88", wrong))).errors).toHaveProperty("pukul");
  await count(klinik, opname, id, "88", "9.00");
  await submit(klinik, opname);
  await post(klinik, opname);
  expect(await holdingOf(klinik, id)).toEqual([83, 49_800]);
});

test("goods found in another batch keep their value, and a loss trims reservations", async ({ klinik }) => {
  const { id } = await aProduk(klinik);
  await klinik.as("apoteker", (ctx) =>
    reserveStock(ctx, { sumber: { jenis: "uji", id: randomUUID() }, lines: [{ varianId: id, qty: 95 }] }),
  );
  const opname = await open(klinik);
  await count(klinik, opname, id, "0");
  await klinik.as("apoteker", (ctx) =>
    recordFound(ctx, opname, { varian_id: id, batch: "x1", kedaluwarsa: null, hitung: "90", pukul: null }),
  );
  await submit(klinik, opname);
  await post(klinik, opname);
  expect([await holdingOf(klinik, id), await klinik.failedChecks()]).toEqual([[90, 54_000], []]);
  expect(await klinik.as("admin", (ctx) => ctx.db("stok_reservasi").pluck("qty"))).toEqual(["90"]);
});

test("a count that later sales prove wrong must be made again", async ({ klinik }) => {
  const { id } = await aProduk(klinik);
  const opname = await open(klinik);
  await count(klinik, opname, id, "10");
  await sell(klinik, id, 20);
  await submit(klinik, opname);
  expect((await refusalOf(post(klinik, opname))).code).toBe("hitung_ulang");
});
