import { getTahapStatus } from "@nadi/kunjungan/contract.server";
import { test } from "@nadi/platform/testing";
import { chargesOf } from "@nadi/tagihan/testing";
import { expect } from "vitest";
import { findTube, listSampel } from "../sampel/tube.server";
import { aLabOrder } from "../testing";

const stage = (klinik, { visit }, kode) => klinik.as("dokter", (ctx) => getTahapStatus(ctx, visit.id, kode));
const tubesOf = (klinik, { visit }) => klinik.as("laboran", (ctx) => listSampel(ctx, visit.id));
const billed = async (klinik, { visit }) =>
  (await chargesOf(klinik, visit.id)).map(({ nama }) => nama).toSorted();

test("a blood count, HbA1c, SGOT and creatinine need two tubes, and a test inside a panel is not charged again", async ({
  klinik,
}) => {
  const lab = await aLabOrder(klinik, ["DL", "DR", "HGB", "HBA1C", "AST", "CREA"]);

  const tubes = await tubesOf(klinik, lab);
  const serum = tubes.find(({ spesimen }) => spesimen === "Serum");

  expect(tubes.map(({ spesimen }) => spesimen).toSorted()).toEqual(["Darah EDTA", "Serum"]);
  expect(await billed(klinik, lab)).toEqual(["Darah lengkap", "HbA1c", "Kreatinin", "SGOT (AST)"]);
  const { pending } = await klinik.as("laboran", (ctx) => findTube(ctx, serum.barcode));
  expect(pending.map(({ kode }) => kode)).toEqual(["CREA", "AST"]);
});

test("the patient is back with the doctor when the results are released, without waiting for a culture", async ({
  klinik,
}) => {
  const lab = await aLabOrder(klinik, ["LIPID", "KURINE"], { kembali: true });
  await lab.receive();
  await lab.enter({ CHOL: "220", HDL: "45", TG: "150" });
  await lab.validate();
  await lab.verify();
  expect(await stage(klinik, lab, "poli")).toBe("held");

  await lab.release();

  expect(await lab.item("LDL")).toMatchObject({ nilai: "145", tanda: "H", status: "released" });
  expect(await stage(klinik, lab, "poli")).toBe("waiting");
});
