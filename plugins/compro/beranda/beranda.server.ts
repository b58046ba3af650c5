import { notFound, type Context } from "@nadi/platform/server";
import { assertGambar } from "../gambar/gambar.server";
import { updateSitus } from "../situs/situs.server";
import type { Bagian } from "./schema";

interface Edit {
  version: number;
  bagian: Bagian[];
}

/** The sections are JSON, where no foreign key keeps out a missing row or another clinic's. */
async function checkBagian(ctx: Context, bagian: Bagian[]): Promise<void> {
  const items = bagian.flatMap(({ butir }) => butir);
  await assertGambar(
    ctx,
    [...bagian, ...items].map(({ gambar_id }) => gambar_id),
  );
  const known = await ctx.db("dokter").pluck<string[]>("id");
  if (items.some(({ dokter_id }) => dokter_id && !known.includes(dokter_id)))
    throw notFound("Dokter tidak ditemukan.");
}

export async function saveBeranda(ctx: Context, { version, bagian }: Edit): Promise<void> {
  await checkBagian(ctx, bagian);
  await updateSitus(ctx, version, { draf: bagian });
}

/** The first publication also opens the site. */
export async function publishBeranda(ctx: Context, { version, bagian }: Edit): Promise<void> {
  await checkBagian(ctx, bagian);
  await updateSitus(ctx, version, { beranda: bagian, draf: null, terbit: true });
}
