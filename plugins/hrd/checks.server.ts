import { defineCheck, sql, type Context } from "@nadi/platform/server";

async function breaches(ctx: Context, query: string): Promise<string[]> {
  const rows = await sql<{ breach: string }>(
    ctx.db,
    `select k.nama || ', ' || found.tanggal as breach from (${query}) as found join karyawan k on k.id = found.karyawan_id`,
  );
  return rows.map(({ breach }) => breach);
}

export const hrdChecks = [
  defineCheck("Absensi seorang karyawan tidak bertumpuk", (ctx) =>
    breaches(
      ctx,
      `select * from (
         select karyawan_id, tanggal, masuk, lag(pulang) over (partition by karyawan_id order by masuk, pulang) as before
           from absensi where status <> 'ditolak') as entries
        where before > masuk`,
    ),
  ),
  defineCheck("Setiap absensi berasal dari absen atau koreksi yang tercatat", (ctx) =>
    breaches(
      ctx,
      `select karyawan_id, tanggal from absensi a
        where not exists (select from absensi_bukti where absensi_id = a.id and created_at = a.masuk)
          and not exists (select from absensi_riwayat where absensi_id = a.id and alasan is not null)`,
    ),
  ),
  defineCheck("Tidak ada hari cuti yang terhitung dua kali", (ctx) =>
    breaches(
      ctx,
      `select karyawan_id, tanggal from cuti_karyawan, unnest(hari) as tanggal
        where status in ('menunggu', 'disetujui') group by 1, 2 having count(*) > 1`,
    ),
  ),
];
