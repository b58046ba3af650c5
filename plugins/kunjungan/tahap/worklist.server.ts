import { addDays, instantInZone, type PlainDate } from "@nadi/platform/format";
import type { Context } from "@nadi/platform/server";
import type { Knex } from "knex";
import {
  OPEN_STATUSES,
  POLI_TAHAP,
  WORKLIST_PAGE_SIZE,
  type TahapStatus,
  type WorklistRow,
} from "../contract";
import { whereMatches } from "../kunjungan/query.server";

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

const LASTING = "k.status = 'active' and (k.alasan_susulan is not null or k.tanpa_antrean)";

/**
 * Narrows to the few visits that can be on today's list, by indexes alone. Open stages have an index of their
 * own, because by evening few of the day's visits have one. Its range has two ends, or no plan for it is kept.
 */
function whereRecent(ctx: Context, query: Knex.QueryBuilder, { tahap, statuses }: WorklistQuery): void {
  const yesterday = addDays(ctx.today(), -1);
  if (statuses?.every((status) => OPEN_STATUSES.includes(status))) {
    query.whereRaw(
      `k.id = any(array(
         select kunjungan_id from kunjungan_tahap
          where kode = ? and status in ('waiting', 'serving', 'held') and since between ? and 'infinity'
         union all select id from kunjungan k where cabang_id = ? and ${LASTING}))`,
      [tahap, instantInZone(yesterday, "00:00", ctx.cabang.zona), ctx.cabang.id],
    );
  } else query.whereRaw(`(k.tanggal between ? and ? or ${LASTING})`, [yesterday, ctx.today()]);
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
    whereRecent(ctx, query, { tahap, statuses });
    query.whereRaw(
      `(k.tanggal = ? or k.tanpa_antrean and t.since >= ?
          or t.status = any(?) and (t.since > ? and k.tanggal >= ? or k.alasan_susulan is not null or k.tanpa_antrean))`,
      [
        today,
        instantInZone(today, "00:00", ctx.cabang.zona),
        [...OPEN_STATUSES],
        new Date(ctx.now().getTime() - CARRY_OVER_MS),
        addDays(today, -1),
      ],
    );
  }
  if (statuses) query.whereIn("t.status", statuses);
  if (poliId) query.where("k.poli_id", poliId);
  whereMatches(query, filter);
  return query;
}

const ORDER = `t.finished_at desc nulls first, k.alasan_susulan is not null, t.status = 'serving' desc, t.status = 'held',
  t.kembali desc, k.prioritas is null, k.id`;

const STAGE_COLUMNS = { tahap_status: "t.status", tahap_since: "t.since", tahap_kembali: "t.kembali" };

/** This branch's visits at a stage: those being served, returning or with priority first, then by arrival, and late entries last. Ended ones come newest first. */
export async function listWorklist(ctx: Context, query: WorklistQuery): Promise<WorklistRow[]> {
  return worklistQuery(ctx, query).select<WorklistRow[]>("k.*", STAGE_COLUMNS).orderByRaw(ORDER);
}

/** `listWorklist` with only these columns, and with `page` only that page, for a screen that reloads all day. */
export async function pickWorklist<Name extends keyof WorklistRow>(
  ctx: Context,
  query: WorklistQuery & { page?: number },
  names: readonly Name[],
): Promise<Pick<WorklistRow, Name>[]> {
  const sources: Partial<Record<string, string>> = STAGE_COLUMNS;
  const list = worklistQuery(ctx, query);
  if (query.page) list.limit(WORKLIST_PAGE_SIZE).offset((query.page - 1) * WORKLIST_PAGE_SIZE);
  const rows: WorklistRow[] = await list
    .select<WorklistRow[]>(names.map((name) => (sources[name] ? { [name]: sources[name] } : `k.${name}`)))
    .orderByRaw(ORDER);
  return rows;
}

/** How many of the list's visits each poli has, by its id. */
export async function countWorklistByPoli(ctx: Context, query: WorklistQuery): Promise<Map<string, number>> {
  const rows = await worklistQuery(ctx, query)
    .groupBy("k.poli_id")
    .select<{ poli_id: string; total: number }[]>("k.poli_id", ctx.db.raw("count(*) as total"));
  return new Map(rows.map(({ poli_id, total }) => [poli_id, total]));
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
