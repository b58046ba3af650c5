import { defineMigration } from "@nadi/platform/migration";

/** The same rule as `coveredAmount`. */
const covered = (typed: string, coverable: string, used: string): string =>
  `case when ${typed} <= 100 then round((${coverable}) * ${typed} / 100)
        else greatest(0, least(${coverable}, round(${typed}) - ${used})) end`;

const share = (condition: string): string => `coalesce(sum(b.jumlah) filter (where ${condition}), 0)::bigint`;

export default defineMigration(async (db) => {
  // The offsets keep the sums together, to be worked out once, and only for the bills that a query keeps.
  await db.view(
    "tagihan_ringkas",
    `select t.id, t.cabang_id, t.kunjungan_id, t.pembeli, t.dokumen, t.tanggungan, t.created_at,
            t.penjamin_kedua_id, t.tanggungan_kedua, t.paket_id, sums.*
       from tagihan t cross join lateral (
     select paid.pertama as tanggungan_terpakai, paid.kedua as tanggungan_kedua_terpakai,
            paid.total + unpaid.total as total,
            paid.total - paid.pertama - paid.kedua - paid.utang - moved.utang - moved.dihapus as dibayar,
            paid.pertama + paid.kedua + cover.amount + rest.amount as ditanggung,
            unpaid.total - cover.amount - rest.amount as due,
            paid.utang + moved.utang as utang,
            moved.deposit - paid.deposit as deposit,
            moved.kredit + (select coalesce(sum(bagian_pasien), 0)::bigint from kredit where tagihan_id = t.id) as kredit,
            moved.dihapus
       from (
        select coalesce(sum(bruto), 0)::bigint as total,
               coalesce(sum(bruto) filter (where not dibayar_pasien), 0) as coverable
          from biaya where tagihan_id = t.id and status = 'open') unpaid
      cross join lateral (
        select ${share("true")} as total, ${share("b.penjamin_id is not null and not b.kedua or b.pos = 'piutang_invoice'")} as pertama,
               ${share("b.kedua")} as kedua, ${share("b.pos = 'piutang_pasien'")} as utang,
               ${share("b.pos = 'uang_muka'")} as deposit
          from pelunasan l join pelunasan_bagian b on b.pelunasan_id = l.id where l.tagihan_id = t.id) paid
      cross join lateral (
        select coalesce(sum(utang), 0)::bigint as utang, coalesce(sum(deposit), 0)::bigint as deposit,
               coalesce(sum(kredit), 0)::bigint as kredit,
               coalesce(-sum(utang) filter (where jenis = 'hapus_utang'), 0)::bigint as dihapus
          from mutasi_tagihan where tagihan_id = t.id) moved
      cross join lateral (
        select (case when unpaid.coverable = 0 or not exists (
                            select from kunjungan k join penjamin p on p.id = k.penjamin_id
                             where k.id = t.kunjungan_id and p.jenis <> 'umum') then 0
                     else ${covered("t.tanggungan", "unpaid.coverable", "paid.pertama")} end)::bigint as amount offset 0) cover
      cross join lateral (
        select (case when t.penjamin_kedua_id is null then 0
                     else ${covered("t.tanggungan_kedua", "unpaid.coverable - cover.amount", "paid.kedua")} end)::bigint as amount) rest
     offset 0) sums`,
  );
  // Every Rupiah of sales once: the lines, what each settlement added to or took off them, and what came back.
  await db.view(
    "penjualan_baris",
    `select line.id::text, l.cabang_id, l.tanggal, l.tagihan_id, coalesce(l.membatalkan_id, l.id) as pelunasan_id, line.biaya_id,
            case when l.membatalkan_id is null then 'jual' else 'batal' end as peristiwa,
            line.kategori, line.nama, line.qty, line.diskon, line.jumlah, line.ppn_termasuk as ppn
       from pelunasan l join pelunasan_baris line on line.pelunasan_id = l.id
      union all
     select l.id || term.kategori, l.cabang_id, l.tanggal, l.tagihan_id, coalesce(l.membatalkan_id, l.id), null,
            case when l.membatalkan_id is null then 'jual' else 'batal' end,
            term.kategori, term.nama, null, term.diskon, term.jumlah, term.ppn
       from pelunasan l cross join lateral (values
              ('diskon', 'Diskon nota', l.diskon, -l.diskon, 0), ('ppn', 'PPN nota', 0, l.ppn, l.ppn),
              ('administrasi', 'Biaya admin', 0, l.biaya_admin, 0), ('pembulatan', 'Pembulatan', 0, l.pembulatan, 0)
            ) term(kategori, nama, diskon, jumlah, ppn)
      where term.jumlah <> 0
      union all
     select k.id::text, t.cabang_id, k.tanggal, k.tagihan_id, k.pelunasan_id, k.biaya_id, 'retur',
            b.kategori, b.nama, -k.qty, 0, -k.bagian_pasien - k.bagian_penjamin, -k.ppn
       from kredit k join biaya b on b.id = k.biaya_id join tagihan t on t.id = k.tagihan_id`,
  );
});
