import { sql, type Context } from "@nadi/platform/server";
import type { ObservasiStatus } from "./schema";

/**
 * By visit, in one query; a visit without observations is absent. The last complete set stands. An
 * incomplete one after it can raise the level and bring the next set forward, but never the reverse.
 * A stay starts from its emergency visit's sets, so that nobody who is ill arrives on the ward unscored.
 */
export async function observasiStatuses(
  ctx: Context,
  kunjunganIds: string[],
): Promise<Map<string, ObservasiStatus>> {
  const rows = await sql<ObservasiStatus>(
    ctx.db,
    `with sets as (
       select k.id as kunjungan_id, o.id, o.waktu, skala_spo2, lengkap, news2, tingkat, eskalasi_at, berikutnya
         from kunjungan k
        cross join lateral (
                select * from observasi where kunjungan_id = any(k.id || array(
                  select asal.id from kunjungan asal join poli on poli.id = asal.poli_id
                   where asal.id = k.asal_id and poli.jenis = 'ugd')) offset 0) o
        where k.id = any (?) and o.alasan_batal is null),
     counted as (
       select *, max(waktu) filter (where lengkap) over visit as last_complete,
              first_value(id) over (visit order by lengkap desc, waktu desc, id desc) as standing_id
         from sets
       window visit as (partition by kunjungan_id))
     select distinct on (kunjungan_id) id, kunjungan_id, waktu, skala_spo2, lengkap, news2, tingkat, eskalasi_at,
            min(berikutnya) over (partition by kunjungan_id) as berikutnya
       from counted where id = standing_id or (not lengkap and waktu >= last_complete)
      order by kunjungan_id, tingkat desc, lengkap desc, waktu desc`,
    [kunjunganIds],
  );
  return new Map(rows.map((row) => [row.kunjungan_id, row]));
}
