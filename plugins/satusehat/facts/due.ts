/**
 * SQL over `kunjungan k`: whether a visit is to be reported. That is once its note is signed, a doctor has
 * taken on an emergency patient or inpatient, or a lab or imaging result stands. With `offset 0` each part is
 * planned once, and never as a hash of the whole table.
 */
export const IS_DUE = `(k.status <> 'cancelled' and (
  exists (select from catatan where kunjungan_id = k.id and status = 'signed' offset 0)
  or (k.tanpa_antrean and k.dokter_id is not null)
  or exists (select from lab_item where kunjungan_id = k.id and rilis_id is not null offset 0)
  or exists (select from radiologi_order where kunjungan_id = k.id and diverifikasi_at is not null
                and alasan_batal is null offset 0)))`;
