import { kunjunganCancelled, type KunjunganSummary } from "@nadi/kunjungan/contract";
import { getKunjungan, lockOwnKunjungan } from "@nadi/kunjungan/contract.server";
import { lockPasien } from "@nadi/pasien/contract.server";
import { daysBetween, formatDate } from "@nadi/platform/format";
import {
  conflict,
  insertOne,
  invalid,
  listen,
  orNotFound,
  requireUser,
  type Context,
} from "@nadi/platform/server";
import { addRecordEntry, isSigned, openChart, retractRecordEntry } from "@nadi/rekam-medis/contract.server";
import { writeIndices } from "../chart/dmft";
import { chartedTeeth } from "../chart/findings";
import { odontogramChanged, odontogramRecorded } from "../contract";
import { chartPath } from "../paths";
import { isStanding, listEntri, odontogramOf, type Entri } from "./read.server";
import type { RowForm } from "./schema";

/** A finished visit can still be charted for this many days after its date. */
const OPEN_DAYS = 2;

/** Why nothing can be charted in this visit, if that is so. */
export function whyClosed(ctx: Context, visit: KunjunganSummary): string | null {
  if (visit.status === "cancelled") return "Kunjungan ini dibatalkan.";
  if (visit.cabang_id !== ctx.cabang.id)
    return "Kunjungan ini terdaftar di cabang lain, jadi hanya dapat dibaca.";
  return visit.status === "done" && daysBetween(visit.tanggal, ctx.today()) > OPEN_DAYS
    ? "Kunjungan ini sudah lewat. Catat perubahan pada kunjungan yang baru."
    : null;
}

/** The patient's lock puts two people's entries one after the other, each on the other's result. */
export async function lockChart(ctx: Context, kunjunganId: string): Promise<KunjunganSummary> {
  const { pasien_id } = await getKunjungan(ctx, kunjunganId);
  await lockPasien(ctx, pasien_id);
  await openChart(ctx, pasien_id);
  return getKunjungan(ctx, kunjunganId);
}

export async function lockOpenVisit(ctx: Context, kunjunganId: string): Promise<KunjunganSummary> {
  await lockChart(ctx, kunjunganId);
  const visit = await lockOwnKunjungan(ctx, kunjunganId);
  const why = whyClosed(ctx, visit);
  if (why) throw conflict(why);
  return visit;
}

/** A visit has one item on the timeline, which tells all its entries. */
async function announce(ctx: Context, visit: KunjunganSummary): Promise<void> {
  const entries = await listEntri(ctx, visit.pasien_id);
  const own = entries.filter(({ kunjungan_id }) => kunjungan_id === visit.id);
  const lines = own.map(({ ringkasan, alasan_cabut }) =>
    alasan_cabut ? `${ringkasan} (dicabut: ${alasan_cabut})` : ringkasan,
  );
  const sumber = { jenis: "odontogram", id: visit.id };
  await addRecordEntry(ctx, {
    pasienId: visit.pasien_id,
    kunjunganId: visit.id,
    plugin: "odontogram",
    sumber,
    kategori: "Odontogram",
    judul: writeIndices(odontogramOf(entries, visit.tanggal).temuan),
    isi: lines.join("\n"),
    href: chartPath(visit.id),
    penulis_nama: [...new Set(own.map(({ petugas_nama }) => petugas_nama))].join(", "),
  });
  if (!own.some(isStanding)) await retractRecordEntry(ctx, sumber, "Semua catatannya dicabut");
  ctx.emit(odontogramRecorded, { kunjunganId: visit.id });
  ctx.publish(odontogramChanged);
}

/** An entry holds its teeth's whole state, so nothing may change beneath a later one. */
function assertUnchangedSince(later: Entri[], teeth: number[]): void {
  for (const entri of later.filter(isStanding).reverse()) {
    const tooth = teeth.find((one) => entri.temuan[one]);
    if (tooth)
      throw conflict(
        `Gigi ${tooth} memiliki catatan yang lebih baru (${formatDate(entri.tanggal)}, ${entri.ringkasan}). Cabut catatan itu dulu.`,
      );
  }
}

type NewEntri = Pick<Entri, "jenis" | "ringkasan"> &
  Partial<Pick<Entri, "gigi" | "temuan" | "mulut" | "file_id">>;

/** Call it with the visit from `lockOpenVisit`. */
export async function addEntri(ctx: Context, visit: KunjunganSummary, entri: NewEntri): Promise<string> {
  const later = (await listEntri(ctx, visit.pasien_id)).filter(({ tanggal }) => tanggal > visit.tanggal);
  assertUnchangedSince(later, chartedTeeth(entri.temuan ?? {}));
  const row = { ...entri, kunjungan_id: visit.id, petugas_nama: requireUser(ctx).nama };
  const id = await insertOne(ctx.db, "odontogram_entri", row);
  await announce(ctx, visit);
  return id;
}

async function lockEntri(
  ctx: Context,
  id: string,
): Promise<{ visit: KunjunganSummary; entri: Entri; later: Entri[] }> {
  const kunjunganId = await orNotFound(
    ctx.db("odontogram_entri").where({ id }).pluck<string[]>("kunjungan_id"),
    "Catatan tidak ditemukan.",
  );
  const visit = await lockChart(ctx, kunjunganId);
  const entries = await listEntri(ctx, visit.pasien_id);
  const [entri, ...later] = entries.slice(entries.findIndex((one) => one.id === id));
  if (!entri || !isStanding(entri)) throw conflict("Catatan ini sudah dicabut.");
  return { visit, entri, later };
}

/** The entry stays, with the reason, and its teeth return to what they were before it. */
export async function retractEntri(ctx: Context, id: string, alasan: string): Promise<void> {
  const { visit, entri, later } = await lockEntri(ctx, id);
  assertUnchangedSince(later, chartedTeeth(entri.temuan));
  await ctx.db("odontogram_entri").where({ id }).update({ alasan_cabut: alasan });
  await announce(ctx, visit);
}

/** One's own slip needs no reason until the visit's note is signed. */
export async function withdrawEntri(ctx: Context, { id, alasan }: RowForm): Promise<void> {
  const { visit, entri } = await lockEntri(ctx, id);
  if (entri.jenis === "perawatan") throw conflict("Batalkan perawatan ini dari Rencana perawatan.");
  const isOwnSlip =
    entri.created_by === ctx.user?.id && !whyClosed(ctx, visit) && !(await isSigned(ctx, visit.id));
  if (!alasan && !isOwnSlip) throw invalid("alasan", "Isi alasan pencabutan.");
  await retractEntri(ctx, id, alasan ?? "Diurungkan");
}

export const keepChartedVisits = listen(kunjunganCancelled, async (ctx, { kunjunganId }) => {
  if (await ctx.db("odontogram_entri").where({ kunjungan_id: kunjunganId, alasan_cabut: null }).first("id"))
    throw conflict("Kunjungan ini sudah berisi odontogram. Cabut catatannya dulu.");
});
