import { Big, formatDateTime } from "@nadi/platform/format";
import {
  conflict,
  insertOne,
  invalid,
  orNotFound,
  requireUser,
  type Context,
  type User,
} from "@nadi/platform/server";
import { dosisRecorded, obatChanged } from "../contract";
import { bookLaci } from "../depo/laci.server";
import { returnTakenFor } from "../depo/return.server";
import { takeForDose } from "../depo/supply.server";
import { toMinute, typedMoment } from "../instruksi/moment.server";
import { lockInstruksi, type CareVisit } from "../instruksi/query.server";
import { addMinutes, DAY_MINUTES, type Instruksi } from "../instruksi/types";
import { assertSafe } from "./safety.server";
import { listOpenDoses } from "./schedule.server";
import { STATUS_DOSIS, type DoseInput, type Pemberian } from "./schema";

/** A dose can be held this far ahead, as before an operation. */
export const MINUTES_AHEAD = 2 * DAY_MINUTES;

type Witness = Pick<User, "id" | "nama">;

async function assertOpen(ctx: Context, order: Instruksi, jadwal: Date | null): Promise<void> {
  if (!jadwal) throw invalid("jadwal", "Pilih jadwal dosisnya.");
  const done = await ctx
    .db("pemberian_obat")
    .where({ instruksi_id: order.id, jadwal, alasan_batal: null })
    .first<Pemberian | undefined>("*");
  if (done)
    throw conflict(
      `Dosis ini sudah dicatat ${done.petugas_nama}: ${STATUS_DOSIS[done.status].toLowerCase()}, ${formatDateTime(done.waktu, ctx.cabang.zona)}.`,
    );
  const open = await listOpenDoses(ctx, "id", [order.id], addMinutes(ctx.now(), MINUTES_AHEAD));
  if (!open.some((dose) => dose.jadwal.getTime() === jadwal.getTime()))
    throw conflict(`${order.nama} tidak dijadwalkan pada waktu itu. Instruksinya mungkin baru saja diubah.`);
}

function readTime(ctx: Context, visit: CareVisit, input: DoseInput): Date {
  const waktu = typedMoment(ctx, input);
  if (waktu > ctx.now()) throw invalid("jam", "Waktu ini belum tiba.");
  if (waktu < toMinute(visit.since))
    throw invalid("jam", `Pasien baru masuk ${formatDateTime(visit.since, ctx.cabang.zona)}.`);
  return waktu;
}

function assertWitnessed(ctx: Context, order: Instruksi, saksi: Witness | null): void {
  if (order.waspada_tinggi && !saksi)
    throw invalid("saksi", "Obat waspada tinggi perlu diperiksa petugas kedua.");
  if (saksi?.id === requireUser(ctx).id) throw invalid("saksi", "Petugas kedua harus orang lain.");
}

/** Records a dose, once. `saksi` is a colleague whose password the caller has checked. Gives the record's id. */
export async function recordDose(
  ctx: Context,
  input: DoseInput,
  saksi: Witness | null = null,
): Promise<string> {
  ctx.require("farmasi.administer");
  const { order, visit } = await lockInstruksi(ctx, input.instruksiId);
  const { status, alasan = null } = input;
  const jadwal = order.jenis === "prn" ? null : (input.jadwal ?? null);
  const isGiven = status === "given";
  if (order.jenis !== "prn") await assertOpen(ctx, order, jadwal);
  else if (!isGiven) throw invalid("status", "Obat bila perlu hanya dicatat saat diberikan.");
  const waktu = readTime(ctx, visit, input);
  if (status === "missed" && jadwal && jadwal > ctx.now())
    throw invalid("status", "Jadwal dosis ini belum lewat.");
  if (isGiven) {
    await assertSafe(ctx, { order, pasienId: visit.pasien_id, jadwal, waktu, alasan });
    assertWitnessed(ctx, order, saksi);
  } else if (!alasan) throw invalid("alasan", "Tulis mengapa dosis ini tidak diberikan.");

  const row = {
    ...{ jadwal, status, waktu, alasan },
    instruksi_id: order.id,
    kunjungan_id: visit.id,
    petugas_nama: requireUser(ctx).nama,
    ...(isGiven && { saksi_id: saksi?.id, saksi_nama: saksi?.nama }),
  };
  const id = await insertOne(ctx.db, "pemberian_obat", row);
  if (order.jenis === "sekali" && !order.dihentikan_at)
    await ctx.db("instruksi_obat").where({ id: order.id }).update({ sampai: ctx.now() });
  if (isGiven) {
    await bookLaci(ctx, order.laci_id, { dosis: 1, terpakai: order.qty_dosis });
    await takeForDose(ctx, visit, order, id);
  }
  ctx.emit(dosisRecorded, { kunjunganId: visit.id, pemberianId: id });
  ctx.publish(obatChanged);
  return id;
}

/** The record stays, struck through, and the dose is open again. What was taken from the depot for it goes back. */
export async function undoDose(ctx: Context, id: string, alasan: string): Promise<void> {
  ctx.require("farmasi.administer");
  const dose = await orNotFound(ctx.db("pemberian_obat").where({ id }).select<Pemberian[]>("*"));
  const { order } = await lockInstruksi(ctx, dose.instruksi_id);
  const changed = await ctx
    .db("pemberian_obat")
    .where({ id, alasan_batal: null })
    .update({ alasan_batal: alasan, pembatal_nama: requireUser(ctx).nama });
  if (changed === 0) throw conflict("Catatan ini sudah dibatalkan.");
  if (order.jenis === "sekali")
    await ctx.db("instruksi_obat").where({ id: order.id }).update({ sampai: order.dihentikan_at });
  if (dose.status === "given") {
    await bookLaci(ctx, order.laci_id, { dosis: -1, terpakai: new Big(order.qty_dosis).neg() });
    await returnTakenFor(ctx, order.laci_id, id);
  }
  ctx.emit(dosisRecorded, { kunjunganId: dose.kunjungan_id, pemberianId: id });
  ctx.publish(obatChanged);
}
