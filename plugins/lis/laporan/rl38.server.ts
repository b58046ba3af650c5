import { defineReport } from "@nadi/platform/server";
import manifest from "../manifest";
import { ROW_ORDER } from "./rl38-rows.server";

/** A row of several tests has several units, and so no mean. */
const bySex = (sex: "L" | "P"): string => `
  coalesce(sum(jumlah) filter (where jenis_kelamin = '${sex}'), 0) as jumlah_${sex},
  case when count(distinct (tes_id, satuan)) = 1
       then round(sum(total) filter (where jenis_kelamin = '${sex}') / nullif(sum(terukur) filter (where jenis_kelamin = '${sex}'), 0), 3)
  end as rerata_${sex}`;

const MATCHES = `array[upper(d.kode), upper(d.loinc)] && regexp_split_to_array(upper(b.kode), '\\s*,\\s*')
  and (b.hasil is null or lower(b.hasil) = lower(d.hasil))`;

const RL38 = `(
  with done as (
    select i.tes_id, t.kode, t.loinc, t.nama, i.satuan, k.jenis_kelamin, case when t.jenis = 'kode' then i.nilai end as hasil,
           count(*) as jumlah, count(*) filter (where is_exact) as terukur, sum(i.angka) filter (where is_exact) as total
      from lab_item i
      join lab_tes t on t.id = i.tes_id
      join kunjungan_ringkas k on k.id = i.kunjungan_id,
      lateral (select t.jenis = 'angka' and i.angka is not null and i.pembanding is null as is_exact) exactness
     where i.cabang_id = :cabang and i.status = 'released' and i.rujuk_at is null
       and i.dirilis_at >= :start and i.dirilis_at < :end
     group by 1, 2, 3, 4, 5, 6, 7),
  lines as (
    select b.id, b.nomor, b.nama, ${bySex("L")}, ${bySex("P")}
      from lab_rl38 b left join done d on ${MATCHES}
     where b.aktif group by b.id, b.nomor, b.nama
    union all
    select d.tes_id, null, d.nama, ${bySex("L")}, ${bySex("P")}
      from done d where not exists (select from lab_rl38 b where b.aktif and ${MATCHES})
     group by d.tes_id, d.nama)
  select id, row_number() over (order by ${ROW_ORDER} nulls last, nama) as urut, coalesce(nomor, 'Tanpa baris') as nomor,
         nama, jumlah_l, jumlah_p, rerata_l, rerata_p
    from lines) as rl38`;

export const rl38Report = defineReport({
  manifest,
  screen: "/laporan/rl38",
  description:
    "Pemeriksaan yang dikerjakan sendiri dan dirilis pada periode ini. Rata-rata adalah rerata nilai hasil.",
  query: (ctx, { period: { start, end } }) =>
    ctx.db.from(ctx.db.raw(RL38, { cabang: ctx.cabang.id, start, end })),
  columns: {
    urut: { label: "Urut", kind: "number" },
    nomor: "No.",
    nama: "Jenis pemeriksaan",
    jumlah_l: { label: "Jumlah L", kind: "number", total: true },
    jumlah_p: { label: "Jumlah P", kind: "number", total: true },
    rerata_l: { label: "Rata-rata L", kind: "number" },
    rerata_p: { label: "Rata-rata P", kind: "number" },
  },
  figures: {
    jumlah: { label: "Pemeriksaan", sql: "sum(jumlah_l + jumlah_p)" },
    tanpa_baris: {
      label: "Tanpa baris",
      sql: "sum(jumlah_l + jumlah_p) filter (where nomor = 'Tanpa baris')",
    },
  },
});
