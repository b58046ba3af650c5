import { cancelKunjungan } from "@nadi/kunjungan/contract.server";
import { aKunjungan } from "@nadi/kunjungan/testing";
import { setMeninggal } from "@nadi/pasien/contract.server";
import { aPasien } from "@nadi/pasien/testing";
import { addDays } from "@nadi/platform/format";
import { test } from "@nadi/platform/testing";
import { expect } from "vitest";
import { listByLastVisit } from "./terakhir.server";

test("each living patient is in the span of their last real visit, once", async ({ klinik }) => {
  const goBack = (days) => (klinik.now = new Date(`${addDays("2026-06-30", -days)}T03:00:00Z`));
  async function came(nama, daysAgo, more) {
    const pasien = await aPasien(klinik, { nama, ...more });
    let visit;
    for (const days of daysAgo) {
      goBack(days);
      visit = await aKunjungan(klinik, { pasien_id: pasien.id });
    }
    return visit;
  }
  await came("Ani Lestari", [400, 30, 30]);
  await came("Budi Lestari", [31], { telepon: "081234567890" });
  await came("Citra", [365]);
  const dewi = await came("Dewi", [366, 2]);
  const eko = await came("Eko", [5]);
  await came("Fajar", [500]);
  goBack(0);
  await klinik.as("admin", (ctx) => cancelKunjungan(ctx, dewi.id, "Salah"));
  await klinik.as("admin", (ctx) => setMeninggal(ctx, eko.pasien_id, { waktu: null }));
  async function listed(address) {
    const { tabs, data } = await klinik.as("admin", (ctx) =>
      listByLastVisit(ctx, new URLSearchParams(address)),
    );
    return [tabs.map(({ count }) => count), data.map(({ nama }) => nama)];
  }

  expect(await listed("")).toEqual([[1, 1, 0, 1, 2], ["Ani Lestari"]]);
  expect((await listed("status=hari-366"))[1]).toEqual(["Fajar", "Dewi"]);
  expect(await listed("q=lest")).toEqual([[1, 1, 0, 0, 0], ["Ani Lestari"]]);
  for (const q of ["lest bud", "0812-3456"]) expect(await listed({ q })).toEqual([[0, 1, 0, 0, 0], []]);
  expect((await listed({ q: dewi.no_rm, status: "hari-366" }))[1]).toEqual(["Dewi"]);
});
