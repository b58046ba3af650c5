import { refusalOf, test, TestKlinik } from "@nadi/platform/testing";
import { expect } from "vitest";
import { markExamined } from "../kunjungan/kunjungan.server";
import { getKunjungan } from "../kunjungan/query.server";
import { aKunjungan } from "../testing";

test("without the medical record, the poli's list finishes a visit, once", async () => {
  const klinik = await TestKlinik.create({ plugins: ["master", "pasien", "kunjungan"] });
  const { id } = await aKunjungan(klinik);
  const finish = () => klinik.as("dokter", (ctx) => markExamined(ctx, id));

  await finish();

  expect((await klinik.as("dokter", (ctx) => getKunjungan(ctx, id))).status).toBe("done");
  expect((await refusalOf(finish())).status).toBe(409);
});

test("with the medical record, the list cannot", async ({ klinik }) => {
  const { id } = await aKunjungan(klinik);
  const refusal = await refusalOf(klinik.as("dokter", (ctx) => markExamined(ctx, id)));
  expect(refusal.message).toContain("ditandatangani");
});
