import { formatDate, type PlainDate } from "@nadi/platform/format";
import { conflict, sql, type Context } from "@nadi/platform/server";

/** Refuses a roster in which someone's overnight shift runs into the next day's. */
export async function refuseOverlaps(ctx: Context, karyawanIds: string[], from: PlainDate): Promise<void> {
  const [overlap] = await sql<{ nama: string; tanggal: PlainDate }>(
    ctx.db,
    `select k.nama, later.tanggal
       from jadwal_kerja later
       join jadwal_kerja earlier on earlier.karyawan_id = later.karyawan_id and earlier.tanggal = later.tanggal - 1
       join karyawan k on k.id = later.karyawan_id
      where later.karyawan_id = any(:ids) and later.tanggal >= :from
        and earlier.karyawan_id = any(:ids) and earlier.tanggal >= :from::date - 1 and earlier.selesai > later.mulai
      order by later.tanggal limit 1`,
    { ids: [...new Set(karyawanIds)], from },
  );
  if (overlap)
    throw conflict(
      `Shift ${overlap.nama} pada ${formatDate(overlap.tanggal)} mulai sebelum shift hari sebelumnya selesai.`,
    );
}
