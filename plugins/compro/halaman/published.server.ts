import type { Context } from "@nadi/platform/server";
import type { Halaman, JenisHalaman } from "./schema";

export interface Published extends Omit<Halaman, "isi" | "draf" | "version" | "seo_judul"> {
  terbit_pada: Date;
}

/** The clock decides, so that a scheduled page needs no job to appear. */
function published(ctx: Context) {
  return ctx.db("situs_halaman").where("terbit_pada", "<=", ctx.now());
}

/** Newest first. */
export function listPublished(ctx: Context): Promise<Published[]> {
  return published(ctx)
    .orderBy("terbit_pada", "desc")
    .orderBy("id", "desc")
    .select<Published[]>(
      "id",
      "jenis",
      "judul",
      "slug",
      "ringkasan",
      "sampul_id",
      "terbit_pada",
      "diubah_pada",
    );
}

/** By its address, or else by one that it had before. */
export async function findPublished(
  ctx: Context,
  jenis: JenisHalaman,
  slug: string,
): Promise<Halaman | undefined> {
  const moved = ctx.db("situs_alih").where({ jenis, slug }).select("halaman_id");
  return (
    (await published(ctx).where({ jenis, slug }).first<Halaman | undefined>()) ??
    published(ctx).whereIn("id", moved).first<Halaman | undefined>()
  );
}
