import { addDays } from "@nadi/platform/format";
import type { Context, Demo } from "@nadi/platform/server";
import { getSampel, receiveSampel, saveResults, verifySampel } from "./sampel.server";

const WELL_WATER = ["0", "0", "Tidak berbau", "1,2", "214", "7,1", "0,35", "<0,01", "4,6", "<0,01"];

async function receive(ctx: Context, pelanggan: string, lokasi: string, internal: boolean): Promise<string> {
  const [baku_mutu_id = ""] = await ctx
    .db("lab_baku_mutu")
    .where({ nama: "Air minum" })
    .pluck<string[]>("id");
  return receiveSampel(ctx, {
    ...{ baku_mutu_id, pelanggan, lokasi, internal, pengambil: "Petugas sanitasi", pengantar: null },
    ...{
      tanggal: addDays(ctx.today(), -1),
      jam: "16:30",
      lapangan: "Suhu 27 °C",
      kondisi: "Botol steril, tersegel",
    },
  });
}

/** One sample that is signed and fails on iron, and one that waits for its results. */
export async function testWater(demo: Demo): Promise<void> {
  const id = await demo.as("laboran", async (ctx) => {
    await receive(ctx, "Depot Air Tirta Sejuk", "Keran pengisian", false);
    const sampel = await getSampel(
      ctx,
      await receive(ctx, ctx.cabang.nama, "Keran dapur, dari sumur bor", true),
    );
    const parameter = sampel.parameter.map(({ nama }, at) => ({ nama, hasil: WELL_WATER[at] ?? null }));
    await saveResults(ctx, { id: sampel.id, version: sampel.version, parameter }, true);
    return sampel.id;
  });
  await demo.as("dokter", async (ctx) => verifySampel(ctx, await getSampel(ctx, id)), demo.at(0.5));
}
