import { test } from "@nadi/platform/testing";
import { expect } from "vitest";
import { LABA_RUGI_PATH, LEDGER_PATH } from "../paths";
import { scopeOf } from "../scope.server";
import { anEvent, figuresOf } from "../testing";
import { loadHeadlines, loadMonths } from "./dashboard.server";

test("each figure equals the report that it links to, and is compared with the month before", async ({
  klinik,
}) => {
  await anEvent(klinik, { kas: 70, pendapatan_obat: -70 }, "2025-02-10");
  for (const amounts of [
    { kas: 500, piutang_bpjs: 400, diskon: 100, pendapatan_obat: -1000 },
    { bank: 30, pendapatan_lain: -30 },
    { beban_komisi: 200, utang_komisi: -200 },
  ])
    await anEvent(klinik, amounts, "2025-03-10");
  const { figures } = await klinik.as("keuangan", async (ctx) =>
    loadHeadlines(ctx, await scopeOf(ctx, { tgl_awal: "2025-03-01", tgl_akhir: "2025-03-31" })),
  );
  expect(figures.map(({ label, value, previous }) => [label, value, previous])).toEqual([
    ["Pendapatan bersih", 900, 70],
    ["Beban", 200, 0],
    ["Laba", 730, 70],
    ["Kas dan bank", 600, 70],
    ["Piutang", 400, 0],
    ["Utang supplier dan jasa", 200, 0],
  ]);

  for (const { label, value, to } of figures) {
    const [path, query] = to.split("?");
    if (path === LABA_RUGI_PATH) {
      const rows = await figuresOf(klinik, `laba-rugi?${query}`);
      expect(rows[label === "Laba" ? "Laba sebelum pajak" : label], label).toBe(value);
    } else {
      const { totals } = (await klinik.api("keuangan", `GET keuangan/buku-besar?${query}`)).body;
      const shown = label === "Beban" ? totals.debit - totals.kredit : Math.abs(totals.akhir);
      expect([path, shown], label).toEqual([LEDGER_PATH, value]);
    }
  }
});

test("the chart has every month of a year, and six for a shorter period", async ({ klinik }) => {
  await anEvent(klinik, { kas: 70, pendapatan_obat: -70 }, "2024-01-10");
  const revenueSince = async (tgl_awal) =>
    (
      await klinik.as("keuangan", async (ctx) =>
        loadMonths(ctx, await scopeOf(ctx, { tgl_awal, tgl_akhir: "2024-12-31" })),
      )
    ).map(({ pendapatan }) => pendapatan);
  expect(await revenueSince("2024-01-01")).toEqual([70, ...Array(11).fill(0)]);
  expect(await revenueSince("2024-12-01")).toEqual(Array(6).fill(0));
});
