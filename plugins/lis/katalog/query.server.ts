import { sql, type Context } from "@nadi/platform/server";
import type { Knex } from "knex";
import type { Orderable, Tes } from "./types";

const RANGES = `coalesce((
  select json_agg(json_build_object(
           'jenis_kelamin', r.jenis_kelamin, 'umur_dari', r.umur_dari, 'umur_sampai', r.umur_sampai,
           'bawah', r.bawah::text, 'atas', r.atas::text,
           'kritis_bawah', r.kritis_bawah::text, 'kritis_atas', r.kritis_atas::text)
         order by r.umur_dari nulls first, r.jenis_kelamin nulls first)
    from lab_rentang r where r.tes_id = t.id), '[]') as rentang`;

/** Tests with their ranges, as `t`. */
export function tesQuery(ctx: Context): Knex.QueryBuilder<object, Tes[]> {
  return ctx.db<object>("lab_tes as t").select<Tes[]>("t.*", ctx.db.raw(RANGES));
}

export async function tesById(ctx: Context, ids: string[]): Promise<Map<string, Tes>> {
  return new Map((await tesQuery(ctx).whereIn("t.id", ids)).map((tes) => [tes.id, tes]));
}

/** Panels first, then single tests in the catalogue's order. */
export function listOrderable(ctx: Context): Promise<Orderable[]> {
  return sql<Orderable>(
    ctx.db,
    `select x.id, x."isPanel", x.kode, x.nama, x.kategori, x.tarif_id, f.harga, f.kena_ppn, x.tes_ids, x.persiapan,
            array(select unnest(masukan) from lab_tes where id = any(x.tes_ids)) as masukan
       from (select p.id, true as "isPanel", p.kode, p.nama, 'Panel' as kategori, p.tarif_id, -1 as grup, 0 as urutan,
                    array_agg(t.id) as tes_ids, string_agg(distinct t.persiapan, '; ') as persiapan
               from lab_panel p join lab_tes t on t.id = any(p.tes_ids) and t.aktif
              where p.aktif group by p.klinik_id, p.id
             union all
             select t.id, false, t.kode, t.nama, g.nama, t.tarif_id, g.urutan, t.urutan, array[t.id], t.persiapan
               from lab_tes t join lab_kategori g on g.id = t.kategori_id
              where t.aktif) x
       join tarif f on f.id = x.tarif_id and f.aktif
      order by x.grup, x.kategori, x.urutan, x.nama`,
  );
}

export async function listKategori(ctx: Context): Promise<{ value: string; label: string }[]> {
  return ctx
    .db("lab_kategori")
    .where({ aktif: true })
    .orderBy(["urutan", "nama"])
    .select<{ value: string; label: string }[]>("id as value", "nama as label");
}
