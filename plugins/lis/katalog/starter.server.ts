import { insertMany, insertOne, type Context } from "@nadi/platform/server";
import { STARTER_PANEL, STARTER_SPESIMEN, STARTER_TES } from "./starter";
import { adoptTarif } from "./tarif.server";

/** The id of the row with that name, which is added if it is missing. */
async function idOfNamed(
  ctx: Context,
  table: string,
  row: { nama: string; urutan?: number },
): Promise<string> {
  const [known] = await ctx.db(table).whereRaw("lower(nama) = lower(?)", [row.nama]).pluck<string[]>("id");
  if (known) return known;
  return insertOne(ctx.db, table, row);
}

/** Finds a stored row by its code or its name. */
async function finderOf(
  ctx: Context,
  table: string,
): Promise<(kode: string, nama: string) => string | undefined> {
  const rows = await ctx.db(table).select<{ id: string; kode: string; nama: string }[]>("id", "kode", "nama");
  return (kode, nama) =>
    rows.find((row) => row.kode.toUpperCase() === kode || row.nama.toLowerCase() === nama.toLowerCase())?.id;
}

async function addTests(ctx: Context): Promise<{ ids: Map<string, string>; added: number }> {
  const findTes = await finderOf(ctx, "lab_tes");
  const spesimenIds = new Map<string, string>();
  for (const [key, row] of Object.entries(STARTER_SPESIMEN))
    spesimenIds.set(key, await idOfNamed(ctx, "lab_spesimen", row));
  const ids = new Map<string, string>();
  const ranges: object[] = [];
  let added = 0;
  for (const [place, kategori] of STARTER_TES.entries()) {
    const kategori_id = await idOfNamed(ctx, "lab_kategori", {
      nama: kategori.nama,
      urutan: (place + 1) * 10,
    });
    for (const [at, { harga, spesimen, rentang = [], masukan = [], ...tes }] of kategori.tes.entries()) {
      const known = findTes(tes.kode, tes.nama);
      if (known) {
        ids.set(tes.kode, known);
        continue;
      }
      const id = await insertOne(ctx.db, "lab_tes", {
        ...tes,
        kategori_id,
        spesimen_id: spesimenIds.get(spesimen ?? kategori.spesimen),
        urutan: (at + 1) * 10,
        tarif_id: harga > 0 ? await adoptTarif(ctx, tes.nama, harga) : null,
        masukan: masukan.map((kode) => ids.get(kode)),
      });
      ids.set(tes.kode, id);
      ranges.push(...rentang.map((range) => ({ ...range, tes_id: id })));
      added++;
    }
  }
  await insertMany(ctx.db, "lab_rentang", ranges);
  return { ids, added };
}

/** Adds the starter tests and panels that the clinic lacks, and changes none that it has. Gives how many. */
export async function installStarter(ctx: Context): Promise<number> {
  const { ids, added } = await addTests(ctx);
  const findPanel = await finderOf(ctx, "lab_panel");
  const missing = STARTER_PANEL.filter(([kode, nama]) => !findPanel(kode, nama));
  for (const [kode, nama, loinc, harga, members] of missing) {
    const tes_ids = members.split(" ").map((member) => ids.get(member));
    await ctx
      .db("lab_panel")
      .insert({ kode, nama, loinc, tes_ids, tarif_id: await adoptTarif(ctx, nama, harga) });
  }
  return added + missing.length;
}
