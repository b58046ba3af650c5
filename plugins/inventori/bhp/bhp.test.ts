import { randomUUID } from "node:crypto";
import { aKunjungan } from "@nadi/kunjungan/testing";
import { aTarif, eventBalances } from "@nadi/master/testing";
import { test } from "@nadi/platform/testing";
import { removeCharge, setCharge } from "@nadi/tagihan/contract.server";
import { expect } from "vitest";
import { listRecipients } from "../batch/recipients.server";
import { batchIdOf, anInvoiceLine, buyOnCredit } from "../stok/testing";
import { aPengeluaranBhp, aProduk, stockOf } from "../testing";
import { cancelPengeluaranBhp } from "./pengeluaran.server";
import { retryShortage, setBahan } from "./tindakan.server";

test("consumables issued to a unit are an expense until the note is cancelled", async ({ klinik }) => {
  const { id } = await aProduk(klinik);
  const note = await aPengeluaranBhp(klinik, [{ varian_id: id, qty: "10" }]);
  expect([await stockOf(klinik, id), (await eventBalances(klinik)).beban_bhp]).toEqual([90, 6000]);
  expect((await klinik.api("apoteker", "GET laporan/bhp")).body.data).toMatchObject([
    { unit: "Poli Umum", qty: 10, nilai: 6000 },
  ]);
  await klinik.as("apoteker", (ctx) => cancelPengeluaranBhp(ctx, note.id, "Salah unit"));
  expect(await eventBalances(klinik)).toEqual({ persediaan: 60_000, saldo_awal: -60_000 });
});

test("a procedure uses its consumables, is not held up when they are short, and gives them back when cancelled", async ({
  klinik,
}) => {
  const [{ id, nama }, tarif, visit] = [
    await aProduk(klinik, { batches: [{ qty: 5 }] }),
    await aTarif(klinik),
    await aKunjungan(klinik),
  ];
  await klinik.as("apoteker", (ctx) => setBahan(ctx, tarif.id, [{ varian_id: id, qty: "2" }]));
  const charge = { kunjunganId: visit.id, sumber: { jenis: "tindakan", id: randomUUID() } };
  const record = (qty) =>
    klinik.as("dokter", (ctx) =>
      setCharge(ctx, {
        ...charge,
        qty,
        kategori: "tindakan",
        itemId: tarif.id,
        nama: tarif.nama,
        harga: 1000,
        kenaPpn: false,
      }),
    );
  await record(1);
  const batch = await batchIdOf(klinik, id);
  expect(await klinik.as("apoteker", (ctx) => listRecipients(ctx, batch))).toMatchObject([
    { qty: "2", penerima: { nama: visit.nama } },
  ]);
  await record(4);
  const [use] = await klinik.as("admin", (ctx) => ctx.db("tindakan_bhp").select("id", "kurang"));
  expect([await stockOf(klinik, id), use.kurang]).toEqual([0, `${nama} 3 tablet`]);
  await buyOnCredit(klinik, [anInvoiceLine(id)]);
  expect([
    await klinik.as("apoteker", (ctx) => retryShortage(ctx, use.id)),
    await stockOf(klinik, id),
  ]).toEqual([null, 97]);
  await klinik.as("dokter", (ctx) => removeCharge(ctx, { ...charge, alasan: "Salah pasien" }));
  expect([
    await stockOf(klinik, id),
    (await eventBalances(klinik)).beban_bhp,
    await klinik.failedChecks(),
  ]).toEqual([105, undefined, []]);
});
