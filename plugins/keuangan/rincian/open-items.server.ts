/** What is owed to and by `:cabangId` at the end of `:tanggal`, as SQL over the owners' read models. */

import type { PosLama } from "../lama/schema";

/** A company on an invoice may have no record, so a party is known by its name. */
const idOf = (name: string): string => `md5(lower(${name}))::uuid`;

const oldDocuments = (pos: PosLama, pihakId: string): string => `
  select d.id, 'lama', ${pihakId}, d.pihak, d.nomor || ' (lama)', null, null, d.tanggal, d.jatuh_tempo, owed.sisa
    from (select dokumen_id, sum(jumlah)::bigint as sisa from dokumen_lama_mutasi
           where tanggal <= :tanggal group by 1 having sum(jumlah) <> 0) owed
    join dokumen_lama d on d.id = dokumen_id where d.cabang_id = :cabangId and d.pos = '${pos}'`;

const SUPPLIER_OF_OLD = `coalesce((select id from supplier where lower(nama) = lower(d.pihak)), ${idOf("d.pihak")})`;

export const RECEIVABLES = `
  with owed as (
    select piutang_id, sum(jumlah) as sisa from piutang_mutasi
     where cabang_id = :cabangId and tanggal <= :tanggal group by 1 having sum(jumlah) <> 0
  ), placed as (
    select owed.*, (select penagihan_id from penagihan_baris join penagihan on penagihan.id = penagihan_id
                     where piutang_id = owed.piutang_id and tanggal <= :tanggal
                       and (tanggal_tarik is null or tanggal_tarik > :tanggal) order by penagihan.id limit 1) as penagihan_id
      from owed
  ), debts as (
    select tagihan_id, min(tanggal) as tanggal, sum(jumlah) as sisa
      from (select l.tagihan_id, l.tanggal, share.jumlah
              from pelunasan_bagian share join pelunasan l on l.id = share.pelunasan_id where share.pos = 'piutang_pasien'
            union all select tagihan_id, tanggal, utang from mutasi_tagihan where utang <> 0) moves
     where tanggal <= :tanggal group by 1 having sum(jumlah) <> 0
  )
  select doc.id, case when doc.klaim then 'klaim' else 'penagihan' end as jenis,
         ${idOf("doc.debitur")} as pihak_id, doc.debitur as pihak, doc.nomor as dokumen,
         doc.tautan, null::uuid as kunjungan_id, doc.tanggal, doc.jatuh_tempo, sums.sisa::bigint
    from (select penagihan_id, sum(sisa) as sisa from placed group by 1) sums join penagihan doc on doc.id = penagihan_id
   union all
  select share.id, 'piutang', ${idOf("coalesce(penjamin.nama, t.pembeli)")}, coalesce(penjamin.nama, t.pembeli),
         concat_ws(': ', 'Belum ditagih', k.nama), null, k.id, l.tanggal, null, placed.sisa::bigint
    from placed join pelunasan_bagian share on share.id = piutang_id
    join pelunasan l on l.id = share.pelunasan_id join tagihan t on t.id = l.tagihan_id
    left join penjamin on penjamin.id = share.penjamin_id left join kunjungan_ringkas k on k.id = t.kunjungan_id
   where penagihan_id is null
   union all
  select t.id, 'pasien', k.pasien_id, k.nama || ' (' || k.no_rm || ')', 'Sisa pembayaran, ' || k.poli_nama,
         null, k.id, debts.tanggal, null, debts.sisa::bigint
    from debts join tagihan t on t.id = tagihan_id join kunjungan_ringkas k on k.id = t.kunjungan_id
   where t.cabang_id = :cabangId
   union all ${oldDocuments("piutang_lama", idOf("d.pihak"))}`;

export const PAYABLES = `
  select p.id, 'pembelian' as jenis, p.supplier_id as pihak_id, supplier.nama as pihak,
         p.no_faktur || ' (' || p.nomor || ')' as dokumen, null::text as tautan, null::uuid as kunjungan_id,
         p.tanggal, p.jatuh_tempo, owed.sisa
    from (select pembelian_id, sum(jumlah)::bigint as sisa from utang_mutasi
           where cabang_id = :cabangId and tanggal <= :tanggal group by 1 having sum(jumlah) <> 0) owed
    join pembelian p on p.id = pembelian_id join supplier on supplier.id = p.supplier_id
   union all ${oldDocuments("utang_lama", SUPPLIER_OF_OLD)}`;
