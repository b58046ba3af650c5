import { test } from "@nadi/platform/testing";
import { expect } from "vitest";
import { retractResults } from "../hasil/release.server";
import { aLabOrder } from "../testing";
import { listNewResults } from "./new-results.server";

test("the requester's dashboard lists what stands released, and names no confidential test", async ({
  klinik,
}) => {
  const lab = await aLabOrder(klinik, ["K", "HIV", "AST"]);
  const listed = (role = "dokter") => klinik.as(role, (ctx) => listNewResults(ctx, new Date(0)));
  await lab.enter({ K: "7" });
  expect(await listed()).toEqual([]);

  await lab.finish({ HIV: "Nonreaktif" });
  expect(await listed()).toMatchObject([
    { pasien: lab.visit.nama, pemeriksaan: "Kalium, Pemeriksaan rahasia", kritis: true },
  ]);
  expect(await listed("admin")).toEqual([]);

  const ids = [(await lab.item("K")).id, (await lab.item("HIV")).id];
  await klinik.as("laboran", (ctx) => retractResults(ctx, { ids, alasan: "Tertukar" }));
  expect(await listed()).toEqual([]);
});
