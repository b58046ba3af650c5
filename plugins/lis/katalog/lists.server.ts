/** The catalogue's three small lists. */
import { conflict, defineMasterList, invalid, RecordModel, type Context } from "@nadi/platform/server";
import { tesById } from "./query.server";
import { KategoriForm, PanelForm, SpesimenForm, type Listed } from "./schema";
import { saveTarif } from "./tarif.server";

class PanelModel extends RecordModel {
  static override tableName = "lab_panel";
  /** The list of tests goes to PostgreSQL as an array, not as JSON. */
  static override jsonAttributes = [];

  aktif!: boolean;
  tarif_id!: string | null;
}

class SpesimenModel extends RecordModel {
  static override tableName = "lab_spesimen";

  aktif!: boolean;
}

class KategoriModel extends RecordModel {
  static override tableName = "lab_kategori";

  aktif!: boolean;
}

export type PanelRow = Listed<typeof PanelForm> & { isi: string };

const MEMBERS = `(select string_agg(t.nama, ', ' order by g.urutan, t.urutan)
  from lab_tes t join lab_kategori g on g.id = t.kategori_id where t.id = any(p.tes_ids) and t.aktif) as isi`;

export const panelList = defineMasterList({
  noun: "Panel",
  model: PanelModel,
  schema: PanelForm,
  query: (ctx) =>
    ctx
      .db("lab_panel as p")
      .join("tarif as f", "f.id", "p.tarif_id")
      .select<PanelRow[]>("p.*", "f.harga", ctx.db.raw(MEMBERS)),
  search: ["kode", "nama", "isi"],
  sort: { nama: "nama", harga: "harga" },
  extra: async (ctx) =>
    ctx
      .db("lab_tes as t")
      .join("lab_kategori as g", "g.id", "t.kategori_id")
      .where("t.aktif", true)
      .orderBy(["g.urutan", "t.urutan"])
      .select<{ value: string; label: string; kategori: string }[]>(
        "t.id as value",
        "t.nama as label",
        "g.nama as kategori",
      ),
  async toColumns(ctx, { harga, ...input }, id) {
    const tes_ids = [...new Set(input.tes_ids)];
    if ((await tesById(ctx, tes_ids)).size < tes_ids.length)
      throw invalid("tes_ids", "Ada pemeriksaan yang tidak dikenal.");
    const [storedId = null] = await ctx.db("lab_panel").where({ id }).pluck<string[]>("tarif_id");
    return { ...input, tes_ids, tarif_id: await saveTarif(ctx, { nama: input.nama, harga }, storedId) };
  },
});

async function assertUnused(ctx: Context, where: Record<string, string>): Promise<void> {
  const [nama] = await ctx
    .db("lab_tes")
    .where({ ...where, aktif: true })
    .limit(1)
    .pluck<string[]>("nama");
  if (nama) throw conflict(`Masih dipakai oleh ${nama}.`);
}

export const spesimenList = defineMasterList({
  noun: "Spesimen",
  model: SpesimenModel,
  schema: SpesimenForm,
  query: (ctx) => ctx.db("lab_spesimen").select<Listed<typeof SpesimenForm>[]>("*"),
  search: ["nama", "tabung"],
  sort: { nama: "nama" },
  async afterSetActive(ctx, id, aktif) {
    if (!aktif) await assertUnused(ctx, { spesimen_id: id });
  },
});

export const kategoriList = defineMasterList({
  noun: "Kategori",
  model: KategoriModel,
  schema: KategoriForm,
  query: (ctx) => ctx.db("lab_kategori").select<Listed<typeof KategoriForm>[]>("*"),
  search: ["nama"],
  sort: { urutan: "urutan", nama: "nama" },
  async afterSetActive(ctx, id, aktif) {
    if (!aktif) await assertUnused(ctx, { kategori_id: id });
  },
});
