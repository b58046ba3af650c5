import { aKunjungan } from "@nadi/kunjungan/testing";
import { aPasien } from "@nadi/pasien/testing";
import { readQuery } from "@nadi/platform/server";
import { test } from "@nadi/platform/testing";
import { expect } from "vitest";
import { retractResults } from "../hasil/release.server";
import { acknowledge, openKritis } from "../kritis/kritis.server";
import { loadPasca, PascaQuery } from "../pasca/pasca.server";
import { STEPS } from "../paths";
import { rejectSampel } from "../sampel/reject.server";
import { aLabOrder } from "../testing";
import { readDashboard } from "./dashboard.server";

const MARCH = "tgl_awal=2026-03-01&tgl_akhir=2026-03-31&rowsPerPage=100";
const report = async (klinik, path, more = "") =>
  (await klinik.api("laboran", `GET laporan/${path}?${MARCH}${more}`)).body;
const at = (klinik, time) => (klinik.now = new Date(`2026-03-01T${time}:00Z`));

async function done(klinik, jenis_kelamin, values) {
  const visit = await aKunjungan(klinik, { pasien_id: (await aPasien(klinik, { jenis_kelamin })).id });
  await (await aLabOrder(klinik, Object.keys(values), { visit })).finish(values);
}

test("RL 3.8 counts released tests by sex, with their mean, and loses none", async ({ klinik }) => {
  at(klinik, "03:00");
  await done(klinik, "L", { HGB: "14", GDS: "100", BTA: "1+", CRP: "3" });
  await done(klinik, "L", { HGB: "15,5", GDP: "90" });
  await done(klinik, "P", { HGB: "12", BTA: "Negatif", MTB: "Rif resistan" });
  await (await aLabOrder(klinik, ["HGB"])).enter({ HGB: "10" });

  const { totals, total, data: first } = await report(klinik, "rl38");
  const data = [...first, ...(await report(klinik, "rl38", "&page=2")).data];

  const counted = data.filter((row) => row.jumlah_l + row.jumlah_p > 0);
  expect(
    counted.map((row) => [row.nomor, row.nama, row.jumlah_l, row.jumlah_p, row.rerata_l, row.rerata_p]),
  ).toEqual([
    ["1.1", "Hemoglobin", 2, 1, 14.75, 12],
    ["2.14", "Glukosa", 2, 0, null, null],
    ["6.1", "BTA negatif", 0, 1, null, null],
    ["6.3", "BTA 1+", 1, 0, null, null],
    ["11.3", "TCM TBC Rif Res", 0, 1, null, null],
    ["Tanpa baris", "CRP", 1, 0, 3, null],
  ]);
  expect(totals).toMatchObject({ jumlah: 9, tanpa_baris: 1 });
  expect(total).toBe(138 + 1);
});

test("turnaround runs from receipt to release, on the branch's days", async ({ klinik }) => {
  at(klinik, "17:30");
  const [quick, slow] = [
    await aLabOrder(klinik, ["K"], { cito: true }),
    await aLabOrder(klinik, ["K", "NA"]),
  ];
  at(klinik, "17:40");
  await quick.receive();
  await slow.receive();
  at(klinik, "18:00");
  await quick.finish({ K: "7" });
  at(klinik, "19:00");
  await slow.finish({ K: "4" });

  const { data, totals } = await report(klinik, "laboratorium", "&rekap=tanggal");
  const dashboard = await klinik.as("laboran", readDashboard);

  expect(data).toMatchObject([{ tanggal: "2026-03-02" }]);
  expect(totals).toMatchObject({ permintaan: 2, jumlah: 3, dirilis: 2, median: 50 });
  expect(dashboard.days.at(-1)).toEqual({ tanggal: "2026-03-02", jumlah: 3, biasa: 80, cito: 20 });
  expect(dashboard.waiting.map(({ jumlah }) => jumlah)).toEqual([0, 1, 0, 0]);
  expect(dashboard.kritis).toEqual({ terbuka: 1, terlambat: 1, jumlah: 1, tepat: 0, persen: 0 });
});

test("each figure of the dashboard equals the list or report that it links to", async ({ klinik }) => {
  at(klinik, "03:00");
  await aLabOrder(klinik, ["HGB"]);
  await aLabOrder(klinik, ["AST", "ALT"], { cito: true });
  const [told, untold, amended] = [
    await aLabOrder(klinik, ["K"], { cito: true }),
    await aLabOrder(klinik, ["K", "NA"]),
    await aLabOrder(klinik, ["AST"]),
  ];
  for (const order of [told, untold, amended]) await order.receive();
  at(klinik, "03:10");
  await told.finish({ K: "7" });
  await klinik.as("dokter", async (ctx) => acknowledge(ctx, (await openKritis(ctx))[0].id));
  at(klinik, "03:25");
  await untold.enter({ K: "2" });
  await untold.validate();
  await amended.finish({ AST: "20" });
  const ids = [(await amended.item("AST")).id];
  await klinik.as("laboran", (ctx) => retractResults(ctx, { ids, alasan: "Tertukar" }));
  at(klinik, "04:00");

  const { waiting, kritis, days, links } = await klinik.as("admin", readDashboard);
  const follow = async (link) => (await klinik.api("admin", `GET ${link.slice(1)}`)).body;

  expect(waiting.map(({ jumlah, cito }) => [jumlah, cito])).toEqual([
    [2, 1],
    [1, 0],
    [1, 0],
    [1, 0],
  ]);
  for (const { step, jumlah } of waiting) {
    expect(links[step]).toBe(STEPS[step].list);
    expect((await follow(`/lab/antrian?tahap=${step}`)).total).toBe(jumlah);
  }
  expect(kritis).toEqual({ terbuka: 2, terlambat: 2, jumlah: 2, tepat: 1, persen: 50 });
  expect((await follow(links.kritis)).totals).toEqual({ jumlah: 2, tepat: 1, persen: 50 });
  const query = readQuery(PascaQuery, new URLSearchParams(links.terbuka.split("?")[1]));
  expect((await klinik.as("admin", (ctx) => loadPasca(ctx, query))).kritis.total).toBe(2);
  expect(days.at(-1)).toEqual({ tanggal: "2026-03-01", jumlah: 7, biasa: 25, cito: 10 });
  expect((await follow(links.volume)).data).toMatchObject([{ tanggal: "2026-03-01", jumlah: 7 }]);
  expect((await follow(links.biasa)).data).toMatchObject([{ median: 25 }]);
  expect((await follow(links.cito)).data).toMatchObject([{ median: 10 }]);
  expect(Object.keys((await klinik.as("dokter", readDashboard)).links)).not.toContain("sampel");
});

test("the rejection rate counts tubes that were drawn", async ({ klinik }) => {
  at(klinik, "03:00");
  const order = await aLabOrder(klinik, ["K", "HGB"]);
  await order.receive();
  const { id, sampel_id } = await order.item("K");
  await klinik.as("laboran", (ctx) =>
    rejectSampel(ctx, { id: sampel_id, ids: [id], alasan: "hemolisis", catatan: null }),
  );

  const { data, totals } = await report(klinik, "laboratorium/penolakan", "&rekap=spesimen");

  expect(totals).toEqual({ tabung: 2, ditolak: 1, persen: 50 });
  expect(data.map(({ spesimen, persen }) => [spesimen, persen])).toEqual([
    ["Darah EDTA", 0],
    ["Serum", 100],
  ]);
});
