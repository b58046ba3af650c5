import { tarifChanged } from "@nadi/master/contract";
import { listPenjamin, logPriceChange } from "@nadi/master/contract.server";
import type { Decimal } from "@nadi/platform/format";
import {
  defineListExport,
  defineMasterList,
  explainConstraint,
  invalid,
  orNotFound,
  RecordModel,
  sql,
  type Context,
} from "@nadi/platform/server";
import type { Knex } from "knex";
import type * as v from "valibot";
import { KELAS_RAWAT } from "../contract";
import manifest from "../manifest";
import { assertPricedItem } from "./items.server";
import { APPLIES } from "./price.server";
import { DaftarForm, JENIS_DAFTAR, type ItemForm } from "./schema";

class DaftarModel extends RecordModel {
  static override tableName = "daftar_harga";

  nama!: string;
  aktif!: boolean;
}

export interface Daftar extends v.InferOutput<typeof DaftarForm> {
  id: string;
  version: number;
  aktif: boolean;
  penjamin: string | null;
  cabang: string | null;
  isi: number;
  /** A package's price. */
  total: number | null;
}

export interface Paket {
  id: string;
  nama: string;
  total: number;
  items: { item_id: string; nama: string; qty: Decimal }[];
}

const TOTAL = "(select sum(round(harga * qty))::bigint from daftar_harga_item where daftar_id = d.id)";

function daftarQuery(ctx: Context): Knex.QueryBuilder<object, Daftar[]> {
  return ctx.db<object>("daftar_harga as d").select<Daftar[]>(
    ...["id", "version", "aktif", ...Object.keys(DaftarForm.entries)],
    ctx.db
      .raw(`(select nama from penjamin where id = d.penjamin_id) as penjamin, (select nama from cabang where id = d.cabang_id) as cabang,
      (select count(*) from daftar_harga_item where daftar_id = d.id) as isi, ${TOTAL} as total`),
  );
}

export function getDaftar(ctx: Context, id: string): Promise<Daftar> {
  return orNotFound(daftarQuery(ctx).where({ id }), "Daftar harga tidak ditemukan.");
}

export const daftarList = defineMasterList({
  noun: "Daftar harga",
  model: DaftarModel,
  schema: DaftarForm,
  query: daftarQuery,
  search: ["nama", "penjamin"],
  sort: { nama: "nama" },
  topic: tarifChanged,
  async toColumns(ctx, input, id) {
    if (input.berlaku_dari && input.berlaku_sampai && input.berlaku_sampai < input.berlaku_dari)
      throw invalid("berlaku_sampai", "Tanggal akhir tidak boleh sebelum tanggal mulai.");
    if (id && (await getDaftar(ctx, id)).jenis !== input.jenis)
      throw invalid("jenis", "Jenis tidak dapat diubah.");
    return input;
  },
  extra: async (ctx) => ({
    penjamin: await listPenjamin(ctx),
    branches: ctx.branches.map(({ id, nama }) => ({ id, nama })),
  }),
});

/** Sets one item's price in a list or package. Charges already made keep theirs. */
export async function setItemPrice(
  ctx: Context,
  daftar_id: string,
  { qty, ...item }: v.InferOutput<typeof ItemForm>,
): Promise<void> {
  const daftar = await getDaftar(ctx, daftar_id);
  await assertPricedItem(ctx, item.item_id);
  const [before] = await ctx
    .db("daftar_harga_item")
    .where({ daftar_id, item_id: item.item_id })
    .pluck<number[]>("harga");
  await ctx
    .db("daftar_harga_item")
    .insert({ ...item, daftar_id, qty: daftar.jenis === "paket" ? (qty ?? 1) : null })
    .onConflict(["klinik_id", "item_id", "daftar_id"])
    .merge(["harga", "qty"]);
  await logPriceChange(ctx, {
    jenis: "daftar",
    itemId: item.item_id,
    nama: `${item.nama} (${daftar.nama})`,
    dari: before ?? 0,
    menjadi: item.harga,
  });
  ctx.publish(tarifChanged);
}

export async function removeItemPrice(ctx: Context, daftar_id: string, id: string): Promise<void> {
  await ctx.db("daftar_harga_item").where({ daftar_id, id }).delete();
  ctx.publish(tarifChanged);
}

/** The packages that a visit with this guarantor can take today. */
export function listPaket(ctx: Context, penjaminId: string): Promise<Paket[]> {
  return sql(
    ctx.db,
    `select d.id, d.nama, ${TOTAL} as total, json_agg(json_build_object('item_id', i.item_id, 'nama', i.nama, 'qty', i.qty::text) order by i.id) as items
       from daftar_harga d join daftar_harga_item i on i.daftar_id = d.id
      where d.jenis = 'paket' and ${APPLIES} group by d.id, d.nama order by d.nama`,
    { penjaminId, cabangId: ctx.cabang.id, today: ctx.today() },
  );
}

export const daftarContributions = [
  explainConstraint("daftar_harga_nama", "Nama ini sudah dipakai.", "nama"),
  defineListExport(daftarList, {
    manifest,
    screen: "/admin/master/daftar-harga",
    columns: {
      nama: "Nama",
      jenis: { label: "Jenis", labels: JENIS_DAFTAR },
      penjamin: "Penjamin",
      cabang: "Cabang",
      kelas: { label: "Kelas", labels: KELAS_RAWAT },
      berlaku_dari: { label: "Mulai", kind: "date" },
      berlaku_sampai: { label: "Sampai", kind: "date" },
    },
  }),
].flat();
