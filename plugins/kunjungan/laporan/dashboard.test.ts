import { aPenjamin, aPoli } from "@nadi/master/testing";
import { mergePasien } from "@nadi/pasien/contract.server";
import { loadDashboard } from "@nadi/platform/server";
import { test } from "@nadi/platform/testing";
import { expect } from "vitest";
import { POLI_TAHAP } from "../contract";
import { cancelKunjungan, changePenjamin, finishTahap, skipTahap } from "../contract.server";
import { aKunjungan } from "../testing";

const at = (day, time = "09:00") => new Date(`2026-03-${day}T${time}:00+07:00`);

async function shown(klinik) {
  const { tiles, plots, failed } = await klinik.as("admin", (ctx) =>
    loadDashboard(ctx, "management", new URLSearchParams("tgl_awal=2026-03-02&tgl_akhir=2026-03-05")),
  );
  expect(failed).toEqual([]);
  return Object.fromEntries([
    ...tiles.map(({ figure, value }) => [figure, value]),
    ...plots.map(({ label, labels, series }) => [
      label,
      Object.fromEntries(labels.map((name, index) => [name, series[0].values[index]])),
    ]),
  ]);
}

test("a kept day follows every later change to its visits", async ({ klinik }) => {
  const poli = await aPoli(klinik, { nama: "Mata" });
  const visitOn = (day, more) => {
    klinik.now = at(day);
    return aKunjungan(klinik, { poli_id: poli.id, ...more });
  };
  const [first, second, third] = [await visitOn("01"), await visitOn("02"), await visitOn("03")];
  await visitOn("04", { pasien_id: first.pasien_id });
  await visitOn("05");
  const after = async (change) => {
    await klinik.as("admin", change);
    const figures = await shown(klinik);
    expect(await klinik.failedChecks()).toEqual([]);
    return figures;
  };

  expect(await shown(klinik)).toMatchObject({ kunjungan: 4, baru: 3, "Kunjungan per poli": { Mata: 4 } });
  await visitOn("05");
  expect(await shown(klinik)).toMatchObject({ kunjungan: 5, baru: 4 });
  // It lies before the period, and made the visit of the 4th a return.
  expect(await after((ctx) => cancelKunjungan(ctx, first.id, "Salah"))).toMatchObject({ baru: 5 });
  const merge = { survivorId: second.pasien_id, mergedId: third.pasien_id, alasan: "Ganda" };
  expect(await after((ctx) => mergePasien(ctx, merge))).toMatchObject({ baru: 4 });
  const penjamin = await aPenjamin(klinik, { nama: "Sehat" });
  expect(
    await after((ctx) => changePenjamin(ctx, { id: third.id, penjamin_id: penjamin.id, alasan: "Kartu" })),
  ).toMatchObject({ "Kunjungan per penjamin": { Sehat: 1 } });
  expect(
    await after((ctx) => ctx.db("penjamin").where({ id: penjamin.id }).update({ nama: "Bugar" })),
  ).toMatchObject({
    "Kunjungan per penjamin": { Bugar: 1 },
  });
  expect(await after((ctx) => ctx.db("poli").where({ id: poli.id }).update({ nama: "THT" }))).toMatchObject({
    "Kunjungan per poli": { THT: 5 },
  });
  expect(await after((ctx) => skipTahap(ctx, second.id, POLI_TAHAP))).toMatchObject({
    kunjungan: 4,
    tidak_hadir: 1,
  });
});

test("the median wait is that of all kept days' visits, and a wrong kept day fails the check", async ({
  klinik,
}) => {
  for (const [day, minutes] of [
    ["02", 10],
    ["02", 10],
    ["02", 10],
    ["03", 40],
    ["03", 50],
  ]) {
    klinik.now = at(day);
    const { id } = await aKunjungan(klinik);
    klinik.now = at(day, `09:${minutes}`);
    await klinik.as("admin", (ctx) => finishTahap(ctx, id, POLI_TAHAP));
  }
  klinik.now = at("09");
  expect(await shown(klinik)).toMatchObject({ kunjungan: 5, tunggu_median: 10 });

  await klinik.as("admin", (ctx) =>
    ctx.db("rekap_harian").where({ tanggal: "2026-03-02" }).update({ baris: "[]" }),
  );
  expect(await shown(klinik)).toMatchObject({ kunjungan: 2, tunggu_median: 45 });
  expect(JSON.stringify(await klinik.failedChecks())).toContain("/laporan/kunjungan di");
});
