import {
  defineListExport,
  defineMasterList,
  invalid,
  notFound,
  RecordModel,
  type Context,
} from "@nadi/platform/server";
import type { Knex } from "knex";
import { listAlat } from "../alat/alat.server";
import { labChanged } from "../contract";
import manifest from "../manifest";
import { KONTROL_PATH, KontrolForm, type Kontrol } from "./schema";

class KontrolModel extends RecordModel {
  static override tableName = "lab_kontrol";

  cabang_id!: string;
  alat_id!: string | null;
  nama!: string;
  nomor_lot!: string;
  level!: number;
  kode!: string;
  kedaluwarsa!: string;
  aktif!: boolean;
}

const TARGETS = `coalesce((
  select json_agg(json_build_object('id', g.id, 'tes_id', g.tes_id, 'mean', g.mean::text, 'sd', g.sd::text,
                                    'nama', t.nama, 'satuan', t.satuan) order by t.kategori_id, t.urutan)
    from lab_kontrol_target g join lab_tes t on t.id = g.tes_id
   where g.kontrol_id = k.id and g.aktif), '[]') as target`;

function kontrolQuery(ctx: Context): Knex.QueryBuilder<object, Kontrol[]> {
  return ctx
    .db<object>("lab_kontrol as k")
    .leftJoin("lab_alat as a", "a.id", "k.alat_id")
    .where("k.cabang_id", ctx.cabang.id)
    .select<Kontrol[]>([
      ...["k.id", "k.version", "k.aktif", "k.nama", "k.nomor_lot", "k.level", "k.kode", "k.kedaluwarsa"],
      ...["k.alat_id", "a.nama as alat", ctx.db.raw(TARGETS)],
    ]) as Knex.QueryBuilder<object, Kontrol[]>;
}

/** The lots in use in this branch. */
export async function listKontrol(ctx: Context): Promise<Kontrol[]> {
  return kontrolQuery(ctx).where("k.aktif", true).orderBy(["a.nama", "k.nama", "k.level"]);
}

export interface TesOption {
  id: string;
  nama: string;
  kode: string;
  satuan: string | null;
  jenis: string;
}

/** The tests that are measured, as opposed to calculated or grown. */
export async function listMeasuredTests(ctx: Context): Promise<TesOption[]> {
  return ctx
    .db("lab_tes")
    .where({ aktif: true, rumus: null })
    .whereNot({ jenis: "kultur" })
    .orderBy("nama")
    .select<TesOption[]>("id", "nama", "kode", "satuan", "jenis");
}

/** Its runs are judged and its holds found by these, so they are fixed once it has been run. */
async function assertSameControl(ctx: Context, id: string, input: KontrolForm): Promise<void> {
  const [stored] = await kontrolQuery(ctx).where("k.id", id);
  if (!stored) throw notFound();
  const changed = (["alat_id", "level"] as const).find((name) => stored[name] !== input[name]);
  if (changed && (await ctx.db("lab_qc_ringkas").where({ kontrol_id: id }).first<unknown>("id")))
    throw invalid(changed, "Tidak dapat diubah setelah kontrol dijalankan. Buat lot baru.");
}

export const kontrolList = defineMasterList({
  noun: "Lot kontrol",
  model: KontrolModel,
  schema: KontrolForm,
  query: kontrolQuery,
  search: ["nama", "nomor_lot", "alat"],
  sort: { nama: "nama", kedaluwarsa: "kedaluwarsa" },
  topic: labChanged,
  async toColumns(ctx, input, id) {
    const { target, kode, ...columns } = input;
    if (id) await assertSameControl(ctx, id, input);
    if (input.alat_id && !(await listAlat(ctx)).some((alat) => alat.id === input.alat_id))
      throw invalid("alat_id", "Alat ini tidak ada di cabang ini.");
    const twice = target.findIndex(
      ({ tes_id }, index) => target.findIndex((each) => each.tes_id === tes_id) < index,
    );
    if (twice >= 0) throw invalid(`target[${twice}].mean`, "Pemeriksaan ini sudah ada di baris lain.");
    return { ...columns, kode: kode ?? input.nomor_lot, cabang_id: ctx.cabang.id };
  },
  async afterSave(ctx, { row, input }) {
    const kept = input.target.map(({ tes_id }) => tes_id);
    await ctx
      .db("lab_kontrol_target")
      .where({ kontrol_id: row.id, aktif: true })
      .whereNotIn("tes_id", kept)
      .update({ aktif: false });
    await ctx
      .db("lab_kontrol_target")
      .insert(input.target.map((line) => ({ ...line, kontrol_id: row.id, aktif: true })))
      .onConflict(["klinik_id", "kontrol_id", "tes_id"])
      .merge();
  },
  extra: async (ctx) => ({
    alat: (await listAlat(ctx)).map(({ id, nama }) => ({ value: id, label: nama })),
    tests: (await listMeasuredTests(ctx)).filter(({ jenis }) => jenis === "angka"),
  }),
});

export const kontrolExport = defineListExport(kontrolList, {
  manifest,
  screen: KONTROL_PATH,
  columns: {
    nama: "Bahan kontrol",
    nomor_lot: "Lot",
    level: { label: "Level", kind: "number" },
    alat: "Alat",
    kedaluwarsa: { label: "Kedaluwarsa", kind: "date" },
  },
});
