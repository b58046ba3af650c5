import { refusalOf, test } from "@nadi/platform/testing";
import { getBillStatus } from "@nadi/tagihan/contract.server";
import { expect } from "vitest";
import { bakuMutuList } from "./baku-mutu.server";
import { conclude, judgeResult, parseLimit } from "./limits";
import {
  amendSampel,
  cancelSampel,
  getSampel,
  listLaporan,
  receiveSampel,
  saveResults,
  verifySampel,
} from "./sampel.server";

test.for([
  [
    "0,2",
    {
      "0,2": "pass",
      "0,21": "fail",
      "<0,01": "pass",
      "<0,2": "pass",
      "<1": "unclear",
      ">0,2": "fail",
      keruh: null,
    },
  ],
  ["<300", { 299: "pass", 300: "fail", "<300": "pass", ">100": "unclear" }],
  [">=4", { 4: "pass", "3,9": "fail", "<4": "fail", ">5": "pass" }],
  ["6,5-8,5", { "6,5": "pass", "8,5": "pass", "6,4": "fail", 9: "fail", "<7": "unclear" }],
  ["0", { 0: "pass", 1: "fail", ">2.400": "fail" }],
  ["Tidak berbau", { "tidak berbau": "pass", Berbau: "fail" }],
])("results against the limit %s", ([limit, verdicts]) => {
  expect(
    Object.fromEntries(Object.keys(verdicts).map((result) => [result, judgeResult(limit, result)])),
  ).toEqual(verdicts);
});

test("a mistyped limit is no limit", () => {
  expect(["8-6", "0,2 mg", "<", "1-2-3", "maks 5"].map(parseLimit)).toEqual([null, null, null, null, null]);
});

async function aWaterSample(klinik, fields) {
  const { data } = await klinik.as("admin", (ctx) => bakuMutuList.list(ctx, { filter: "Air minum" }));
  const details = {
    pelanggan: "Depot Tirta",
    lokasi: "Keran",
    pengambil: "Sanitarian",
    tanggal: "2026-01-05",
    jam: "08:00",
  };
  const id = await klinik.as("laboran", (ctx) =>
    receiveSampel(ctx, { ...details, baku_mutu_id: data[0].id, ...fields }),
  );
  const read = () => klinik.as("laboran", (ctx) => getSampel(ctx, id));
  async function enter(results) {
    const { version, parameter } = await read();
    const filled = parameter.map(({ nama }) => ({ nama, hasil: results[nama] ?? null }));
    await klinik.as("laboran", (ctx) => saveResults(ctx, { id, version, parameter: filled }, true));
    return read();
  }
  return { id, baku: data[0], read, enter };
}

test("pH 7,1 and Fe 0,35 fail, naming Fe, by the limits that stood at receipt", async ({ klinik }) => {
  const { baku, enter } = await aWaterSample(klinik);
  const { id, version, aktif, ...edition } = baku;
  await klinik.as("admin", (ctx) =>
    bakuMutuList.update(ctx, baku, { ...edition, parameter: [{ nama: "Besi (Fe)", batas: "1" }] }),
  );

  expect((await refusalOf(enter({ pH: "asam" }))).errors).toHaveProperty(["parameter[5].hasil"]);
  const { parameter, penilaian } = await enter({ pH: "7,1", "Besi (Fe)": "0,35" });

  expect([penilaian, conclude(parameter).text]).toEqual(["fail", "Tidak memenuhi syarat: Besi (Fe)"]);
});

test("a signed report is amended as a new version, and nobody signs what they did not see", async ({
  klinik,
}) => {
  const { id, read, enter } = await aWaterSample(klinik);
  const seen = await enter({ pH: "7" });
  const sign = (sampel) => klinik.as("dokter", (ctx) => verifySampel(ctx, sampel));
  const changed = await enter({ pH: "9" });
  await refusalOf(sign(seen));
  expect((await refusalOf(klinik.as("laboran", (ctx) => verifySampel(ctx, changed)))).message).toContain(
    "sendiri",
  );
  await sign(changed);
  await refusalOf(enter({ pH: "7" }));

  const { version } = await read();
  await klinik.as("dokter", (ctx) => amendSampel(ctx, { id, version, alasan: "Salah salin" }));
  await sign(await enter({ pH: "7,9" }));

  const reports = await klinik.as("dokter", (ctx) => listLaporan(ctx, id));
  expect(reports.map(({ versi, isi }) => [versi, isi.penilaian, isi.alasan])).toEqual([
    [2, "pass", "Salah salin"],
    [1, "fail", null],
  ]);
  expect(await klinik.failedChecks()).toEqual([]);
});

test("a customer's sample waits at the cashier until it is cancelled, and the clinic's own is free", async ({
  klinik,
}) => {
  const { id, version, tagihan_id } = await (await aWaterSample(klinik)).read();
  const due = async () => (await klinik.as("kasir", (ctx) => getBillStatus(ctx, tagihan_id, "id"))).due;

  expect(await due()).toBe(350_000);
  await klinik.as("laboran", (ctx) => cancelSampel(ctx, { id, version, alasan: "Botol pecah" }));

  expect(await due()).toBe(0);
  expect((await (await aWaterSample(klinik, { internal: true })).read()).tagihan_id).toBeNull();
  expect((await refusalOf(aWaterSample(klinik, { tanggal: "2999-01-01" }))).errors).toHaveProperty("jam");
});
