import { refusalOf, test } from "@nadi/platform/testing";
import { expect } from "vitest";
import { anAlat, astmResults } from "../alat/testing";
import { aLabOrder } from "../testing";
import { listFailures } from "./hold.server";
import { recordRemedy, voidRun } from "./run.server";
import { aKontrol } from "./testing";
import { listWorksheet, saveColumn } from "./worksheet.server";

async function measured(klinik, alat) {
  const order = await aLabOrder(klinik, ["GDS"]);
  await alat.send(astmResults((await order.item("GDS")).barcode, ["GLU|110"]));
  return order;
}

test("a failed control holds its analyzer's results since the last good one, until a remedy and a pass", async ({
  klinik,
}) => {
  const [alat, spare] = [await anAlat(klinik), await anAlat(klinik, { nama: "Cadangan", port: 5101 })];
  for (const each of [alat, spare]) await each.map("GLU", "GDS");
  const lot = await aKontrol(klinik, "GDS", { alat_id: alat.id });
  const before = await measured(klinik, alat);
  await lot.run(100);
  const [released, verified, elsewhere] = [
    await measured(klinik, alat),
    await measured(klinik, alat),
    await measured(klinik, spare),
  ];
  await released.finish({});
  await verified.validate();
  await verified.verify();

  expect(await lot.run(106.5)).toBe("reject");

  const after = await measured(klinik, alat);
  await before.validate();
  await elsewhere.validate();
  expect((await refusalOf(verified.release())).message).toContain("ditolak (1-3s)");
  const [failure] = await klinik.as("laboran", listFailures);
  expect(failure).toMatchObject({ ditahan: 2, terlanjur: [{ kunjungan_id: released.visit.id }] });

  await klinik.as("laboran", (ctx) => recordRemedy(ctx, failure.id, "Kalibrasi ulang"));
  await refusalOf(after.validate());
  expect(await lot.run(95.5)).toBe("warn");
  await refusalOf(after.validate());
  expect(await lot.run(99)).toBe("pass");
  await after.validate();
  await verified.release();
  expect(await klinik.as("laboran", listFailures)).toEqual([]);
});

test("a pass alone, or of another level, lifts no hold; a new lot of that level does", async ({ klinik }) => {
  const [low, high] = [await aKontrol(klinik, "GDS"), await aKontrol(klinik, "GDS", { level: 2 })];
  const order = await aLabOrder(klinik, ["GDS", "K"]);
  await order.enter({ GDS: "110", K: "4" });
  expect([await low.run(104.5), await low.run(105), await high.run(107)]).toEqual([
    "warn",
    "reject",
    "reject",
  ]);
  await order.validate("K");
  const [first, second] = await klinik.as("laboran", listFailures);

  await klinik.as("laboran", (ctx) => recordRemedy(ctx, first.id, "Vial baru"));
  await high.run(100);
  expect(await klinik.as("laboran", listFailures)).toMatchObject([
    { sudah_lolos: false },
    { sudah_lolos: true },
  ]);
  await (await aKontrol(klinik, "GDS", { nomor_lot: "L2" })).run(100);
  await klinik.as("laboran", (ctx) => voidRun(ctx, second.id, "Salah ketik"));

  expect(await klinik.as("laboran", listFailures)).toEqual([]);
});

test("a typed result is held too, and an expired lot is not run", async ({ klinik }) => {
  const alat = await anAlat(klinik);
  await (await aKontrol(klinik, "GDS", { alat_id: alat.id })).run(90);
  const order = await aLabOrder(klinik, ["GDS"]);
  await order.enter({ GDS: "110" });
  const expired = await aKontrol(klinik, "K", { kedaluwarsa: "2020-01-01" });

  expect((await refusalOf(order.validate())).message).toContain("ditahan");
  expect((await refusalOf(expired.run(100))).errors).toHaveProperty(["runs[0].nilai"]);
});

test("the worksheet puts cito first, and takes one test for many tubes", async ({ klinik }) => {
  const orders = [await aLabOrder(klinik, ["LED"]), await aLabOrder(klinik, ["LED"], { cito: true })];
  for (const order of orders) await order.receive();
  const rows = await klinik.as("laboran", (ctx) => listWorksheet(ctx, {}));
  const save = (...values) =>
    klinik.as("laboran", (ctx) =>
      saveColumn(ctx, { hasil: values.map((nilai, at) => ({ id: rows[at].items[0].id, nilai })) }),
    );

  expect(rows.map(({ cito }) => cito)).toEqual([true, false]);
  expect((await refusalOf(save("12", "banyak"))).errors).toHaveProperty(["hasil[1].nilai"]);
  expect(await save("12", null)).toBe(1);
  expect((await refusalOf(save("13", "8"))).errors).toHaveProperty(["hasil[0].nilai"]);
  expect((await orders[1].item("LED")).nilai).toBe("12");
});
