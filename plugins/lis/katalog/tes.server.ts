import {
  conflict,
  defineMasterList,
  insertMany,
  invalid,
  invalidFields,
  RecordModel,
  type Context,
} from "@nadi/platform/server";
import type { Knex } from "knex";
import { RUMUS } from "../hasil/rumus";
import { faultsOfTes } from "./faults";
import { listKategori, tesById, tesQuery } from "./query.server";
import { isSameUnit } from "./satuan";
import { TesForm, type TesInput } from "./schema";
import { saveTarif } from "./tarif.server";
import type { Tes, TesRow } from "./types";

class TesModel extends RecordModel {
  static override tableName = "lab_tes";
  /** Lists go to PostgreSQL as arrays, not as JSON. */
  static override jsonAttributes = [];

  aktif!: boolean;
  tarif_id!: string | null;
}

/** The names of the active tests that are calculated from this one. */
function derivedFrom(ctx: Context, id: string): Promise<string[]> {
  return ctx.db("lab_tes").whereRaw("aktif and ? = any(masukan)", [id]).pluck<string[]>("nama");
}

/** What an ordered test is, and how it is worked out, must not change beneath work that is under way. */
async function assertStable(ctx: Context, stored: Tes, input: TesInput): Promise<void> {
  const isReshaped = stored.jenis !== input.jenis || stored.rumus !== input.rumus;
  const [derived] = await derivedFrom(ctx, stored.id);
  if (derived && (isReshaped || stored.spesimen_id !== input.spesimen_id))
    throw invalid("jenis", `${derived} dihitung dari pemeriksaan ini. Nonaktifkan itu dahulu.`);
  if (!isReshaped) return;
  const open = ctx
    .db("lab_item")
    .where({ tes_id: stored.id })
    .whereNotIn("status", ["released", "cancelled"]);
  if (await open.first("id"))
    throw invalid("jenis", "Selesaikan dahulu permintaan yang memakai pemeriksaan ini.");
}

export interface TesChoices {
  kategori: { value: string; label: string }[];
  spesimen: { value: string; label: string }[];
  inputs: { value: string; label: string }[];
}

async function loadChoices(ctx: Context): Promise<TesChoices> {
  const active = (table: string): Knex.QueryBuilder =>
    ctx.db(table).where({ aktif: true }).orderBy("nama").select("id as value", "nama as label");
  return {
    kategori: await listKategori(ctx),
    spesimen: (await active("lab_spesimen")) as TesChoices["spesimen"],
    inputs: (await active("lab_tes").where({ jenis: "angka", rumus: null })) as TesChoices["inputs"],
  };
}

export const tesList = defineMasterList({
  noun: "Pemeriksaan",
  model: TesModel,
  schema: TesForm,
  query: (ctx) =>
    tesQuery(ctx)
      .join("lab_kategori as g", "g.id", "t.kategori_id")
      .join("lab_spesimen as p", "p.id", "t.spesimen_id")
      .leftJoin("tarif as f", "f.id", "t.tarif_id")
      .select<TesRow[]>(
        "g.nama as kategori",
        "p.nama as spesimen",
        "f.harga",
        ctx.db.raw("g.urutan * 1e6 + t.urutan as tempat"),
      ),
  search: ["kode", "nama", "kategori", "loinc"],
  sort: { tempat: "tempat", kode: "kode", nama: "nama", harga: "harga" },
  extra: loadChoices,
  async toColumns(ctx, input, id) {
    const { harga, rentang, ...fields } = input;
    const faults = faultsOfTes(input, await tesById(ctx, input.masukan), id);
    if (Object.keys(faults).length > 0) throw invalidFields(faults);
    const stored = id ? (await tesById(ctx, [id])).get(id) : undefined;
    if (stored) await assertStable(ctx, stored, input);
    // The analyzers' factors led to the former unit. Their values now wait in the inbox to be mapped again.
    if (stored && !isSameUnit(stored.satuan, input.satuan))
      await ctx.db("lab_alat_kode").where({ tes_id: id }).delete();
    const [last] = await ctx
      .db("lab_tes")
      .where({ kategori_id: input.kategori_id })
      .orderBy("urutan", "desc")
      .limit(1)
      .pluck<number[]>("urutan");
    return {
      ...fields,
      urutan: input.urutan ?? (last ?? 0) + 10,
      desimal: input.desimal ?? 0,
      masukan: input.masukan.slice(0, input.rumus ? RUMUS[input.rumus].masukan.length : 0),
      tarif_id: await saveTarif(ctx, input, stored?.tarif_id ?? null),
    };
  },
  async afterSave(ctx, { row, input }) {
    await ctx.db("lab_rentang").where({ tes_id: row.id }).delete();
    await insertMany(
      ctx.db,
      "lab_rentang",
      input.rentang.map((range) => ({ ...range, tes_id: row.id })),
    );
  },
  async afterSetActive(ctx, id, aktif) {
    const [derived] = aktif ? [] : await derivedFrom(ctx, id);
    if (derived) throw conflict(`${derived} dihitung dari pemeriksaan ini. Nonaktifkan itu dahulu.`);
  },
});
