/** Finished days of a report, summed once and kept until something changes them. See docs/reports.md. */
import { createHash } from "node:crypto";
import type { Knex } from "knex";
import { sql } from "../db/connect.server";
import type { DataRow } from "../exports/columns";
import { addDays, dateInZone, inclusiveDays, type PlainDate } from "../format";
import { periodOf } from "../reports/period.server";
import { select } from "../reports/selection.server";
import type { Context } from "../tenancy/context.server";
import type { Days } from "./view";
import type { KeptWidget } from "./widgets.server";

export interface KeptDay {
  tanggal: PlainDate;
  /** The day's rows, grouped. `_rows` counts those of a group. */
  baris: DataRow[];
}

/** The zone by which `usangkan_rekap` tells a finished day. */
const ZONE = "WIB";
/** An action that began before midnight left no mark, and must have ended. */
const SETTLING_MS = 3_600_000;
/** Also rids the table of what an earlier version of a report kept. */
const KEPT_FOR_DAYS = 62;

/** A report whose SQL has changed starts afresh. */
function keyOf(ctx: Context, { report, filters = {}, kept }: KeptWidget): string {
  const query = report.definition.query(ctx, { period: periodOf(ctx, {}), filters }).toSQL().sql;
  return createHash("sha256")
    .update(JSON.stringify([query, filters, kept]))
    .digest("base64url");
}

/** This branch's kept days that still hold. */
export function keptDaysQuery(ctx: Context, widget: KeptWidget): Knex.QueryBuilder {
  return ctx
    .db("rekap_harian")
    .where({ cabang_id: ctx.cabang.id, kunci: keyOf(ctx, widget) })
    .whereRaw("tanggal < coalesce((select min(dari) from rekap_usang), 'infinity')")
    .orderBy("tanggal");
}

/** Every day of the period, from the report itself. */
export async function sumDays(ctx: Context, widget: KeptWidget, { from, to }: Days): Promise<KeptDay[]> {
  const { report, filters, kept } = widget;
  const { rows } = await select(ctx, report.definition, { ...filters, tgl_awal: from, tgl_akhir: to });
  const by = ["tanggal", ...Object.keys(kept.by ?? {})];
  const groups = rows
    .select(by)
    .select((kept.sums ?? []).map((name) => ctx.db.raw("sum(??) as ??", [name, name])))
    .count({ _rows: "*" })
    .groupBy(by);
  const found = await sql<KeptDay>(
    ctx.db,
    "select tanggal, jsonb_agg(groups order by groups) as baris from ? group by tanggal",
    [groups.as("groups")],
  );
  const byDay = new Map(found.map(({ tanggal, baris }) => [tanggal, baris]));
  return Array.from({ length: inclusiveDays(from, to) }, (_, index) => addDays(from, index)).map(
    (tanggal) => ({ tanggal, baris: byDay.get(tanggal) ?? [] }),
  );
}

/**
 * Drops the outdated days together with their marks, and says whether this transaction may keep days. Only
 * one may at a time: another could otherwise drop a mark while this one is summing the day as it was before.
 */
async function beginKeeping(ctx: Context): Promise<boolean> {
  const [lock] = await sql<{ taken: boolean }>(
    ctx.db,
    "select pg_try_advisory_xact_lock(hashtextextended(?, 0)) as taken",
    [`rekap:${ctx.klinik.id}`],
  );
  if (!lock?.taken) return false;
  await ctx.db.raw(
    `with marks as (delete from rekap_usang returning dari)
     delete from rekap_harian where tanggal >= (select min(dari) from marks)`,
  );
  return true;
}

export async function tidyKeptDays(ctx: Context): Promise<void> {
  if (!(await beginKeeping(ctx))) return;
  await ctx
    .db("rekap_harian")
    .whereRaw("created_at < app_now() - make_interval(days => ?)", [KEPT_FOR_DAYS])
    .delete();
}

async function sumAndKeep(ctx: Context, widget: KeptWidget, days: Days): Promise<KeptDay[]> {
  const unfinished = dateInZone(new Date(ctx.now().getTime() - SETTLING_MS), ZONE);
  const mayKeep = days.from < unfinished && (await beginKeeping(ctx));
  const summed = await sumDays(ctx, widget, days);
  if (mayKeep) {
    await sql(
      ctx.db,
      `insert into rekap_harian (cabang_id, kunci, tanggal, baris)
       select ?, ?, tanggal, baris from jsonb_to_recordset(?) as day (tanggal date, baris jsonb)
        where tanggal < ? on conflict do nothing`,
      [ctx.cabang.id, keyOf(ctx, widget), JSON.stringify(summed), unfinished],
    );
  }
  return summed;
}

/** Stands in for the report's rows of the period, in the columns that are kept. */
export async function keptRows(
  ctx: Context,
  widget: KeptWidget,
  period: Days,
): Promise<{ rows: Knex.QueryBuilder }> {
  const stored = await keptDaysQuery(ctx, widget)
    .whereBetween("tanggal", [period.from, period.to])
    .select<KeptDay[]>("tanggal", "baris");
  const unbroken = stored.filter(({ tanggal }, index) => tanggal === addDays(period.from, index));
  const rest = { from: addDays(period.from, unbroken.length), to: period.to };
  const days = [...unbroken, ...(rest.from <= rest.to ? await sumAndKeep(ctx, widget, rest) : [])];

  const { by = {}, sums = [] } = widget.kept;
  const columns = [
    ...Object.entries({ tanggal: "date", _rows: "integer", ...by }).map(([name, type]) => `${name} ${type}`),
    ...sums.map((name) => `${name} numeric`),
  ];
  const rows = ctx.db.from(
    ctx.db.raw(`jsonb_to_recordset(?) as groups (${columns.join(", ")})`, [
      JSON.stringify(days.flatMap(({ baris }) => baris)),
    ]),
  );
  // Wrapped, since awaiting a query would run it.
  return { rows: sums.length > 0 ? rows : rows.joinRaw("cross join generate_series(1, _rows)") };
}
