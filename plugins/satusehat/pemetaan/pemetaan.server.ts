import { addDays } from "@nadi/platform/format";
import { conflict, invalid, notFound, sql, type Context, type Courier } from "@nadi/platform/server";
import type { Knex } from "knex";
import { Client } from "../kirim/client.server";
import { Rejected } from "../kirim/http.server";
import { markUsing } from "../kirim/mark.server";
import { getKoneksi } from "../koneksi/koneksi.server";
import { JENIS_KODE, KINDS, type JenisKode, type KfaProduct, type KodeForm } from "./schema";
import { faultOfCode } from "./validate";

export const USE_DAYS = 90;

/** `items` gives id, nama and the code that its own list has; `uses` gives item_id and created_at. */
const SOURCES: Record<JenisKode, { items: string; uses: string }> = {
  obat: {
    items: "select id, nama, null as bawaan from produk_jual where golongan <> 'non_obat'",
    uses: `select varian_id as item_id, created_at from resep_item where status = 'active'
           union all select varian_id, created_at from resep_bahan
           union all select varian_id, created_at from instruksi_obat`,
  },
  lab: {
    items: "select id, nama, loinc as bawaan from lab_tes union all select id, nama, loinc from lab_panel",
    uses: "select tes_id as item_id, created_at from lab_item union all select panel_id, created_at from lab_baris",
  },
  spesimen: {
    items: "select id, nama, snomed as bawaan from lab_spesimen",
    uses: "select spesimen_id as item_id, created_at from lab_sampel",
  },
  radiologi: {
    items: "select k.id, t.nama, null as bawaan from radiologi_katalog k join tarif t on t.id = k.tarif_id",
    uses: "select katalog_id as item_id, created_at from radiologi_order",
  },
  tindakan: {
    items: "select id, nama, null as bawaan from tarif where kategori = 'tindakan'",
    uses: "select tarif_id as item_id, created_at from tindakan where icd9_kode is null and alasan_batal is null",
  },
  zat: {
    items: "select id, nama, null as bawaan from zat where id in (select zat_id from alergi)",
    uses: "select zat_id as item_id, created_at from alergi",
  },
};

export interface Item {
  id: string;
  nama: string;
  kode: string | null;
  kode_nama: string | null;
  /** The code is the catalogue's own, not one set here. */
  isBawaan: boolean;
  dipakai: number;
}

export const kindsOf = (ctx: Context): JenisKode[] =>
  KINDS.filter((jenis) => ctx.hasPlugin(JENIS_KODE[jenis].plugin));

/** Those without a code first, and among them the most used. */
export function itemQuery(ctx: Context, jenis: JenisKode): Knex.QueryBuilder<object, Item[]> {
  const { items, uses } = SOURCES[jenis];
  const rows = ctx.db.raw(
    `(select i.id, i.nama, coalesce(m.kode, i.bawaan) as kode, m.nama as kode_nama,
             m.id is null and i.bawaan is not null as "isBawaan", coalesce(used.n, 0)::int as dipakai,
             row_number() over (order by coalesce(m.kode, i.bawaan) is not null, used.n desc nulls last, i.nama) as urutan
        from (${items}) i
        left join satusehat_kode m on m.item_id = i.id
        left join (select item_id, count(*) as n from (${uses}) u where created_at >= ?::date::timestamptz group by 1) used
          on used.item_id = i.id) as item`,
    [addDays(ctx.today(), -USE_DAYS)],
  );
  return ctx.db.from(rows).select<Item[]>("*");
}

export async function countUnmapped(ctx: Context, jenis: JenisKode): Promise<number> {
  const [row] = await sql<{ n: number }>(
    ctx.db,
    `select count(*) as n from (${SOURCES[jenis].items}) i
      where bawaan is null and not exists (select from satusehat_kode where item_id = i.id)`,
  );
  return row?.n ?? 0;
}

/** Gives how many visits are sent again for it. */
export async function saveKode(ctx: Context, form: KodeForm): Promise<number> {
  const [item] = await sql<object>(ctx.db, `select from (${SOURCES[form.jenis].items}) i where id = ?`, [
    form.item_id,
  ]);
  if (!item) throw notFound();
  const fault = faultOfCode(form.jenis, form.kode);
  if (fault) throw invalid("kode", fault);
  await ctx.db("satusehat_kode").insert(form).onConflict(["klinik_id", "item_id"]).merge();
  return markUsing(ctx, form.item_id);
}

interface KfaAnswer {
  items?: {
    data?: {
      kfa_code: string;
      name: string;
      active?: boolean;
      dosage_form?: { code?: string; name?: string };
    }[];
  };
}

export async function searchKfa(courier: Courier, keyword: string): Promise<KfaProduct[]> {
  const client = new Client(courier, await courier.transact(getKoneksi));
  const query = new URLSearchParams({ page: "1", size: "30", product_type: "farmasi", keyword });
  const answer = await client
    .call<KfaAnswer>("GET", `/kfa-v2/products/all?${query.toString()}`)
    .catch((error: unknown) => {
      throw error instanceof Rejected ? conflict(`Pencarian KFA ditolak: ${error.message}`) : error;
    });
  return (answer.items?.data ?? [])
    .filter(({ active }) => active !== false)
    .map(({ kfa_code, name, dosage_form }) => ({
      id: kfa_code,
      nama: name,
      bentuk_kode: dosage_form?.code ?? null,
      bentuk_nama: dosage_form?.name ?? null,
    }));
}
