import { defineCheck, sql, type Contribution } from "@nadi/platform/server";

function check(name: string, query: string): Contribution {
  return defineCheck(name, async (ctx) =>
    (await sql<{ breach: string }>(ctx.db, query)).map(({ breach }) => breach),
  );
}

export const tagihanChecks = [
  check(
    "Setiap tagihan sama dengan pelunasannya ditambah sisanya",
    `select format('Tagihan %s: biaya %s, pelunasan dan sisa %s', t.id, billed, dibayar + ditanggung + utang + dihapus + due) as breach
       from tagihan_ringkas t
      cross join lateral (
        select (select coalesce(sum(bruto), 0) from biaya where tagihan_id = t.id and status <> 'removed')
             + (select coalesce(sum(ppn + biaya_admin + pembulatan - diskon
                         - (select sum(diskon) from pelunasan_baris where pelunasan_id = l.id)), 0)
                  from pelunasan l where tagihan_id = t.id) as billed) charges
      where billed <> dibayar + ditanggung + utang + dihapus + due`,
  ),
  check(
    "Tidak ada utang, deposit atau kredit di bawah nol",
    `select format('Tagihan %s: utang %s, deposit %s, kredit %s', id, utang, deposit, kredit) as breach
       from tagihan_ringkas where least(utang, deposit, kredit) < 0`,
  ),
  check(
    "Utang, deposit, kredit dan jasa sama dengan pembukuannya",
    `select format('%s: saldo %s, dibukukan %s', pos, saldo, coalesce(booked, 0)) as breach
       from (select coalesce(sum(utang), 0) as utang, coalesce(sum(deposit), 0) as deposit, coalesce(sum(kredit), 0) as kredit
               from tagihan_ringkas) bills
      cross join lateral (values
              ('piutang_pasien', -utang), ('uang_muka', deposit), ('kredit_pasien', kredit),
              ('utang_jasa', (select coalesce(sum(jumlah), 0) from jasa) - (select coalesce(sum(jumlah), 0) from pembayaran_jasa))
            ) balance(pos, saldo)
       left join (select pos, sum(kredit - debit) as booked
                    from peristiwa_keuangan, jsonb_to_recordset(baris) as line(pos text, debit bigint, kredit bigint)
                   group by pos) books using (pos)
      where saldo <> coalesce(booked, 0)`,
  ),
  check(
    "Tidak ada piutang penjamin yang dibayar melebihi jumlahnya",
    `select format('Piutang %s tanggal %s', share.id, l.tanggal) as breach
       from (select piutang_id, sum(jumlah + selisih) as paid from pembayaran_piutang_baris group by 1) payments
       join pelunasan_bagian share on share.id = piutang_id join pelunasan l on l.id = share.pelunasan_id
      where paid not between 0 and coalesce((select sisa + paid from piutang where id = share.id), 0)`,
  ),
  check(
    "Setiap pembayaran piutang terbagi habis atas piutangnya",
    `select paid.nomor as breach
       from pembayaran_piutang paid left join pembayaran_piutang_baris line on line.pembayaran_id = paid.id
      group by paid.id, paid.nomor, paid.jumlah, paid.selisih
     having (paid.jumlah, paid.selisih) is distinct from (sum(line.jumlah), sum(line.selisih))`,
  ),
  check(
    "Setiap penjualan memiliki peristiwa keuangannya",
    `select format('Pelunasan %s tidak dibukukan sebesar %s', l.id, l.total) as breach
       from pelunasan l
       left join peristiwa_keuangan e on e.sumber_id = l.id and e.sumber_jenis = 'pelunasan'
      where l.total <> (
        select coalesce(sum(debit - kredit), 0)
          from jsonb_to_recordset(e.baris) as line(pos text, debit bigint, kredit bigint)
         where pos in (select pos from pelunasan_bagian where pelunasan_id = l.id))`,
  ),
  check(
    "Tidak ada kredit yang melebihi pembayarannya",
    `select format('Kredit %s pada pelunasan %s', line.nama, line.pelunasan_id) as breach
       from (select pelunasan_id, biaya_id, sum(qty) as qty, sum(bagian_pasien + bagian_penjamin) as jumlah
               from kredit group by 1, 2) credited
       join pelunasan_baris line using (pelunasan_id, biaya_id)
       join pelunasan l on l.id = line.pelunasan_id
      where credited.qty not between 0 and line.qty or credited.jumlah not between 0 and line.jumlah + l.ppn
         or credited.qty <> 0 and exists (select from pelunasan where membatalkan_id = l.id)`,
  ),
  check(
    "Setiap kredit memiliki peristiwa keuangannya",
    `select format('Kredit %s tidak dibukukan sebesar %s', k.id, k.bagian_pasien) as breach
       from kredit k
       left join peristiwa_keuangan e on e.sumber_id = k.id and e.sumber_jenis = 'kredit'
      where k.bagian_pasien <> (
        select coalesce(sum(line.kredit - line.debit), 0)
          from jsonb_to_recordset(e.baris) as line(pos text, debit bigint, kredit bigint)
         where pos = 'kredit_pasien')`,
  ),
  check(
    "Setiap kunjungan selesai yang ditanggung penjamin sudah dibukukan",
    `select format('Kunjungan %s tanggal %s', k.no_antrean, k.tanggal) as breach
       from tagihan_ringkas t join kunjungan k on k.id = t.kunjungan_id
      where k.status = 'done' and t.due = 0 and t.ditanggung <> t.tanggungan_terpakai + t.tanggungan_kedua_terpakai
        and not exists (select from kunjungan where induk_id = k.id and status = 'active')`,
  ),
];
