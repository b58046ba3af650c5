import { lockKunjungan } from "@nadi/kunjungan/contract.server";
import { conflict, defineFlow, orNotFound, type Context } from "@nadi/platform/server";
import { addRecordEntry, openChart } from "@nadi/rekam-medis/contract.server";
import type { Knex } from "knex";
import { operasiChanged } from "../contract";
import { kasusPath } from "../paths";
import {
  factsAsText,
  OPERASI_STATES,
  type Fact,
  type Operasi,
  type OperasiColumns,
  type OperasiRow,
  type OperasiStatus,
} from "./schema";

const operasiFlow = defineFlow<OperasiStatus>("Operasi ini", OPERASI_STATES);

/** The patient is reached through the visit, so an operation follows a merge. */
export function operasiQuery(ctx: Context): Knex.QueryBuilder<object, Operasi[]> {
  return ctx
    .db("operasi as o")
    .leftJoin("kunjungan_ringkas as k", "k.id", "o.kunjungan_id")
    .leftJoin("operasi_paket as paket", "paket.id", "o.paket_id")
    .leftJoin("dokter as operator", "operator.id", "o.operator_id")
    .leftJoin("dokter as anestesi", "anestesi.id", "o.anestesi_id")
    .leftJoin("operasi_kamar as kamar", "kamar.id", "o.kamar_id")
    .select(
      "o.*",
      "k.pasien_id",
      "k.nama",
      "k.no_rm",
      "k.tgl_lahir",
      "k.lahir_perkiraan",
      "k.poli_nama",
      "k.poli_jenis",
      "paket.menit",
    )
    .select(
      "operator.nama as operator_nama",
      "anestesi.nama as anestesi_nama",
      "kamar.nama as kamar_nama",
    ) as Knex.QueryBuilder<object, Operasi[]>;
}

export function toRow<Full extends Operasi>({
  diagnosis,
  catatan,
  ...row
}: Full): OperasiRow & Omit<Full, keyof Operasi> {
  return row as OperasiRow & Omit<Full, keyof Operasi>;
}

export function getOperasi(ctx: Context, id: string): Promise<Operasi> {
  return orNotFound(operasiQuery(ctx).where("o.id", id), "Operasi tidak ditemukan.");
}

/** For the calendar, which opens no record. The visit goes first, as it guards the bill. */
export async function lockBooking(ctx: Context, id: string): Promise<Operasi> {
  await lockKunjungan(ctx, (await getOperasi(ctx, id)).kunjungan_id);
  await ctx.db("operasi").where({ id }).forNoKeyUpdate().select("id");
  const operasi = await getOperasi(ctx, id);
  if (operasi.cabang_id !== ctx.cabang.id) throw conflict("Operasi ini terdaftar di cabang lain.");
  return operasi;
}

/** One that was stopped after sign-in stays open, for its drugs, supplies and anaesthesia report. */
export async function lockOperasi(ctx: Context, id: string): Promise<Operasi> {
  const operasi = await lockBooking(ctx, id);
  await openChart(ctx, operasi.pasien_id);
  if (operasi.status === "cancelled" && !operasi.masuk_at) throw conflict("Operasi ini sudah dibatalkan.");
  return operasi;
}

export async function patchOperasi(
  ctx: Context,
  operasi: Pick<Operasi, "id" | "status">,
  patch: Partial<Omit<OperasiColumns, "tim">>,
  history?: string,
): Promise<void> {
  if (patch.status) operasiFlow.assertMove(operasi.status, patch.status);
  await ctx
    .db("operasi")
    .where({ id: operasi.id })
    .update({ ...patch, diubah_at: ctx.now() });
  if (history)
    await ctx
      .db("operasi_riwayat")
      .insert({ operasi_id: operasi.id, uraian: history, petugas_nama: ctx.user?.nama });
  ctx.publish(operasiChanged);
}

/** An operation's rows in one of its tables, oldest first. */
export async function rowsOf<Row extends object>(
  ctx: Context,
  table: string,
  operasiId: string,
): Promise<Row[]> {
  return (await ctx.db(table).where({ operasi_id: operasiId }).orderBy(["created_at", "id"])) as Row[];
}

export function addToTimeline(
  ctx: Context,
  operasi: Operasi,
  { facts, ...entry }: { sumber: { jenis: string; id: string }; judul: string; facts: Fact[]; waktu?: Date },
): Promise<void> {
  return addRecordEntry(ctx, {
    ...entry,
    pasienId: operasi.pasien_id,
    kunjunganId: operasi.kunjungan_id,
    plugin: "operasi",
    kategori: "Operasi",
    isi: factsAsText(facts),
    href: kasusPath(operasi.id),
  });
}
