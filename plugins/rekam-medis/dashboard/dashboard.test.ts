import { aKunjungan } from "@nadi/kunjungan/testing";
import { dashboardWidgets } from "@nadi/platform/plugin";
import { loadDashboard, loadSlot } from "@nadi/platform/server";
import { test } from "@nadi/platform/testing";
import { expect } from "vitest";
import { saveDraft } from "../catatan/signing.server";
import { aNote, signVisit } from "../testing";

const MARCH = "tgl_awal=2026-03-01&tgl_akhir=2026-03-10";
const board = (klinik, role, name, query = MARCH) =>
  klinik.as(role, (ctx) => loadDashboard(ctx, name, new URLSearchParams(query)));
const tile = (view, label) => view.tiles.find((each) => each.label === label);

async function examine(klinik, days) {
  for (const day of days) {
    klinik.now = new Date(`${day}T09:00:00+07:00`);
    await signVisit(klinik, (await aKunjungan(klinik)).id);
  }
}

test("figures are compared with the same days of the month before, and the doctor's are their own", async ({
  klinik,
}) => {
  await examine(klinik, ["2026-02-10", "2026-02-11", "2026-03-01", "2026-03-10", "2026-03-11"]);

  const management = await board(klinik, "admin", "management");
  expect(management.failed).toEqual([]);
  expect(tile(management, "Kunjungan")).toMatchObject({
    value: 2,
    previous: 1,
    to: `/laporan/kunjungan?${MARCH}`,
  });
  expect(management.plots.find(({ label }) => label === "Diagnosis terbanyak")).toMatchObject({
    labels: [expect.stringMatching(/^J06\.9 /)],
    series: [{ values: [2] }],
  });
  expect(tile(await board(klinik, "dokter", "personal"), "Pemeriksaan")).toMatchObject({
    value: 2,
    previous: 1,
  });
  expect(tile(await board(klinik, "admin", "personal"), "Pemeriksaan")).toMatchObject({
    value: 0,
    previous: 0,
  });
});

test("a dashboard shows nothing of a report that its reader may not open", async ({ klinik }) => {
  await examine(klinik, ["2026-03-02"]);

  const view = await board(klinik, "keuangan", "management");

  expect(tile(view, "Penjualan bersih")).toBeDefined();
  expect(JSON.stringify(view)).not.toContain("J06.9");
});

test("a period that cannot be shown gives this month, and says why", async ({ klinik }) => {
  klinik.now = new Date("2026-03-10T09:00:00+07:00");

  expect(
    await board(klinik, "admin", "management", "tgl_awal=2026-03-05&tgl_akhir=2026-03-01"),
  ).toMatchObject({
    period: { from: "2026-03-01", to: "2026-03-10" },
    problem: "Tanggal akhir tidak boleh sebelum tanggal awal.",
  });
});

test("a draft is on its writer's Home until it is signed", async ({ klinik }) => {
  const { id } = await aKunjungan(klinik);
  await klinik.as("dokter", (ctx) => saveDraft(ctx, id, aNote()));

  const unsignedOf = async (role) =>
    (await klinik.as(role, (ctx) => loadSlot(ctx, dashboardWidgets, {}))).fills.find(
      (fill) => fill.id === "rekam-medis.dokter",
    ).data.unsigned;

  expect(await unsignedOf("dokter")).toMatchObject([{ id }]);
  expect(await unsignedOf("admin")).toEqual([]);
  await signVisit(klinik, id);
  expect(await unsignedOf("dokter")).toEqual([]);
});
