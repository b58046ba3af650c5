import { eventBalances } from "@nadi/master/testing";
import { refusalOf, test, TestKlinik } from "@nadi/platform/testing";
import { expect } from "vitest";
import { apotekOf } from "../stok/testing";
import { aProduk, holdingOf } from "../testing";
import { getTransfer, listShipped } from "./read.server";
import { receiveTransfer, requestTransfer, settleTransfer, shipTransfer } from "./transfer.server";

test.for([
  ["kembali", [52, 62_400], { persediaan: 120_000 }],
  ["hilang", [50, 60_000], { persediaan: 117_600, kerugian_persediaan: 2400 }],
])(
  "of 50 sent to another branch 48 arrive, and the rest is in transit until it is %s",
  async ([nasib, left, booked]) => {
    const klinik = await TestKlinik.create({ branches: 2 });
    const there = { cabangId: klinik.branches[1].id };
    const { id } = await aProduk(klinik, { batches: [{ qty: 100, harga_beli: 1200, batch: "A" }] });
    const [dari_id, ke_id] = [await apotekOf(klinik), await apotekOf(klinik, there.cabangId)];
    const transfer = await klinik.as(
      "admin",
      (ctx) => requestTransfer(ctx, { dari_id, ke_id, catatan: null, lines: [{ varian_id: id, qty: "50" }] }),
      there,
    );
    const ship = (where) => klinik.as("admin", (ctx) => shipTransfer(ctx, transfer), where);
    expect((await refusalOf(ship(there))).status).toBe(403);
    await Promise.allSettled([ship(), ship()]);
    expect([await holdingOf(klinik, id), (await eventBalances(klinik)).persediaan_transit]).toEqual([
      [50, 60_000],
      60_000,
    ]);

    const [line] = await klinik.as("admin", (ctx) => listShipped(ctx, transfer));
    const receive = (qty) =>
      klinik.as("admin", (ctx) => receiveTransfer(ctx, transfer, [{ id: line.id, qty }]), there);
    await Promise.allSettled([receive("48"), receive("48")]);
    expect([await holdingOf(klinik, id, ke_id), (await eventBalances(klinik)).persediaan_transit]).toEqual([
      [48, 57_600],
      2400,
    ]);
    expect((await klinik.as("admin", (ctx) => getTransfer(ctx, transfer))).status).toBe("short");

    await klinik.as("admin", (ctx) => settleTransfer(ctx, transfer, { nasib, alasan: "Uji" }));
    expect([await holdingOf(klinik, id, dari_id), await eventBalances(klinik)]).toEqual([
      left,
      { ...booked, saldo_awal: -120_000 },
    ]);
    expect(await klinik.failedChecks()).toEqual([]);
  },
);
