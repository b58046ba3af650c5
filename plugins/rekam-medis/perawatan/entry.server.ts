import type { KunjunganSummary } from "@nadi/kunjungan/contract";
import { getKunjungan, lockOwnKunjungan } from "@nadi/kunjungan/contract.server";
import { addDays, formatDateTime, instantInZone } from "@nadi/platform/format";
import { conflict, invalid, orNotFound, requireUser, sql, type Context } from "@nadi/platform/server";
import type { Knex } from "knex";
import { correctableUntil, getCatatan } from "../catatan/catatan.server";
import { recordEdited, rekamMedisChanged } from "../topic";
import { CARE_UNITS, type ChartEntry, type EntryInput, type RetractEntry } from "./schema";

export const MINUTE_MS = 60_000;
/** Staff chart after they have cared. Only past this is an entry late, and needs a reason. */
const LATE_AFTER_MINUTES = 120;

/** The visit, after the emergency visit that led to it if there was one. */
export async function episodeOf(ctx: Context, visit: KunjunganSummary): Promise<string[]> {
  const asal = visit.asal_id ? await getKunjungan(ctx, visit.asal_id) : null;
  return asal?.poli_jenis === "ugd" ? [asal.id, visit.id] : [visit.id];
}

/** Why nothing can be added to the chart, if that is so. */
export async function whyChartClosed(ctx: Context, visit: KunjunganSummary): Promise<string | null> {
  if (visit.status === "cancelled") return `Kunjungan ini dibatalkan: ${visit.alasan_batal ?? ""}`;
  if (visit.cabang_id !== ctx.cabang.id)
    return "Kunjungan ini terdaftar di cabang lain, jadi hanya dapat dibaca.";
  if (!CARE_UNITS.includes(visit.poli_jenis)) return "Ini bukan kunjungan gawat darurat atau rawat inap.";
  if (visit.status === "active") return null;
  const { signed_at } = await getCatatan(ctx, visit.id);
  return signed_at && ctx.now() > correctableUntil(signed_at)
    ? "Perawatan ini selesai lebih dari 2×24 jam lalu. Hanya adendum yang dapat ditambahkan."
    : null;
}

async function lockOpenChart(ctx: Context, kunjunganId: string): Promise<KunjunganSummary> {
  const visit = await lockOwnKunjungan(ctx, kunjunganId);
  const closedBecause = await whyChartClosed(ctx, visit);
  if (closedBecause) throw conflict(closedBecause);
  ctx.emit(recordEdited, { kunjunganId });
  ctx.publish(rekamMedisChanged);
  return visit;
}

/** The moment that a form names, or now. An hour alone is its last occurrence, so 23.50 typed at 00.10 is yesterday's. */
export function timeOfEntry(ctx: Context, { tanggal, jam, alasan_susulan }: Partial<EntryInput>): Date {
  if (tanggal && !jam) throw invalid("jam", "Isi juga jamnya.");
  if (!jam) return ctx.now();
  const { zona } = ctx.cabang;
  const named = instantInZone(tanggal ?? ctx.today(), jam, zona);
  if (named > ctx.now() && tanggal) throw invalid("jam", "Waktu ini belum tiba.");
  const waktu = named > ctx.now() ? instantInZone(addDays(ctx.today(), -1), jam, zona) : named;
  if (!alasan_susulan && +ctx.now() - +waktu > LATE_AFTER_MINUTES * MINUTE_MS)
    throw invalid("alasan_susulan", `${formatDateTime(waktu, zona)} sudah lewat 2 jam. Isi alasan susulan.`);
  return waktu;
}

export interface StartedEntry {
  visit: KunjunganSummary;
  /** The columns that every entry has. */
  stamp: Omit<ChartEntry, "id" | "alasan_batal">;
}

/** Locks the visit, and settles who made the entry and when. */
export async function startEntry(ctx: Context, input: EntryInput): Promise<StartedEntry> {
  const visit = await lockOpenChart(ctx, input.kunjungan_id);
  const waktu = timeOfEntry(ctx, input);
  // A typed time has no seconds.
  if (+waktu <= +visit.waktu - MINUTE_MS)
    throw invalid("jam", `Pasien baru masuk ${formatDateTime(visit.waktu, ctx.cabang.zona)}.`);
  const alasan_susulan = input.alasan_susulan ?? null;
  return {
    visit,
    stamp: { kunjungan_id: visit.id, waktu, alasan_susulan, penulis_nama: requireUser(ctx).nama },
  };
}

/** Locks the chart that an entry is on, and gives the entry as it is then. */
export async function lockEntry<Entry extends ChartEntry>(
  ctx: Context,
  table: string,
  id: string,
): Promise<Entry> {
  const read = (): Promise<Entry> =>
    orNotFound(sql<Entry>(ctx.db, "select * from ?? where id = ?", [table, id]));
  await lockOpenChart(ctx, (await read()).kunjungan_id);
  const entry = await read();
  if (entry.alasan_batal) throw conflict("Catatan ini sudah dibatalkan.");
  return entry;
}

/** The entry stays, struck through, and no longer counts. */
export async function retractEntry(ctx: Context, table: string, { id, alasan }: RetractEntry): Promise<void> {
  await lockEntry(ctx, table, id);
  await ctx
    .db(table)
    .where({ id })
    .update({ alasan_batal: `${alasan} (${requireUser(ctx).nama})` });
}

/** Newest first. */
export function entriesOf<Entry>(
  ctx: Context,
  table: string,
  visitIds: string[],
): Knex.QueryBuilder<object, Entry[]> {
  return ctx
    .db<object>(`${table} as e`)
    .whereIn("e.kunjungan_id", visitIds)
    .orderByRaw("e.waktu desc, e.id desc")
    .select<Entry[]>("e.*");
}

export interface OpenedTab {
  visit: KunjunganSummary;
  episode: string[];
  canWrite: boolean;
}

export async function openTab(ctx: Context, kunjunganId: string, permission: string): Promise<OpenedTab> {
  const visit = await getKunjungan(ctx, kunjunganId);
  const canWrite = ctx.can(permission) && !(await whyChartClosed(ctx, visit));
  return { visit, episode: await episodeOf(ctx, visit), canWrite };
}
