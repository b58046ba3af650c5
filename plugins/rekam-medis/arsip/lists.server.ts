import { POLI_TAHAP } from "@nadi/kunjungan/contract";
import { whereMatches } from "@nadi/kunjungan/contract.server";
import { addDays, type PlainDate } from "@nadi/platform/format";
import { date, optional, text } from "@nadi/platform/schema";
import { ListQuery, paginate, type Context, type ListPage } from "@nadi/platform/server";
import type { Knex } from "knex";
import * as v from "valibot";

export const VisitListQuery = v.object({
  page: ListQuery.entries.page,
  status: optional(text()),
  q: optional(text()),
  tgl_awal: optional(date()),
  tgl_akhir: optional(date()),
});
export type VisitListQuery = v.InferOutput<typeof VisitListQuery>;

const DEFAULT_DAYS = 30;

export interface ListedVisit {
  id: string;
  tanggal: PlainDate;
  nama: string;
  no_rm: string;
  poli_nama: string;
  dokter: string | null;
  keterangan: string;
}

export function rangeOf(
  ctx: Context,
  { tgl_awal, tgl_akhir }: VisitListQuery,
): { from: PlainDate; to: PlainDate } {
  const to = tgl_akhir ?? ctx.today();
  return { from: tgl_awal ?? addDays(to, 1 - DEFAULT_DAYS), to };
}

/** This branch's visits as `k`, with their note, if any, as `c`. */
function visits(ctx: Context, q: string | null): Knex.QueryBuilder {
  const query = ctx
    .db("kunjungan_ringkas as k")
    .leftJoin("catatan as c", "c.kunjungan_id", "k.id")
    .where("k.cabang_id", ctx.cabang.id)
    .whereNot("k.status", "cancelled")
    .select("k.tanggal", "k.nama", "k.no_rm", "k.poli_nama", {
      dokter: ctx.db.raw("coalesce(c.penulis_nama, k.dokter_nama)"),
    });
  whereMatches(query, q);
  return query;
}

export function visitsInRange(ctx: Context, list: VisitListQuery): Knex.QueryBuilder {
  const { from, to } = rangeOf(ctx, list);
  return visits(ctx, list.q).whereBetween("k.tanggal", [from, to]).select("k.id");
}

export function oldestFirst(
  query: Knex.QueryBuilder,
  { page }: VisitListQuery,
): Promise<ListPage<ListedVisit>> {
  return paginate<ListedVisit>(query, { page }, { sort: { tanggal: "k.created_at" }, tieBreaker: "k.id" });
}

const GAPS = `concat_ws(', ',
  case when c.status is distinct from 'signed' then 'Tanda tangan' end,
  case when coalesce(c.subjektif, a.keluhan) is null then 'Anamnesis' end,
  case when c.objektif is null and coalesce(a.sistolik, a.nadi, a.suhu, a.berat_badan) is null then 'Pemeriksaan' end,
  case when coalesce(jsonb_array_length(c.diagnosa), 0) = 0 then 'Diagnosis' end,
  case when exists (select from diagnosa d where d.kunjungan_id = k.id and d.kode is null) then 'Kode ICD-10' end,
  case when c.rencana is null then 'Rencana' end)`;

/** Visits that lack some of a record's minimum content. Today's patients count once the doctor has finished. */
export function listIncomplete(ctx: Context, list: VisitListQuery): Promise<ListPage<ListedVisit>> {
  const query = visitsInRange(ctx, list)
    .join("kunjungan_tahap as t", "t.kunjungan_id", "k.id")
    .joinRaw("left join lateral (select * from asesmen where kunjungan_id = k.id limit 1) a on true")
    .where("t.kode", POLI_TAHAP)
    .whereNot("k.sumber", "impor")
    .whereRaw("(t.status = 'done' or (t.status <> 'skipped' and k.tanggal < ?))", [ctx.today()])
    .whereRaw(`${GAPS} <> ''`)
    .select({ keterangan: ctx.db.raw(GAPS) });
  return oldestFirst(query, list);
}

/** Of any date. A visit is listed once, however many wait. */
export function listPendingAdendum(ctx: Context, list: VisitListQuery): Promise<ListPage<ListedVisit>> {
  const pending = ctx
    .db("adendum")
    .where({ status: "pending" })
    .groupBy("kunjungan_id")
    .select("kunjungan_id", { oleh: ctx.db.raw("string_agg(distinct penulis_nama, ', ')") });
  return oldestFirst(
    visits(ctx, list.q).join(pending.as("p"), "p.kunjungan_id", "k.id").select("k.id", "oleh as keterangan"),
    list,
  );
}
