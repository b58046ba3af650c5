import { tarifList } from "@nadi/master/contract.server";
import { definePresetPart, type Context } from "@nadi/platform/server";
import * as v from "valibot";
import { katalogList } from "./katalog/katalog.server";
import { KatalogForm } from "./katalog/schema";
import { STARTER_KATALOG } from "./katalog/starter";

/** Adds the examinations that have no tariff of their name yet, and gives how many. A clinic's own price stays. */
export async function addStarterKatalog(ctx: Context): Promise<number> {
  const known = new Set((await ctx.db("tarif").pluck<string[]>("nama")).map((nama) => nama.toLowerCase()));
  const missing = STARTER_KATALOG.filter(({ nama }) => !known.has(nama.toLowerCase()));
  for (const item of missing) {
    // The tariff first: a preset that has just turned Master on holds none of its permissions yet.
    await tarifList.create(ctx, {
      nama: item.nama,
      harga: item.harga,
      kategori: "penunjang",
      bhp: 0,
      kena_ppn: false,
    });
    await katalogList.create(ctx, v.parse(KatalogForm, item));
  }
  return missing.length;
}

export const radiologiPreset = definePresetPart(v.object({ katalog: v.literal(true) }), async (ctx) => ({
  "pemeriksaan radiologi": await addStarterKatalog(ctx),
}));
