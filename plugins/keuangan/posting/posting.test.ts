import { randomUUID } from "node:crypto";
import { recordFinancialEvent } from "@nadi/master/contract.server";
import { test } from "@nadi/platform/testing";
import { expect } from "vitest";
import { balanceOfPos } from "../pemetaan/balance.server";

test("an event is posted in its transaction", async ({ klinik }) => {
  const baris = [
    { pos: "kas", debit: 5000 },
    { pos: "pendapatan_obat", kredit: 5000 },
  ];
  const sumber = { jenis: "uji", id: randomUUID() };
  await klinik.as("kasir", (ctx) =>
    recordFinancialEvent(ctx, { jenis: "penjualan", sumber, keterangan: "Uji", baris }),
  );
  expect(await klinik.as("keuangan", (ctx) => balanceOfPos(ctx, "kas"))).toEqual({
    saldo: 5000,
    otomatis: 5000,
  });
});
