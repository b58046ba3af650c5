import { findKaryawanOfUser } from "@nadi/master/contract.server";
import { addDays, dateParts, type PlainDate } from "@nadi/platform/format";
import { choice, date, id, integer, optional, text } from "@nadi/platform/schema";
import { paginate, sqlOne, whereContains, type Context, type ListPage } from "@nadi/platform/server";
import type { Knex } from "knex";
import * as v from "valibot";
import { absensiQuery, IS_MISSED } from "../absen/query.server";
import type { Absensi, Arah, Masalah } from "../absen/schema";
import { balancesOf, cutiQuery } from "../cuti/query.server";
import type { Cuti } from "../cuti/schema";
import { jadwalQuery, type Jadwal } from "../jadwal/roster.server";
import { getAbsensiHere } from "./review.server";

export const ReviewQuery = v.object({
  status: optional(choice(["tinjau", "harian", "belum", "cuti"])),
  tanggal: optional(date()),
  q: optional(text()),
  page: optional(integer({ min: 1 })),
  absensi: optional(id()),
});
type Query = Pick<v.InferOutput<typeof ReviewQuery>, "q" | "page">;

export type MissingRow = Jadwal & { nama: string };
/** `sisa` is what is left of the year's leave if all that is asked for is approved. */
export type CutiRow = Cuti & { sisa: number | null };

export interface Bukti {
  id: string;
  created_at: Date;
  arah: Arah;
  latitude: number | null;
  longitude: number | null;
  akurasi: number | null;
  lokasi: string | null;
  jarak: number | null;
  foto_id: string | null;
  masalah: Masalah[];
  catatan: string | null;
}

export interface AbsensiDetail extends Absensi {
  bukti: Bukti[];
  riwayat: { id: string; created_at: Date; uraian: string; alasan: string | null; oleh: string | null }[];
  wajah_foto_id: string | null;
}

function here(ctx: Context, rows: Knex.QueryBuilder, q: string | null = null): Knex.QueryBuilder {
  const found = ctx.db.from(rows.as("rows")).where({ cabang_id: ctx.cabang.id });
  if (q) whereContains(found, ["nama"], q);
  return found;
}

/** Repeats the condition of the index `absensi_terbuka`, which holds every entry that can be waiting. */
const MAY_WAIT =
  "(status = 'ditinjau' or status = 'sah' and (pulang is null or lembur > 0 and lembur_diakui is null))";

const waitingEntries = (ctx: Context, q: string | null = null): Knex.QueryBuilder =>
  here(ctx, absensiQuery(ctx), q).where({ menunggu: true }).whereRaw(MAY_WAIT);

const countOf = async (rows: Knex.QueryBuilder): Promise<number> =>
  (await rows.count({ count: "*" }).first<{ count: number }>()).count;

function pageOf<Row>(
  rows: Knex.QueryBuilder,
  { page }: Query,
  by: string,
  descending = false,
): Promise<ListPage<Row>> {
  return paginate<Row>(rows, { page: page ?? 1, descending }, { sort: { by } });
}

/** Shifts that have begun, with neither an entry nor leave. Last night's stays on today's list until it ends. */
function missingQuery(ctx: Context, tanggal: PlainDate): Knex.QueryBuilder {
  return jadwalQuery(ctx)
    .join("karyawan as k", "k.id", "j.karyawan_id")
    .select("k.nama")
    .where("k.aktif", true)
    .where((shifts) => {
      void shifts.where({ tanggal });
      if (tanggal === ctx.today())
        void shifts.orWhereRaw("tanggal = ? and j.selesai > ?", [addDays(tanggal, -1), ctx.now()]);
    })
    .where("j.mulai", "<=", ctx.now())
    .whereRaw(IS_MISSED);
}

/** With `forMe`, without the user's own cases if someone else must decide those. */
export async function countWaiting(
  ctx: Context,
  tanggal: PlainDate,
  { forMe = false } = {},
): Promise<Record<"tinjau" | "cuti" | "belum", number>> {
  const self = forMe && !ctx.can("hrd.absensi.sendiri") ? await findKaryawanOfUser(ctx) : undefined;
  const others = (rows: Knex.QueryBuilder): Knex.QueryBuilder =>
    self ? rows.whereNot({ karyawan_id: self.id }) : rows;
  return {
    tinjau: await countOf(others(waitingEntries(ctx))),
    cuti: await countOf(others(here(ctx, cutiQuery(ctx)).where({ status: "menunggu" }))),
    belum: await countOf(here(ctx, missingQuery(ctx, tanggal))),
  };
}

/** One day's entries, or without a day all that wait for a supervisor. */
export function listAbsensi(
  ctx: Context,
  query: Query,
  tanggal: PlainDate | null,
): Promise<ListPage<Absensi>> {
  return pageOf(
    tanggal ? here(ctx, absensiQuery(ctx), query.q).where({ tanggal }) : waitingEntries(ctx, query.q),
    query,
    "masuk",
  );
}

export function listMissing(ctx: Context, query: Query, tanggal: PlainDate): Promise<ListPage<MissingRow>> {
  return pageOf(here(ctx, missingQuery(ctx, tanggal), query.q), query, "mulai");
}

/** What waits comes first, then the latest. */
export async function listCuti(ctx: Context, query: Query): Promise<ListPage<CutiRow>> {
  const rows = cutiQuery(ctx).select(ctx.db.raw("(status = 'menunggu')::int || dari::text as urutan"));
  const page = await pageOf<Cuti>(here(ctx, rows, query.q), query, "urutan", true);
  const asked = page.data.filter(({ jenis, status }) => jenis === "tahunan" && status === "menunggu");
  const balances = await balancesOf(
    ctx,
    asked.map((cuti) => ({ karyawanId: cuti.karyawan_id, tahun: dateParts(cuti.dari).year })),
  );
  const data = page.data.map((cuti) => ({ ...cuti, sisa: balances[asked.indexOf(cuti)]?.sisa ?? null }));
  return { ...page, data };
}

export async function getDetail(ctx: Context, absensiId: string): Promise<AbsensiDetail> {
  const entry = await getAbsensiHere(ctx, absensiId);
  const bukti = await ctx
    .db("absensi_bukti as b")
    .joinRaw("left join file f on f.id = b.foto_id and f.expires_at is null")
    .where({ absensi_id: absensiId })
    .orderBy("b.created_at")
    .select<Bukti[]>(
      "b.id",
      "b.created_at",
      "arah",
      "latitude",
      "longitude",
      "akurasi",
      "lokasi",
      "jarak",
      "f.id as foto_id",
      "masalah",
      "catatan",
    );
  const riwayat = await ctx
    .db("absensi_riwayat as r")
    .leftJoin("users as u", "u.id", "r.created_by")
    .where({ absensi_id: absensiId })
    .orderBy(["r.created_at", "r.id"])
    .select<AbsensiDetail["riwayat"]>("r.id", "r.created_at", "uraian", "alasan", "u.nama as oleh");
  const enrolled = await sqlOne<Pick<AbsensiDetail, "wajah_foto_id">>(
    ctx.db,
    "select (select foto_id from wajah_karyawan where karyawan_id = ?) as wajah_foto_id",
    [entry.karyawan_id],
  );
  return { ...entry, ...enrolled, bukti, riwayat };
}
