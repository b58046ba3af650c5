import { logPriceChange } from "@nadi/master/contract.server";
import { conflict, invalid, sql, type Context } from "@nadi/platform/server";
import { getProduk, type StoredProduk } from "./produk.server";
import { insertParts, prepareRows, Produk } from "./rows.server";
import type { ProdukInput } from "./schema";

async function assertStockAllows(
  ctx: Context,
  before: StoredProduk,
  input: ProdukInput,
  removed: string[],
): Promise<void> {
  const [stock] = await sql<{ has_moved: boolean; is_left: boolean }>(
    ctx.db,
    `select exists (select from stok_mutasi join produk_varian on produk_varian.id = varian_id where produk_id = ?) as has_moved,
            exists (select from stok_nilai where varian_id = any(?) and qty > 0) as is_left`,
    [before.id, removed],
  );
  if (stock?.has_moved && input.satuan !== before.satuan.toLowerCase()) {
    throw conflict(
      `Stok produk ini sudah dicatat dalam ${before.satuan}, jadi satuannya tidak dapat diganti.`,
      { field: "satuan" },
    );
  }
  if (stock?.is_left)
    throw conflict("Varian yang masih memiliki stok tidak dapat dihapus.", { field: "varian" });
}

/** A variant that is left out is retired, because old documents refer to it. */
export async function updateProduk(
  ctx: Context,
  id: string,
  version: number,
  input: ProdukInput,
): Promise<void> {
  const rows = (await prepareRows(ctx, [input]))(input);
  await Produk.query(ctx.db).findById(id).forNoKeyUpdate();
  const before = await getProduk(ctx, id);
  // Its variants and units are saved whole, so any other save in between would be overwritten.
  if (before.version !== version) {
    throw conflict(
      "Produk ini baru saja diubah orang lain. Periksa isian Anda, lalu simpan lagi untuk menimpanya.",
      {
        code: "stale",
        detail: { version: before.version, changes: [] },
      },
    );
  }
  const removed = before.varian
    .map((old) => old.id)
    .filter((old) => !input.varian.some((kept) => kept.id === old));
  await assertStockAllows(ctx, before, input, removed);
  await Produk.query(ctx.db)
    .findById(id)
    .patch({ ...rows.produk, version: version + 1 });
  await ctx.db("produk_varian").whereIn("id", removed).update({ aktif: false });
  for (const varian of rows.varian.filter((each) => each.id)) {
    const old = before.varian.find((each) => each.id === varian.id);
    if (!old) throw invalid("varian", "Varian ini sudah dihapus. Muat ulang halaman.");
    await ctx.db("produk_varian").where({ id: old.id }).update(varian);
    const nama = [input.nama, varian.nama].filter(Boolean).join(" ");
    await logPriceChange(ctx, {
      jenis: "produk",
      itemId: old.id,
      nama,
      dari: old.harga,
      menjadi: varian.harga,
    });
  }
  await ctx.db("produk_kemasan").where({ produk_id: id }).delete();
  await ctx.db("produk_zat").where({ produk_id: id }).delete();
  await insertParts(ctx, [{ ...rows, id, varian: rows.varian.filter((each) => !each.id) }]);
}
