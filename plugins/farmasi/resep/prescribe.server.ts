import { lockOwnKunjungan } from "@nadi/kunjungan/contract.server";
import { dokterOfUser } from "@nadi/master/contract.server";
import { conflict, invalid, notFound, requireUser, type Context } from "@nadi/platform/server";
import { isSigned } from "@nadi/rekam-medis/contract.server";
import { depoOf } from "../depo/depo";
import { findWarnings, unanswered } from "../peringatan/warnings.server";
import { chargeLine, removeCharges } from "./charges.server";
import { activeLines, lineOf, type Line } from "./lines.server";
import { Resep, type ResepItem } from "./models.server";
import {
  assertNotCompounded,
  assertOpen,
  cancelLocked,
  findOpenResep,
  lockItem,
  lockResep,
  sendToPharmacy,
} from "./resep.server";
import type { Reasons, Target, Written } from "./schema";
import { followWithReservation } from "./stock.server";
import { requireWeight } from "./weight.server";
import { writeLine } from "./write-line.server";

async function prescriberOf(
  ctx: Context,
): Promise<Pick<Resep, "penulis_id" | "penulis_nama" | "penulis_sip">> {
  const { id, nama } = requireUser(ctx);
  return { penulis_id: id, penulis_nama: nama, penulis_sip: (await dokterOfUser(ctx))?.no_sip ?? null };
}

/** A prescriber writes a visit's prescription, the pharmacy copies out an outside one, and nobody rewrites a later fill. */
function assertMayWrite(ctx: Context, resep: Resep): void {
  ctx.require(resep.kunjungan_id ? "farmasi.prescribe" : "farmasi.dispense");
  assertOpen(resep);
  if (resep.asal_id)
    throw conflict("Tebus ulang mengikuti resep asalnya, sehingga tidak dapat ditulis ulang.");
}

/** Locks the prescription that new lines go to, opening one for a visit that has none. */
export async function lockTarget(ctx: Context, target: Target): Promise<Resep> {
  const resep = target.resepId
    ? await lockResep(ctx, target.resepId)
    : await lockVisitResep(ctx, target.kunjunganId);
  assertMayWrite(ctx, resep);
  await requireWeight(ctx, resep, target);
  return resep;
}

async function lockVisitResep(ctx: Context, kunjunganId: string | null | undefined): Promise<Resep> {
  if (!kunjunganId) throw notFound("Kunjungan tidak ditemukan.");
  const { id, cabang_id, pasien_id, no_antrean, poli_jenis } = await lockOwnKunjungan(ctx, kunjunganId);
  return (
    (await findOpenResep(ctx, id)) ??
    Resep.query(ctx.db)
      .insert({
        cabang_id,
        pasien_id,
        no_antrean,
        depo: depoOf(poli_jenis),
        kunjungan_id: id,
        tanggal: ctx.today(),
        ...(await prescriberOf(ctx)),
      })
      .returning("*")
  );
}

async function overrideWarnings(
  ctx: Context,
  resep: Resep,
  lines: Line[],
  item: ResepItem,
  reasons: Reasons,
): Promise<void> {
  const warnings = (await findWarnings(ctx, resep, lines)).get(item.id) ?? [];
  const isSeen =
    reasons.dilihat === undefined || warnings.every((warning) => reasons.dilihat?.includes(warning));
  if (warnings.length > 0 && !(reasons.alasan_peringatan && isSeen))
    throw conflict(warnings.join(" "), { code: "peringatan", detail: { warnings } });
  const alasan_dokter = warnings.length > 0 ? reasons.alasan_peringatan : null;
  await item.$query(ctx.db).patch({ peringatan_dokter: warnings, alasan_dokter });
}

