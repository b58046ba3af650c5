import { addDays } from "@nadi/platform/format";
import { test } from "@nadi/platform/testing";
import { expect } from "vitest";
import { KELOMPOK } from "../akun/kelompok";
import { accountsOf, anEvent, figuresOf, recordEvent } from "../testing";
import { ACTIVITIES } from "./statements.server";

const MARCH = "tgl_awal=2025-03-01&tgl_akhir=2025-03-31";

async function exported(klinik, screen, filters) {
  const { pool_id } = (
    await klinik.api("keuangan", `POST export${screen}`, {
      tgl_awal: "2025-03-01",
      tgl_akhir: "2025-03-31",
      format: "csv",
      ...filters,
    })
  ).body;
  await klinik.runJobs();
  const { result } = (await klinik.api("keuangan", `GET jobs/${pool_id}`)).body.data;
  return String((await klinik.api("keuangan", `GET ${result.url}`)).body).replaceAll('"', "");
}

test("the cash flow statement has a line for every group of accounts", () => {
  const covered = Object.values(ACTIVITIES).flatMap(Object.values).flat();
  expect([...covered, "kas"].toSorted()).toEqual(Object.keys(KELOMPOK).toSorted());
});

test("the ledger's balance runs on over pages that cut through days", async ({ klinik }) => {
  await anEvent(klinik, { bank: 1000, pendapatan_lain: -1000 }, "2025-02-28");
  await klinik.as("admin", async (ctx) => {
    for (let n = 1; n <= 120; n++)
      await recordEvent(
        ctx,
        { bank: n, pendapatan_lain: -n },
        { tanggal: addDays("2025-03-01", Math.floor(n / 35)) },
      );
  });
  const akun = await accountsOf(klinik);
  const pages = [];
  for (const page of [1, 2, 3, 4])
    pages.push(
      (await klinik.api("keuangan", `GET keuangan/buku-besar?${MARCH}&akun_id=${akun[1102]}&page=${page}`))
        .body,
    );

  expect(pages[2]).toMatchObject({ total: 120, totals: { awal: 1000, debit: 7260, kredit: 0, akhir: 8260 } });
  expect(pages.flatMap(({ data }) => data.map(({ saldo }) => saldo))).toEqual(
    Array.from({ length: 120 }, (_, index) => 1000 + ((index + 1) * (index + 2)) / 2),
  );
});

test("a statement is compared with the period before or the year before, and is exported", async ({
  klinik,
}) => {
  for (const [day, amount] of [
    ["2024-03-15", 1],
    ["2025-02-15", 20],
    ["2025-03-15", 300],
  ])
    await anEvent(klinik, { bank: amount, pendapatan_obat: -amount }, day);
  expect(await figuresOf(klinik, `laba-rugi?${MARCH}`, 1)).toMatchObject({ 4103: 20 });
  expect(await figuresOf(klinik, `laba-rugi?${MARCH}&banding=tahun`, 1)).toMatchObject({ 4103: 1 });

  const akun = await accountsOf(klinik);
  expect(await exported(klinik, "/keuangan/r_labarugi")).toMatch(/4103.Penjualan Obat.300.20/);
  expect(await exported(klinik, "/report/financial-statement")).toMatch(
    /LABA RUGI[^]*TOTAL ASET[^]*ARUS KAS[^]*NERACA SALDO/,
  );
  expect(await exported(klinik, "/keuangan/ledger", { akun_id: akun[1102] })).toMatch(/Bank.Uji.300.0.321/);
  expect(await exported(klinik, "/keuangan/ledger")).toMatch(/1102.Bank.21.300.0.321.0/);
  expect(await exported(klinik, "/keuangan/general-journal")).toMatch(
    /1102.Bank.300.0[^]*4103.Penjualan Obat.0.300/,
  );
});
