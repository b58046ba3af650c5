import { whereMatches } from "@nadi/kunjungan/contract.server";
import { addDays, instantInZone, type PlainDate } from "@nadi/platform/format";
import { date, optional } from "@nadi/platform/schema";
import { ListQuery, paginate, readQuery, type Context, type ListPage } from "@nadi/platform/server";
import type { Knex } from "knex";
import * as v from "valibot";
import type { OrderRow } from "./rows";
import { ITEM_STATES } from "./types";

export const WHO_COLUMNS = ["k.pasien_id", "k.nama", "k.no_rm", "k.tgl_lahir", "k.jenis_kelamin"];

const PROGRESS = `left join lateral (
  select coalesce((array_agg(status order by array_position(?::text[], status)))[1], 'cancelled') as status,
         count(*) as jumlah, count(rilis_id) as dirilis
    from lab_item where order_id = o.id and status <> 'cancelled') g on true`;

const NEWEST_SURAT = `left join lateral (
  select id, versi from lab_surat where order_id = o.id and g.dirilis > 0 order by versi desc limit 1) u on true`;

const LINES = `(select string_agg(nama, ', ' order by id) from lab_baris
  where order_id = o.id and (alasan_batal is null or g.jumlah = 0)) as pemeriksaan`;

/** Orders as `o`, with their visit as `k`. */
export function orderRows(ctx: Context): Knex.QueryBuilder<object, OrderRow[]> {
  return ctx
    .db<object>("lab_order as o")
    .join("kunjungan_ringkas as k", "k.id", "o.kunjungan_id")
    .joinRaw(PROGRESS, [Object.keys(ITEM_STATES)])
    .joinRaw(NEWEST_SURAT)
    .select<OrderRow[]>([
      ...["o.*", "g.*", ...WHO_COLUMNS, "u.id as surat_id", "u.versi as surat_versi"],
      ctx.db.raw(LINES),
      ctx.db.raw("(select telepon from pasien where id = k.pasien_id) as telepon"),
    ]) as Knex.QueryBuilder<object, OrderRow[]>;
}

/** Keeps the rows of `o` and `k` that a name, record number, order number or barcode finds. */
function whereFound(rows: Knex.QueryBuilder, filter: string | null): void {
  if (!filter) return;
  rows.where((either) => {
    either
      .where((patient) => whereMatches(patient, filter))
      .orWhere("o.nomor", filter.toUpperCase())
      .orWhereRaw("o.id in (select order_id from lab_sampel where barcode = ?)", [filter]);
  });
}

const PeriodQuery = v.object({
  ...ListQuery.entries,
  tgl_awal: optional(date()),
  tgl_akhir: optional(date()),
});

/** One page of rows that have `o` and `k`, in the order that they were given. */
export function pageOfOrders<Row>(
  rows: Knex.QueryBuilder,
  { filter, page, rowsPerPage }: ListQuery,
): Promise<ListPage<Row>> {
  whereFound(rows, filter);
  return paginate<Row>(rows, { page, rowsPerPage }, { sort: { nomor: "o.nomor" }, tieBreaker: "o.id" });
}

export interface DatedPage extends ListPage<OrderRow> {
  period: { from: PlainDate; to: PlainDate };
}

/** This branch's orders that were placed, or last released, in a period that ends today by default. Newest first. */
export async function listByPeriod(
  ctx: Context,
  query: URLSearchParams,
  { by, days }: { by: "created_at" | "dirilis_at"; days: number },
): Promise<DatedPage> {
  const list = readQuery(PeriodQuery, query);
  const to = list.tgl_akhir ?? ctx.today();
  const from = list.tgl_awal ?? addDays(to, 1 - days);
  const midnight = (day: PlainDate): Date => instantInZone(day, "00:00", ctx.cabang.zona);
  const rows = orderRows(ctx)
    .where("o.cabang_id", ctx.cabang.id)
    .where(`o.${by}`, ">=", midnight(from))
    .where(`o.${by}`, "<", midnight(addDays(to, 1)))
    .orderByRaw(`o.cito and o.selesai_at is null desc, o.${by} desc`);
  return { ...(await pageOfOrders<OrderRow>(rows, list)), period: { from, to } };
}
