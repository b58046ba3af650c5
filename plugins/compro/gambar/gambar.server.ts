import {
  conflict,
  discardFile,
  getFile,
  invalid,
  notFound,
  orNotFound,
  sqlOne,
  storeFile,
  type Context,
  type Gate,
} from "@nadi/platform/server";
import type { Gambar } from "./schema";

interface StoredGambar extends Gambar {
  kecil_id: string;
  besar_id: string;
}

export const WIDTHS = { kecil: 720, besar: 1600 };
const MAX_PIXELS = 60_000_000;

/** Upright, and without the camera's notes, such as where the photo was taken. */
async function resize(bytes: Uint8Array): Promise<{ kecil: Buffer; besar: Buffer }> {
  const { default: sharp } = await import("sharp");
  try {
    const picture = sharp(bytes, { limitInputPixels: MAX_PIXELS });
    if (!["jpeg", "png", "webp"].includes((await picture.metadata()).format)) throw new TypeError("No photo");
    const within = (side: number) =>
      picture.clone().rotate().resize(side, side, { fit: "inside", withoutEnlargement: true });
    return {
      kecil: await within(WIDTHS.kecil).webp({ quality: 82, effort: 2 }).toBuffer(),
      besar: await within(WIDTHS.besar).flatten({ background: "#fff" }).jpeg({ quality: 84 }).toBuffer(),
    };
  } catch {
    throw invalid("berkas", "Gambar ini tidak dapat dibaca. Pakai JPG, PNG atau WebP, hingga 60 megapiksel.");
  }
}

export async function addGambar(
  gate: Pick<Gate, "transact" | "save">,
  bytes: Uint8Array,
  keterangan: string,
): Promise<Gambar> {
  const { kecil, besar } = await resize(bytes);
  const store = (source: Buffer, type: string): Promise<string> =>
    storeFile(gate, { nama: `gambar.${type}`, contentType: `image/${type}`, source, readers: "klinik" });
  const row = { keterangan, kecil_id: await store(kecil, "webp"), besar_id: await store(besar, "jpeg") };
  return gate.save((ctx) =>
    orNotFound(ctx.db("situs_gambar").insert(row).returning<Gambar[]>(["id", "keterangan"])),
  );
}

export function listGambar(ctx: Context): Promise<Gambar[]> {
  return ctx.db("situs_gambar").orderBy("id", "desc").select<Gambar[]>("id", "keterangan");
}

function gambarById(ctx: Context, id: string) {
  return ctx.db("situs_gambar").where({ id }).select<StoredGambar[]>();
}

export async function getGambarFile(
  ctx: Context,
  id: string,
  size: keyof typeof WIDTHS,
): ReturnType<typeof getFile> {
  return getFile(ctx, (await orNotFound(gambarById(ctx, id)))[`${size}_id`]);
}

/** Also holds them until the action ends, so that none is deleted while it is being put to use. */
export async function assertGambar(ctx: Context, ids: (string | null)[]): Promise<void> {
  const wanted = [...new Set(ids.flatMap((id) => id ?? []))];
  const found = await ctx.db("situs_gambar").whereIn("id", wanted).forKeyShare().pluck<string[]>("id");
  if (found.length < wanted.length) throw notFound("Salah satu gambar sudah dihapus. Pilih gambar lain.");
}

export async function describeGambar(ctx: Context, { id, keterangan }: Gambar): Promise<void> {
  await orNotFound(ctx.db("situs_gambar").where({ id }).update({ keterangan }).returning("id"));
}

export async function removeGambar(ctx: Context, id: string): Promise<void> {
  const { kecil_id, besar_id } = await orNotFound(gambarById(ctx, id).forUpdate());
  const { place } = await sqlOne<{ place: string | null }>(
    ctx.db,
    `select (select 'beranda atau SEO' from situs s where strpos(s::text, :id) > 0
             union all select '"' || judul || '"' from situs_halaman h where strpos(h::text, :id) > 0
             limit 1) as place`,
    { id },
  );
  if (place) throw conflict(`Gambar ini masih dipakai di ${place}.`);
  await ctx.db("situs_gambar").where({ id }).delete();
  for (const fileId of [kecil_id, besar_id]) await discardFile(ctx, fileId);
}
