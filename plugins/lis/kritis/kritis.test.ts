import { aKunjungan } from "@nadi/kunjungan/testing";
import { refusalOf, test } from "@nadi/platform/testing";
import { expect } from "vitest";
import { retractResults } from "../hasil/release.server";
import { aLabOrder } from "../testing";
import { acknowledge, kritisQuery, listAlerts, logCall, openKritis } from "./kritis.server";

const minutesLater = (klinik, minutes) => ({ at: new Date(+klinik.now + minutes * 60_000) });
const open = (klinik) => klinik.as("laboran", async (ctx) => openKritis(ctx));

test("a critical value alerts its doctor at once and every doctor after half an hour, until it is read back", async ({
  klinik,
}) => {
  klinik.now = new Date("2026-03-01T02:00:00Z");
  const lab = await aLabOrder(klinik, ["K"]);
  await lab.enter({ K: "6,8" });
  const [{ id, isi }] = await open(klinik);
  const call = (hasil) =>
    klinik.as("laboran", (ctx) => logCall(ctx, { id, penerima_nama: "dr. Jaga", hasil, catatan: null }));

  expect(isi).toBe("Kalium 6,8 mmol/L ↑↑");
  expect(await klinik.as("dokter", listAlerts)).toMatchObject([{ nama: lab.visit.nama }]);
  expect(await klinik.as("admin", listAlerts, minutesLater(klinik, 29))).toEqual([]);
  await call("gagal");
  expect(await klinik.as("admin", listAlerts, minutesLater(klinik, 30))).toHaveLength(1);
  await call("tersambung");

  expect(await klinik.as("dokter", listAlerts)).toEqual([]);
  expect(await klinik.as("laboran", async (ctx) => kritisQuery(ctx))).toMatchObject([
    {
      diterima_nama: "dr. Jaga",
      panggilan: [{ tersambung: false }, { tersambung: true, pelapor_nama: "Laboran Uji" }],
    },
  ]);
});

test("a corrected typo takes its alert back, and a doctor who was already told hears of that", async ({
  klinik,
}) => {
  const lab = await aLabOrder(klinik, ["K"]);
  await lab.enter({ K: "1,4" });
  const [typo] = await open(klinik);
  await lab.enter({ K: "4,1" });
  expect(await open(klinik)).toEqual([]);
  expect((await refusalOf(klinik.as("dokter", (ctx) => acknowledge(ctx, typo.id)))).status).toBe(409);

  await lab.enter({ K: "6,9" });
  await klinik.as("dokter", async (ctx) => acknowledge(ctx, (await openKritis(ctx))[0].id));
  await lab.enter({ K: "4,0" });

  expect(await open(klinik)).toMatchObject([
    { jenis: "ralat", isi: "Kalium 6,9 mmol/L ↑↑ tidak berlaku lagi" },
  ]);
});

test("the requester is told when a released result is withdrawn", async ({ klinik }) => {
  const lab = await aLabOrder(klinik, ["AST"]);
  await lab.finish({ AST: "20" });
  const { id } = await lab.item("AST");

  await klinik.as("laboran", (ctx) => retractResults(ctx, { ids: [id], alasan: "Tertukar" }));

  expect(await klinik.as("dokter", listAlerts)).toMatchObject([{ jenis: "ralat" }]);
});

test("a critical value for an outside requester goes to the branch's doctors at once", async ({ klinik }) => {
  const lab = await aLabOrder(klinik, ["GDS"], { visit: await aKunjungan(klinik), pengirim: "dr. Luar" });
  await lab.enter({ GDS: "30" });

  expect(await klinik.as("admin", listAlerts)).toMatchObject([{ pengirim_nama: "dr. Luar" }]);
});