/** Writes a line into a locked prescription and charges it. An outside prescriber is not here to answer warnings. */
export async function saveLine(
  ctx: Context,
  resep: Resep,
  written: Written & Reasons,
  stored?: ResepItem,
): Promise<string> {
  const item = await writeLine(ctx, resep, written, stored);
  const lines = await activeLines(ctx, resep);
  if (resep.kunjungan_id) await overrideWarnings(ctx, resep, lines, item, written);
  await chargeLine(ctx, resep, lineOf(lines, item.id));
  await followWithReservation(ctx, resep);
  return item.id;
}

/** What the prescriber changes must be reviewed again. After signing, a new prescription goes straight to the pharmacy. */
export async function announce(ctx: Context, resep: Resep): Promise<void> {
  if (resep.status !== "draft" || (resep.kunjungan_id && (await isSigned(ctx, resep.kunjungan_id))))
    await sendToPharmacy(ctx, resep);
}

/** Adds a line to the open prescription and charges it. Short stock does not stop it; a warning does, until it has a reason. */
export async function prescribe(
  ctx: Context,
  line: Target & Written & Reasons,
): Promise<{ resepId: string; itemId: string }> {
  const resep = await lockTarget(ctx, line);
  const itemId = await saveLine(ctx, resep, line);
  await announce(ctx, resep);
  return { resepId: resep.id, itemId };
}

/** Sends a locked draft to the pharmacy in the user's name. */
export async function signResep(ctx: Context, resep: Resep): Promise<void> {
  const lines = await activeLines(ctx, resep);
  if (lines.length === 0) return cancelLocked(ctx, resep, "Semua obat dihapus dari resep");
  // An allergy may have been recorded after the drug was written.
  const warnings = await findWarnings(ctx, resep, lines);
  for (const { item } of lines) {
    const open = unanswered(warnings.get(item.id), item.peringatan_dokter);
    if (open.length === 0) continue;
    throw conflict(
      `${open.join(" ")} Hapus ${item.nama} dari resep, atau ubah barisnya dan tulis alasan Anda.`,
      {
        code: "peringatan",
      },
    );
  }
  await resep.$query(ctx.db).patch(await prescriberOf(ctx));
  await sendToPharmacy(ctx, resep);
}

/** The note of an emergency visit or a stay is signed last, so its take-home drugs can be sent ahead. */
export async function sendAhead(ctx: Context, resepId: string): Promise<void> {
  const resep = await lockResep(ctx, resepId);
  assertMayWrite(ctx, resep);
  if (resep.depo === "rawat_jalan") throw conflict("Resep rawat jalan dikirim saat catatan ditandatangani.");
  if (resep.status !== "draft") throw conflict("Resep ini sudah dikirim ke farmasi.");
  await signResep(ctx, resep);
}

export async function correctLine(
  ctx: Context,
  itemId: string,
  line: Target & Written & Reasons,
): Promise<void> {
  const { resep, item } = await lockItem(ctx, itemId);
  assertMayWrite(ctx, resep);
  assertNotCompounded(item);
  if (resep.status !== "draft" && !line.alasan)
    throw invalid("alasan", "Resep sudah dikirim ke farmasi. Tulis alasannya.");
  await requireWeight(ctx, resep, line);
  await item.$query(ctx.db).patch({ alasan_ubah: line.alasan ?? null });
  // A line keeps its kind and its product: another drug is another line.
  const bentuk = item.bentuk && (line.bentuk ?? item.bentuk);
  if (bentuk !== item.bentuk) await removeCharges(ctx, resep, item, "Bentuk racikan diubah");
  await saveLine(ctx, resep, { ...line, varianId: item.varian_id, bentuk }, item);
  await announce(ctx, resep);
}

/** The prescriber's undo of a signed prescription that has not been handed over. */
export async function revokeResep(ctx: Context, resepId: string, alasan: string): Promise<void> {
  const resep = await lockResep(ctx, resepId);
  if (resep.status === "handed_over")
    throw conflict(
      "Obatnya sudah diserahkan. Minta farmasi membatalkan penyerahan atau mencatat pengembaliannya.",
    );
  assertMayWrite(ctx, resep);
  await cancelLocked(ctx, resep, alasan);
}
