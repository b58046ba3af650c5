import { inclusiveDays } from "@nadi/platform/format";
import { defineReport, numberColumn, rupiahSum, rupiahTotal } from "@nadi/platform/server";
import manifest from "../manifest";

/** Each line bears its part of the cart's discount, which a return has had taken off already. */
const SOLD = `
  select b.item_id, sum(s.qty) as terjual, coalesce(sum(round(cost.unit * s.qty)), 0) as hpp,
         sum(s.jumlah - s.ppn - case when s.peristiwa = 'retur' or l.diskon is null then 0
                                     else round(s.jumlah::numeric * l.diskon / l.sub_total) end) as penjualan
    from penjualan_baris s join biaya b on b.id = s.biaya_id
    left join (select distinct coalesce(membatalkan_id, id) as id, abs(diskon) as diskon, abs(sub_total) as sub_total from pelunasan
                where cabang_id = :cabangId and tanggal between :from and :to and diskon <> 0) l on l.id = s.pelunasan_id
   cross join lateral (
     select sum(m.nilai) / nullif(sum(m.qty), 0) as unit from stok_gerakan g join stok_mutasi m on m.gerakan_id = g.id
      where g.sumber_id = b.stok_sumber_id and g.jenis = 'take' and m.varian_id = b.item_id) cost
   where s.cabang_id = :cabangId and s.tanggal between :from and :to and s.kategori = 'obat' group by 1`;

const STORES = "(select id from lokasi where cabang_id = :cabangId)";

/**
 * The average is over each day's closing value, so a delivery counts only for the days that it lay there.
 * Values are counted back from today's, so that earlier years are not read.
 */
const STOCKED = `
  select varian_id, sum(akhir) as stok_akhir, sum(nilai_hari) / :days as stok_rata, sum(terpakai) as terpakai
    from (select varian_id, nilai as akhir, nilai::numeric * :days as nilai_hari, 0 as terpakai
            from stok_nilai where lokasi_id in ${STORES}
          union all
          select varian_id, -nilai, -nilai::numeric * :days, 0 from stok_mutasi where lokasi_id in ${STORES} and tanggal > :to
          union all
          select m.varian_id, 0, -m.nilai::numeric * (m.tanggal - :from::date),
                 case when g.jenis in ('take', 'return', 'issue', 'issue_return') then -m.nilai else 0 end
            from stok_mutasi m join stok_gerakan g on g.id = m.gerakan_id and g.tanggal between :from and :to
           where m.lokasi_id in ${STORES} and m.tanggal between :from and :to) parts
   group by 1`;

const ROWS = `(
  select *, penjualan - hpp as margin, round(100.0 * (penjualan - hpp) / nullif(penjualan, 0), 1) as persen,
         round(terpakai / nullif(stok_rata, 0), 2) as perputaran,
         case when terpakai > 0 then round(stok_akhir::numeric * :days / terpakai) end as hari_stok,
         case when terpakai > 0 or terjual > 0 then 'bergerak' else 'diam' end as gerak,
         row_number() over (order by penjualan - hpp desc, terpakai desc, nama, id) as peringkat
    from (select item.id, item.nama, item.kategori_id, coalesce(terjual, 0) as terjual,
                 coalesce(penjualan, 0)::bigint as penjualan, coalesce(hpp, 0)::bigint as hpp,
                 coalesce(terpakai, 0)::bigint as terpakai, coalesce(stok_akhir, 0)::bigint as stok_akhir, stok_rata
            from (${SOLD}) sold full join (${STOCKED}) stocked on varian_id = item_id
            join produk_jual item on item.id = coalesce(item_id, varian_id)
           where item_id is not null or stok_rata <> 0 or terpakai <> 0) sums) as products`;

export const produkReport = defineReport({
  manifest,
  screen: "/report/product",
  description:
    "Penjualan setelah diskon dan retur, tanpa PPN. Putaran = nilai yang keluar, juga untuk racikan dan BHP, ÷ rata-rata nilai stok.",
  filters: {
    kategori_id: {
      label: "Kategori",
      options: (ctx) =>
        ctx.db("produk_kategori").orderBy("nama").select<{ id: string; nama: string }[]>("id", "nama"),
    },
    gerak: { label: "Pergerakan", choices: { bergerak: "Bergerak", diam: "Tidak bergerak" } },
  },
  query(ctx, { period }) {
    // Days that have not come would count as days without sales.
    const to = period.from <= ctx.today() && ctx.today() < period.to ? ctx.today() : period.to;
    const scope = { cabangId: ctx.cabang.id, from: period.from, to, days: inclusiveDays(period.from, to) };
    return ctx.db.from(ctx.db.raw(ROWS, scope)).select("*");
  },
  readOnce: `id uuid, nama text, kategori_id uuid, gerak text, peringkat bigint, terjual numeric, penjualan bigint,
    hpp bigint, margin bigint, persen numeric, terpakai bigint, stok_akhir bigint, stok_rata numeric,
    perputaran numeric, hari_stok numeric`,
  columns: {
    peringkat: numberColumn("No."),
    nama: "Produk",
    terjual: numberColumn("Terjual"),
    penjualan: rupiahTotal("Penjualan"),
    hpp: rupiahTotal("HPP"),
    margin: rupiahTotal("Margin"),
    persen: numberColumn("%"),
    stok_akhir: rupiahTotal("Stok akhir"),
    perputaran: numberColumn("Putaran"),
    hari_stok: numberColumn("Hari stok"),
  },
  figures: {
    penjualan: rupiahSum("Penjualan", "penjualan"),
    margin: rupiahSum("Margin", "margin"),
    stok_akhir: rupiahSum("Stok akhir", "stok_akhir"),
    perputaran: { label: "Perputaran (kali)", sql: "round(sum(terpakai) / nullif(sum(stok_rata), 0), 2)" },
  },
});
