/** A test's or panel's price is a tariff of the kind `penunjang`, so that price lists and fees apply to it. */
import { defineOrderedTarif, getTarif, tarifList } from "@nadi/master/contract.server";
import { invalid, orNotFound, type Context } from "@nadi/platform/server";

const KATEGORI = "penunjang";

export const labTarif = defineOrderedTarif({
  unit: "Laboratorium",
  async ids(ctx) {
    const priced = async (table: string): Promise<string[]> =>
      ctx.db(table).where({ aktif: true }).whereNotNull("tarif_id").pluck<string[]>("tarif_id");
    return [...(await priced("lab_tes")), ...(await priced("lab_panel"))];
  },
});

/** The tariff of that name, at its own price, so that an imported price list is not doubled; or else a new one. */
export async function adoptTarif(ctx: Context, nama: string, harga: number): Promise<string> {
  const [id] = await ctx.db("tarif").whereRaw("lower(nama) = lower(?)", [nama]).pluck<string[]>("id");
  return id ?? (await tarifList.create(ctx, { nama, harga, kategori: KATEGORI, bhp: 0, kena_ppn: false })).id;
}

function requirePricing(ctx: Context): void {
  if (!ctx.can("master.tarif.write"))
    throw invalid("harga", "Nama dan harga hanya dapat diubah oleh pengelola tarif.");
}

/** Gives the tariff's id. Without a price, the tariff that it had is retired. */
export async function saveTarif(
  ctx: Context,
  { nama, harga }: { nama: string; harga: number | null },
  storedId: string | null,
): Promise<string | null> {
  if (harga === null) {
    if (!storedId) return null;
    requirePricing(ctx);
    await tarifList.setActive(ctx, storedId, false);
    return null;
  }
  if (!storedId) requirePricing(ctx);
  const tarif = await getTarif(ctx, storedId ?? (await adoptTarif(ctx, nama, harga)));
  if (!storedId && !tarif.aktif) await tarifList.setActive(ctx, tarif.id, true);
  if (tarif.nama === nama && tarif.harga === harga) return tarif.id;
  requirePricing(ctx);
  const edit = await orNotFound(
    ctx.db("tarif").where({ id: tarif.id }).select<{ id: string; version: number }[]>("id", "version"),
  );
  await tarifList.update(ctx, edit, {
    nama,
    harga,
    kategori: KATEGORI,
    bhp: tarif.bhp,
    kena_ppn: tarif.kena_ppn,
  });
  return tarif.id;
}
