import { addDays, instantInZone, type PlainDate } from "@nadi/platform/format";
import type { Context } from "@nadi/platform/server";
import type { Knex } from "knex";
import { OPEN_STATUSES, POLI_TAHAP, type TahapStatus, type WorklistRow } from "../contract";
import { whereMatches } from "../kunjungan/query.server";
import { findTahap } from "./registry.server";

/** A visit from before midnight stays on today's lists while its stage is open and has moved this recently. */
const CARRY_OVER_MS = 6 * 3_600_000;

export interface WorklistQuery {
  tahap: string;
  /** All by default. */
  statuses?: readonly TahapStatus[];
  /** Today by default, with the patients still waiting from before midnight, the late entries, and stays. */
  tanggal?: PlainDate | null;
  poliId?: string | null;
  /** Words of a name, a record number or a queue number. */
  filter?: string | null;
}

function worklistQuery(
  ctx: Context,
  { tahap, statuses, tanggal, poliId, filter }: WorklistQuery,
): Knex.QueryBuilder {
  const query = ctx
    .db("kunjungan_ringkas as k")
    .join("kunjungan_tahap as t", "t.kunjungan_id", "k.id")
    .where({ "k.cabang_id": ctx.cabang.id, "t.kode": tahap })
    .whereNot("k.status", "cancelled");
  if (tahap === POLI_TAHAP) query.where("k.tanpa_antrean", false);
  const today = ctx.today();
  if (tanggal && tanggal !== today) query.where("k.tanggal", tanggal);
  else {
    const visits = (): Knex.QueryBuilder =>
      ctx.db("kunjungan").where({ cabang_id: ctx.cabang.id }).select("id");
    const recent = visits().whereBetween("tanggal", [addDays(today, -1), today]);
    // A visit with an open stage is active, and by evening few are.
    if (findTahap(ctx, tahap) && statuses?.every((status) => OPEN_STATUSES.includes(status)))
      recent.where({ status: "active" });
    const lasting = visits()
      .where({ status: "active" })
      .whereRaw("(alasan_susulan is not null or tanpa_antrean)");
    query.whereRaw("k.id = any(array(? union all ?))", [recent, lasting]).whereRaw(
      `(k.tanggal = ? or k.tanpa_antrean and t.since >= ?
          or t.status = any(?) and (t.since > ? or k.alasan_susulan is not null or k.tanpa_antrean))`,
      [
        today,
        instantInZone(today, "00:00", ctx.cabang.zona),
        [...OPEN_STATUSES],
        new Date(ctx.now().getTime() - CARRY_OVER_MS),
      ],
    );
  }
  if (statuses) query.whereIn("t.status", statuses);
  if (poliId) query.where("k.poli_id", poliId);
  whereMatches(query, filter);
  return query;
}

/** This branch's visits at a stage: those being served, returning or with priority first, then by arrival, and late entries last. Ended ones come newest first. */
export async function listWorklist(ctx: Context, query: WorklistQuery): Promise<WorklistRow[]> {
  return worklistQuery(ctx, query)
    .select<WorklistRow[]>(
      "k.*",
      "t.status as tahap_status",
      "t.since as tahap_since",
      "t.kembali as tahap_kembali",
    )
    .orderByRaw(
      `t.finished_at desc nulls first, k.alasan_susulan is not null, t.status = 'serving' desc, t.status = 'held', t.kembali desc,
       k.prioritas is null, k.id`,
    );
}

/** How many visits the stage has in each status. */
export async function countWorklist(
  ctx: Context,
  query: WorklistQuery,
): Promise<Record<TahapStatus, number>> {
  const rows = await worklistQuery(ctx, query)
    .groupBy("t.status")
    .select<{ status: TahapStatus; total: number }[]>("t.status", ctx.db.raw("count(*) as total"));
  const counts = { waiting: 0, serving: 0, held: 0, done: 0, skipped: 0 };
  for (const { status, total } of rows) counts[status] = total;
  return counts;
}
