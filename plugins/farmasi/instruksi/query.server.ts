import type { KunjunganSummary } from "@nadi/kunjungan/contract";
import { getKunjungan, lockKunjungan, lockOwnKunjungan } from "@nadi/kunjungan/contract.server";
import { orNotFound, type Context } from "@nadi/platform/server";
import type { Instruksi } from "./types";

export interface CareVisit extends KunjunganSummary {
  /** The emergency visit that led to this stay, or else the visit itself. Orders are read across an episode. */
  episodeId: string;
  /** When the episode began. */
  since: Date;
}

async function withEpisode(ctx: Context, visit: KunjunganSummary): Promise<CareVisit> {
  const asal =
    visit.poli_jenis === "rawat_inap" && visit.asal_id ? await getKunjungan(ctx, visit.asal_id) : null;
  const first = asal?.poli_jenis === "ugd" && asal.pasien_id === visit.pasien_id ? asal : visit;
  return { ...visit, episodeId: first.id, since: first.waktu };
}

export async function getCareVisit(ctx: Context, kunjunganId: string): Promise<CareVisit> {
  return withEpisode(ctx, await getKunjungan(ctx, kunjunganId));
}

/** The lock of an episode's first visit guards all its orders, doses and drawers. */
export async function lockCare(ctx: Context, kunjunganId: string): Promise<CareVisit> {
  const visit = await withEpisode(ctx, await lockOwnKunjungan(ctx, kunjunganId));
  if (visit.episodeId !== visit.id) await lockKunjungan(ctx, visit.episodeId);
  return visit;
}

/** The visit that the patient is on: once admitted, the stay, even when asked from the emergency chart. */
export async function presentVisitId(ctx: Context, visit: CareVisit): Promise<string> {
  if (visit.poli_jenis !== "ugd") return visit.id;
  const [stayId] = await ctx
    .db("kunjungan_ringkas")
    .where({ asal_id: visit.id, pasien_id: visit.pasien_id, poli_jenis: "rawat_inap" })
    .whereNot({ status: "cancelled" })
    .pluck<string[]>("id");
  return stayId ?? visit.id;
}

export async function lockPresentVisit(ctx: Context, kunjunganId: string): Promise<CareVisit> {
  const asked = await lockCare(ctx, kunjunganId);
  const presentId = await presentVisitId(ctx, asked);
  return presentId === asked.id ? asked : lockCare(ctx, presentId);
}

function getInstruksi(ctx: Context, id: string): Promise<Instruksi> {
  return orNotFound(
    ctx.db("instruksi_obat").where({ id }).select<Instruksi[]>("*"),
    "Instruksi tidak ditemukan.",
  );
}

/** Oldest first. */
export async function listInstruksi(ctx: Context, episodeId: string): Promise<Instruksi[]> {
  return ctx
    .db("instruksi_obat")
    .whereIn("laci_id", ctx.db("laci_obat").where({ episode_id: episodeId }).select("id"))
    .orderBy(["created_at", "id"])
    .select<Instruksi[]>("*");
}

export async function lockInstruksi(
  ctx: Context,
  id: string,
): Promise<{ order: Instruksi; visit: CareVisit }> {
  const visit = await lockCare(ctx, (await getInstruksi(ctx, id)).kunjungan_id);
  const order = await getInstruksi(ctx, id);
  // An admission may have carried it along while we waited.
  return { order, visit: order.kunjungan_id === visit.id ? visit : await lockCare(ctx, order.kunjungan_id) };
}
