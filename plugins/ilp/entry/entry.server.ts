import { kunjunganCancelled } from "@nadi/kunjungan/contract";
import { getKunjungan } from "@nadi/kunjungan/contract.server";
import { lockPasien } from "@nadi/pasien/contract.server";
import {
  conflict,
  insertOne,
  listen,
  orNotFound,
  RecordModel,
  requireUser,
  updateVersioned,
  type Context,
} from "@nadi/platform/server";
import {
  addRecordEntry,
  openChart,
  retractRecordEntry,
  workspacePath,
} from "@nadi/rekam-medis/contract.server";
import { ilpChanged } from "../contract";
import { KIA_TAB, SKRINING_TAB } from "../klaster/paths";
import type { Visit } from "../klaster/visit.server";
import type { Withdrawal } from "./schema";

/** Each source of timeline entries, with its kind there. All but `akhir_kehamilan` are tables. */
const KINDS = {
  skrining: "Skrining",
  kehamilan: "Kehamilan",
  pemeriksaan_hamil: "Kehamilan",
  akhir_kehamilan: "Kehamilan",
  persalinan: "Persalinan",
  pemeriksaan_nifas: "Nifas",
  pemeriksaan_anak: "Tumbuh kembang",
  imunisasi: "Imunisasi",
  pelayanan_kb: "KB",
};
type EntryTable = keyof typeof KINDS;

const VISIT_TABLES = [
  "skrining",
  "pemeriksaan_hamil",
  "pemeriksaan_nifas",
  "pemeriksaan_anak",
  "imunisasi",
  "pelayanan_kb",
] as const;
const EDIT_HOURS = 48;

export const STANDING = { alasan_cabut: null };

export interface Entry {
  id: string;
  version: number;
  created_at: Date;
  petugas_nama: string;
  pasien_id?: string;
  kehamilan_id?: string;
  kunjungan_id?: string | null;
}

interface Words {
  judul: string;
  isi?: string | null;
  /** For what happened outside the visit in which it is written down. */
  waktu?: Date;
}

export async function showOnTimeline(
  ctx: Context,
  visit: Visit,
  table: EntryTable,
  id: string,
  words: Words,
): Promise<void> {
  await addRecordEntry(ctx, {
    ...words,
    plugin: "ilp",
    pasienId: visit.pasien_id,
    kunjunganId: words.waktu ? null : visit.id,
    sumber: { jenis: table, id },
    kategori: KINDS[table],
    href: workspacePath(visit.id, table === "skrining" ? SKRINING_TAB : KIA_TAB),
  });
  ctx.publish(ilpChanged);
}

export async function addEntry(
  ctx: Context,
  visit: Visit,
  table: EntryTable,
  values: object,
  words: Words,
): Promise<string> {
  const row = { ...values, petugas_nama: requireUser(ctx).nama };
  const id = await insertOne(ctx.db, table, row);
  await showOnTimeline(ctx, visit, table, id, words);
  return id;
}

export async function editEntry(
  ctx: Context,
  table: EntryTable,
  id: string,
  version: number,
  patch: object,
): Promise<void> {
  class EntryModel extends RecordModel {
    static override tableName = table;
  }
  await updateVersioned(ctx, EntryModel, { id, version, patch });
}

interface VisitEntry extends Words {
  /** Beside the visit, what makes it one of its kind. */
  key?: object;
  version: number | null;
  values: object;
}

/** A visit has one entry of a kind. It can be completed for 48 hours, and the audit trail keeps the old values. */
export async function saveVisitEntry(
  ctx: Context,
  visit: Visit,
  table: EntryTable,
  entry: VisitEntry,
): Promise<string> {
  const { key, version, values, ...words } = entry;
  const identity = { ...key, kunjungan_id: visit.id };
  const stored = await ctx
    .db(table)
    .where({ ...identity, ...STANDING })
    .first<Entry | undefined>();
  if (!stored) return addEntry(ctx, visit, table, { ...values, ...identity }, words);
  if (version === null)
    throw conflict(`${stored.petugas_nama} baru saja mencatat ini. Tutup isian, lalu periksa catatannya.`);
  if (ctx.now().getTime() - stored.created_at.getTime() > EDIT_HOURS * 3_600_000)
    throw conflict(`Catatan ini lebih dari ${EDIT_HOURS} jam. Cabut dengan alasan, lalu catat ulang.`);
  // Completing an entry does not move it in time.
  await editEntry(ctx, table, stored.id, version, { ...values, tanggal: undefined, waktu: undefined });
  await showOnTimeline(ctx, visit, table, stored.id, words);
  return stored.id;
}

async function pasienIdOf(ctx: Context, { pasien_id, kehamilan_id, kunjungan_id }: Entry): Promise<string> {
  if (pasien_id) return pasien_id;
  if (!kehamilan_id) return (await getKunjungan(ctx, kunjungan_id ?? undefined)).pasien_id;
  return orNotFound(ctx.db("kehamilan").where({ id: kehamilan_id }).pluck<string[]>("pasien_id"));
}

/** A standing entry, as it is once its patient is locked. */
export async function lockEntry<Row extends Entry>(
  ctx: Context,
  table: EntryTable,
  id: string,
): Promise<Row> {
  const find = (): Promise<Entry> =>
    orNotFound(
      ctx
        .db(table)
        .where({ id, ...STANDING })
        .select<Entry[]>("*"),
      "Catatan ini tidak ada, atau sudah dicabut.",
    );
  const pasienId = await pasienIdOf(ctx, await find());
  await lockPasien(ctx, pasienId);
  await openChart(ctx, pasienId);
  return (await find()) as Row;
}

/** It leaves the registers, and stays on the timeline with the reason. */
export async function withdrawEntry<Row extends Entry>(
  ctx: Context,
  table: EntryTable,
  { id, alasan }: Withdrawal,
): Promise<Row> {
  const row = await lockEntry<Row>(ctx, table, id);
  await ctx.db(table).where({ id }).update({ alasan_cabut: alasan });
  await retractRecordEntry(ctx, { jenis: table, id }, alasan);
  ctx.publish(ilpChanged);
  return row;
}

export const keepServedVisits = listen(kunjunganCancelled, async (ctx, { kunjunganId }) => {
  for (const table of VISIT_TABLES) {
    if (
      await ctx
        .db(table)
        .where({ kunjungan_id: kunjunganId, ...STANDING })
        .first("id")
    )
      throw conflict(`Kunjungan ini sudah berisi catatan ${KINDS[table]}. Cabut catatan itu dulu.`);
  }
});
