import { addDays, dateInZone, instantInZone, type PlainDate } from "@nadi/platform/format";
import type { Context } from "@nadi/platform/server";
import type { JadwalOperasi } from "../contract";
import { operasiQuery, toRow } from "../operasi/query.server";
import type { OperasiRow } from "../operasi/schema";

/** Once a case has begun, it stands at its real time. An index has this expression; `coalesce` could not use one. */
export const STARTS = "(case when o.masuk_at is null then o.mulai else o.masuk_at end)";

const midnight = (ctx: Context, date: PlainDate): Date => instantInZone(date, "00:00", ctx.cabang.zona);

/** This branch's cases that touch some days, those that run in from the night before included. */
export async function listBooked(ctx: Context, from: PlainDate, to: PlainDate): Promise<OperasiRow[]> {
  const rows = await operasiQuery(ctx)
    .where("o.cabang_id", ctx.cabang.id)
    .whereNotIn("o.status", ["requested", "cancelled"])
    .whereRaw(`${STARTS} >= ? and ${STARTS} < ?`, [
      midnight(ctx, addDays(from, -1)),
      midnight(ctx, addDays(to, 1)),
    ])
    .whereRaw("(o.status in ('running', 'recovery') or coalesce(o.keluar_at, o.selesai) > ?)", [
      midnight(ctx, from),
    ])
    .orderByRaw(`${STARTS}, o.id`);
  return rows.map(toRow);
}

/** What needs a time: requests, and bookings of earlier days that never began. Urgent ones first, then the displaced. */
export async function listWaiting(ctx: Context): Promise<OperasiRow[]> {
  const rows = await operasiQuery(ctx)
    .where("o.cabang_id", ctx.cabang.id)
    .whereRaw("(o.status = 'requested' or (o.status = 'scheduled' and o.selesai < ?))", [
      midnight(ctx, ctx.today()),
    ])
    .orderByRaw("o.cito desc, o.alasan_geser is null, o.tanggal_usul, o.created_at");
  return rows.map(toRow);
}

interface JadwalFilter {
  /** Both days count, in the branch's zone. */
  from?: PlainDate;
  to?: PlainDate;
  pasienId?: string;
}

/** This branch's booked and finished operations, earliest first. */
export async function listJadwalOperasi(
  ctx: Context,
  { from, to, pasienId }: JadwalFilter,
): Promise<JadwalOperasi[]> {
  const query = ctx
    .db("operasi as o")
    .join("kunjungan_ringkas as asal", "asal.id", "o.asal_id")
    .join("pasien", "pasien.id", "asal.pasien_id")
    .where("o.cabang_id", ctx.cabang.id)
    .whereNotIn("o.status", ["requested", "cancelled"])
    .select("o.id", "o.nomor", "o.tindakan", "o.icd9_kode", "o.kunjungan_id", "o.diubah_at")
    .select("asal.poli_id", "asal.poli_nama", "asal.pasien_id", "pasien.no_bpjs")
    .select(ctx.db.raw(`${STARTS} as waktu, o.keluar_at is not null as terlaksana`))
    .orderByRaw(`${STARTS}, o.id`);
  if (from) query.whereRaw(`${STARTS} >= ?`, [midnight(ctx, from)]);
  if (to) query.whereRaw(`${STARTS} < ?`, [midnight(ctx, addDays(to, 1))]);
  if (pasienId) query.where("asal.pasien_id", pasienId);
  const rows = (await query) as (Omit<JadwalOperasi, "tanggal"> & { waktu: Date })[];
  return rows.map(({ waktu, ...row }) => ({ ...row, tanggal: dateInZone(waktu, ctx.cabang.zona) }));
}
