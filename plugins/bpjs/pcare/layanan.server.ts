/**
 * SQL for what PCare calls a visit's procedures: those of the note, rapid tests, and laboratory tests and panels
 * whose results are released. Each is coded by its tariff, and its id is the source of its charge.
 */
export function servicesOf(kunjunganId: string): string {
  return `
    select id, tarif_id, nama, qty, keterangan, null::numeric as hasil from tindakan
     where kunjungan_id = ${kunjunganId} and alasan_batal is null and kategori <> 'konsultasi'
    union all
    select tes.id, tes.tarif_id, tarif.nama, 1, tes.hasil, tes.nilai
      from tes_cepat tes join tarif on tarif.id = tes.tarif_id
     where tes.kunjungan_id = ${kunjunganId} and tes.alasan_batal is null
    union all
    select line.id, coalesce(panel.tarif_id, tes.tarif_id), line.nama, 1, result.words, result.angka
      from lab_order join lab_baris line on line.order_id = lab_order.id and line.alasan_batal is null
      left join lab_panel panel on panel.id = line.panel_id
      left join lab_tes tes on line.panel_id is null and tes.id = line.tes_ids[1]
      join lateral (
        select string_agg(concat_ws(' ', rilis.nama, rilis.nilai, rilis.satuan), '; ' order by item.id) as words,
               case when count(*) = 1 then min(rilis.angka) end as angka
          from lab_item item left join lab_rilis rilis on rilis.id = item.rilis_id
         where item.order_id = line.order_id and item.tes_id = any(line.tes_ids) and item.status <> 'cancelled'
        having bool_and(rilis.id is not null)) result on true
     where lab_order.kunjungan_id = ${kunjunganId}`;
}
