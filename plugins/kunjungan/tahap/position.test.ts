import { aPoli } from "@nadi/master/testing";
import { test } from "@nadi/platform/testing";
import { expect } from "vitest";
import { POLI_TAHAP } from "../contract";
import { getKunjungan, openTahap, skipTahap } from "../contract.server";
import { aKunjungan } from "../testing";
import { locate } from "./position.server";

test.for([
  ["umum", "Dilewati"],
  ["penunjang", "Menunggu kasir"],
])(
  "a visit to a poli of the kind %s that passes the doctor by reads %s",
  async ([jenis, label], { klinik }) => {
    const { id } = await aKunjungan(klinik, { poli_id: (await aPoli(klinik, { jenis })).id });
    const [{ position }] = await klinik.as("admin", async (ctx) => {
      await openTahap(ctx, id, "kasir");
      for (const kode of ["perawat", POLI_TAHAP]) await skipTahap(ctx, id, kode);
      return locate(ctx, [await getKunjungan(ctx, id)]);
    });
    expect(position.label).toBe(label);
  },
);
