import { aKunjungan } from "@nadi/kunjungan/testing";
import { test } from "@nadi/platform/testing";
import { expect } from "vitest";
import { getCatatan } from "./catatan/catatan.server";
import { saveDraft } from "./catatan/signing.server";
import { aNote, signVisit } from "./testing";

test("a program replaces a draft's diagnoses and keeps its words, but cannot touch a signed note", async ({
  klinik,
}) => {
  const { id } = await aKunjungan(klinik);
  await klinik.as("dokter", (ctx) => saveDraft(ctx, id, aNote({ subjektif: "Pusing" })));
  const post = (kode) =>
    klinik.api("dokter", "POST master/kunjungan/diagnosa", { id_kunjungan: id, diagnosa: [{ kode }] });

  expect((await post("I10")).body.data.diagnosa).toMatchObject([{ kode: "I10" }]);
  expect((await klinik.as("dokter", (ctx) => getCatatan(ctx, id))).subjektif).toBe("Pusing");
  expect((await post("ZZZ")).status).toBe(422);
  await signVisit(klinik, id);
  expect((await post("K30")).status).toBe(409);
});
