import { defineMigration } from "@nadi/platform/migration";

export default defineMigration(async (db) => {
  // Every change to what is owed on an invoice, on the day it was booked.
  await db.view(
    "utang_mutasi",
    `select p.id as pembelian_id, p.cabang_id, moved.tanggal, moved.jumlah
       from pembelian p
      cross join lateral (
        select p.tanggal_catat as tanggal, p.total as jumlah where p.jatuh_tempo is not null
         union all select p.tanggal_batal, -p.total where p.jatuh_tempo is not null
         union all select tanggal, -jumlah from pembelian_bayar where pembelian_id = p.id
         union all select tanggal, -total from retur_supplier where pembelian_id = p.id
         union all select tanggal_batal, total from retur_supplier where pembelian_id = p.id) moved
      where moved.tanggal is not null`,
  );
  // What the documents, not their events, did to each balance. A debit is positive.
  await db.view(
    "saldo_inventori",
    `select lokasi.cabang_id, m.tanggal, 'persediaan' as pos, m.nilai as jumlah
       from stok_mutasi m join lokasi on lokasi.id = m.lokasi_id
      union all
     select lokasi.cabang_id, m.tanggal, 'persediaan_transit', -m.nilai
       from stok_gerakan g join stok_mutasi m on m.gerakan_id = g.id join lokasi on lokasi.id = m.lokasi_id
      where g.jenis in ('transfer_out', 'transfer_in')
      union all
     select lokasi.cabang_id, t.tanggal_hilang, 'persediaan_transit', -t.nilai_hilang
       from transfer_stok t join lokasi on lokasi.id = t.dari_id where t.tanggal_hilang is not null
      union all select cabang_id, tanggal, 'utang_usaha', -jumlah from utang_mutasi
      union all
     select p.cabang_id, paid.tanggal, 'kas', -paid.jumlah
       from pembelian_bayar paid join pembelian p on p.id = paid.pembelian_id where paid.cara = 'kas'
      union all
     select cash.cabang_id, moved.tanggal, 'kas', moved.jumlah
       from (select cabang_id, tanggal_catat as tanggal, tanggal_batal, -total as jumlah from pembelian where jatuh_tempo is null
             union all select cabang_id, tanggal, tanggal_batal, total from retur_supplier where cara = 'kas') cash
      cross join lateral (values (cash.tanggal, cash.jumlah), (cash.tanggal_batal, -cash.jumlah)) moved(tanggal, jumlah)
      where moved.tanggal is not null`,
  );
});
