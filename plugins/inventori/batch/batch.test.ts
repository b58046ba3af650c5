import { randomUUID } from "node:crypto";
import { eventBalances } from "@nadi/master/testing";
import { refusalOf, test } from "@nadi/platform/testing";
import { expect } from "vitest";
import { batchesTaken, returnStock, takeStock } from "../contract.server";
import { returnWithoutInvoice } from "../retur/retur.server";
import { apotekOf, batchIdOf, sell } from "../stok/testing";
import { aProduk, holdingOf, stockOf } from "../testing";
import { cancelWriteOff, holdBatch, relabelBatch, revalue, writeOff } from "./batch.server";
import { listRecipients } from "./recipients.server";

const alasan = "Uji";
const two = {
  batches: [
    { batch: "A", qty: 30, kedaluwarsa: "2098-03-01" },
    { batch: "B", qty: 100, kedaluwarsa: "2099-01-01" },
  ],
};
const taken = async (klinik, sumber) =>
  (await klinik.as("admin", (ctx) => batchesTaken(ctx, sumber))).map(({ batch, qty }) => `${qty} ${batch}`);

test("of an expired batch of 9 none is sold, but 4 go to the supplier and 5 are written off", async ({
  klinik,
}) => {
  const { id } = await aProduk(klinik, { batches: [{ qty: 9, kedaluwarsa: "2020-01-01" }] });
  const [batch, lokasi_id] = [await batchIdOf(klinik, id), await apotekOf(klinik)];
  const destroy = (qty) => klinik.as("apoteker", (ctx) => writeOff(ctx, batch, { lokasi_id, qty, alasan }));
  expect((await refusalOf(sell(klinik, id, 1))).code).toBe("stok_kurang");
  await klinik.as("apoteker", (ctx) =>
    returnWithoutInvoice(ctx, batch, {
      lokasi_id,
      supplier: "PT Uji",
      qty: "4",
      dana: 2000,
      cara: "kas",
      alasan,
    }),
  );
  expect((await refusalOf(destroy("6"))).errors).toHaveProperty("qty");
  const written = await destroy("5");
  expect([await holdingOf(klinik, id), await eventBalances(klinik)]).toEqual([
    [0, 0],
    { saldo_awal: -5400, kas: 2000, hpp: 400, kerugian_persediaan: 3000 },
  ]);
  await Promise.allSettled(
    [1, 2].map(() => klinik.as("apoteker", (ctx) => cancelWriteOff(ctx, written, alasan))),
  );
  expect([await holdingOf(klinik, id), await klinik.failedChecks()]).toEqual([[5, 3000], []]);
});

test("a batch that ends before the course is taken last", async ({ klinik }) => {
  const { id } = await aProduk(klinik, two);
  const sumber = { jenis: "uji", id: randomUUID() };
  await klinik.as("apoteker", (ctx) =>
    takeStock(ctx, {
      sumber,
      keterangan: "Uji",
      lines: [{ varianId: id, qty: 110, usableUntil: "2098-03-02" }],
    }),
  );
  expect(await taken(klinik, sumber)).toEqual(["10 A", "100 B"]);
});

test("returns go to the batch they cite and never exceed it; what is not restocked is a loss", async ({
  klinik,
}) => {
  const { id } = await aProduk(klinik, two);
  const [sumber, batchId] = [await sell(klinik, id, 50), await batchIdOf(klinik, id, "A")];
  const back = (line, restock) =>
    klinik.as("apoteker", (ctx) =>
      returnStock(ctx, { sumber, alasan, restock, lines: [{ varianId: id, ...line }] }),
    );
  const race = await Promise.allSettled([back({ batchId, qty: 20 }), back({ batchId, qty: 20 })]);
  expect(race.find(({ reason }) => reason).reason.code).toBe("retur_lebih");
  await back({ qty: 5 }, false);
  expect([await taken(klinik, sumber), await stockOf(klinik, id)]).toEqual([["10 A", "15 B"], 100]);
  expect(await eventBalances(klinik)).toMatchObject({ hpp: 15_000, kerugian_persediaan: 3000 });
});

test("a held batch is not sold, and its recall lists who still has some", async ({ klinik }) => {
  const { id } = await aProduk(klinik, two);
  const [kept, returned, batch] = [
    await sell(klinik, id, 4),
    await sell(klinik, id, 6),
    await batchIdOf(klinik, id, "A"),
  ];
  await klinik.as("apoteker", (ctx) => holdBatch(ctx, batch, { ditahan: "ditarik", alasan }));
  await klinik.as("apoteker", (ctx) => returnStock(ctx, { sumber: returned, alasan }));
  expect([await stockOf(klinik, id), await taken(klinik, await sell(klinik, id, 1))]).toEqual([100, ["1 B"]]);
  expect(await klinik.as("apoteker", (ctx) => listRecipients(ctx, batch))).toMatchObject([
    { id: kept.id, qty: "4" },
  ]);
  await klinik.as("apoteker", (ctx) => holdBatch(ctx, batch, { ditahan: null, alasan }));
  expect(await stockOf(klinik, id)).toBe(125);
});

test("a mistyped batch is renamed or merged, and a mistyped cost is corrected", async ({ klinik }) => {
  const { id } = await aProduk(klinik, two);
  const [sumber, batch, lokasi_id] = [
    await sell(klinik, id, 10),
    await batchIdOf(klinik, id, "A"),
    await apotekOf(klinik),
  ];
  const relabel = (nomor) =>
    klinik.as("apoteker", (ctx) => relabelBatch(ctx, batch, { nomor, kedaluwarsa: "2099-01-01", alasan }));
  await relabel("c");
  expect(await taken(klinik, sumber)).toEqual(["10 C"]);
  await relabel("b");
  await klinik.as("apoteker", (ctx) => revalue(ctx, batch, { lokasi_id, harga_pokok: "550", alasan }));
  expect(await holdingOf(klinik, id)).toEqual([120, 66_000]);
  expect([await taken(klinik, await sell(klinik, id, 120)), await klinik.failedChecks()]).toEqual([
    ["120 B"],
    [],
  ]);
});

test("a recall reaches what was sold under a mistyped number that was merged into the batch", async ({
  klinik,
}) => {
  const { id } = await aProduk(klinik, two);
  const [sale, mistyped, right] = [
    await sell(klinik, id, 10),
    await batchIdOf(klinik, id, "A"),
    await batchIdOf(klinik, id, "B"),
  ];
  const hold = (ditahan) => klinik.as("apoteker", (ctx) => holdBatch(ctx, right, { ditahan, alasan }));
  await klinik.as("apoteker", (ctx) =>
    relabelBatch(ctx, mistyped, { nomor: "B", kedaluwarsa: "2099-01-01", alasan }),
  );
  await hold("ditarik");
  expect(await klinik.as("apoteker", (ctx) => listRecipients(ctx, right))).toMatchObject([
    { id: sale.id, qty: "10" },
  ]);
  await klinik.as("apoteker", (ctx) => returnStock(ctx, { sumber: sale, alasan }));
  expect(await stockOf(klinik, id)).toBe(0);
  await hold(null);
  expect(await stockOf(klinik, id)).toBe(130);
});
