import { defaultPenjamin } from "@nadi/master/contract.server";
import { aPasien } from "@nadi/pasien/testing";
import { test } from "@nadi/platform/testing";
import { findHakKelas } from "@nadi/rawat-inap/contract.server";
import { expect } from "vitest";
import { aCard, connectHospital } from "../testing";

test("admission is told the class that BPJS gave, and only for a BPJS stay", async ({ klinik }) => {
  const { place } = await connectHospital(klinik);
  const no_kartu = aCard();
  const pasienId = (await aPasien(klinik, { no_bpjs: no_kartu })).id;
  const classUnder = (penjaminId) =>
    klinik.as("pendaftaran", (ctx) => findHakKelas(ctx, { pasienId, penjaminId }));
  expect(await classUnder(place.penjamin_id)).toBeUndefined();

  await klinik.as("admin", (ctx) =>
    ctx
      .db("bpjs_peserta")
      .insert({ no_kartu, isi: JSON.stringify({ no_kartu, kelas: "KELAS II" }), checked_at: ctx.now() }),
  );

  expect(await classUnder(place.penjamin_id)).toBe("2");
  expect(await classUnder((await klinik.as("admin", defaultPenjamin)).id)).toBeUndefined();
});
