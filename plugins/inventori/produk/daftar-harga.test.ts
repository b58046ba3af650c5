import { test, TestBrowser, TestKlinik } from "@nadi/platform/testing";
import { expect } from "vitest";
import { aProduk } from "../testing";

const LISTS = "/admin/master/daftar-harga";

test("a price list takes the clinic's own drug, and not another clinic's", async ({ klinik }) => {
  const admin = new TestBrowser({ token: await klinik.token("admin") });
  await admin.submit(LISTS, "create", { nama: "Paket demam", jenis: "paket" });
  const list = await klinik.as("admin", (ctx) => ctx.db("daftar_harga").first());
  const price = ({ id, nama }) =>
    admin.submit(`${LISTS}/${list.id}`, "set", { item_id: id, nama, harga: 900 });

  expect(await price(await aProduk(klinik))).toMatchObject({ ok: true });
  expect(await price(await aProduk(await TestKlinik.create()))).toMatchObject({
    status: 422,
    errors: { item_id: ["Tindakan atau obat ini tidak ditemukan."] },
  });
});
