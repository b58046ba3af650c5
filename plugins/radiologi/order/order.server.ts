import type { KunjunganSummary } from "@nadi/kunjungan/contract";
import {
  finishTahap,
  lockOwnKunjungan,
  openTahap,
  sendToTahap,
  skipTahap,
} from "@nadi/kunjungan/contract.server";
import { getTarif } from "@nadi/master/contract.server";
import { dateInZone, instantInZone } from "@nadi/platform/format";
import { defineSeries, insertOne, invalid, requireUser, type Context } from "@nadi/platform/server";
import { openChart } from "@nadi/rekam-medis/contract.server";
import { setCharge } from "@nadi/tagihan/contract.server";
import type * as v from "valibot";
import { RADIOLOGI_TAHAP, radiologiChanged, radiologiProgressed } from "../contract";
import { getKatalog } from "../katalog/katalog.server";
import { usesXray, type Modalitas } from "../katalog/schema";
import { listOrders, lockOrder, patchOrder } from "./query.server";
import { isAwaited, mayBePregnant, type Order, type OrderForm, type ScheduleForm } from "./schema";

export const ORDER_SOURCE = "radiologi_order";

/** DICOM allows an accession number 16 characters. */
export const accessionSeries = defineSeries({
  id: "radiologi",
  label: "Nomor akses radiologi",
  pattern: "{CABANG}{YY}{MM}{DD}{N4}",
});

type Pregnancy = Pick<Order, "hamil" | "alasan_hamil">;

/** X-rays of someone who could be pregnant need an answer, and a justification unless it is no. */
export function checkPregnancy(
  ctx: Context,
  visit: KunjunganSummary,
  modalitas: Modalitas,
  { hamil, alasan_hamil }: Pregnancy,
): Pregnancy {
  if (usesXray(modalitas) && mayBePregnant(visit, ctx.today())) {
    if (!hamil) throw invalid("hamil", "Tanyakan dulu apakah pasien hamil.");
    if (hamil !== "tidak" && !alasan_hamil)
      throw invalid("alasan_hamil", "Tulis mengapa pemeriksaan dengan sinar-X tetap diperlukan.");
  }
  return { hamil, alasan_hamil: hamil === "tidak" ? null : alasan_hamil };
}

/** The patient is at radiology while an examination is due today. Nobody waits there for the report. */
export async function followWithTahap(ctx: Context, kunjunganId: string): Promise<void> {
  const orders = await listOrders(ctx, kunjunganId);
  const isDue = ({ status, jadwal }: Order): boolean =>
    isAwaited(status) && (!jadwal || dateInZone(jadwal, ctx.cabang.zona) <= ctx.today());
  if (orders.some(isDue)) return;
  const end = orders.some((order) => order.dikerjakan_at) ? finishTahap : skipTahap;
  await end(ctx, kunjunganId, RADIOLOGI_TAHAP);
}

/** One order, accession number and charge for each examination. Gives their ids. */
export async function placeOrders(ctx: Context, input: v.InferOutput<typeof OrderForm>): Promise<string[]> {
  const visit = await lockOwnKunjungan(ctx, input.kunjungan_id);
  await openChart(ctx, visit.pasien_id);
  const awaited = (await listOrders(ctx, visit.id)).filter(({ status }) => isAwaited(status));
  const ids: string[] = [];
  for (const katalogId of new Set(input.katalog_ids)) {
    const { nama, modalitas, aktif, tarif_id } = await getKatalog(ctx, katalogId);
    const tarif = await getTarif(ctx, tarif_id);
    if (!aktif || !tarif.aktif) throw invalid("katalog_ids", `${nama} sudah tidak tersedia.`);
    if (awaited.some((order) => order.katalog_id === katalogId))
      throw invalid("katalog_ids", `${nama} sudah diminta dan belum dikerjakan.`);
    const id = await insertOne(ctx.db, "radiologi_order", {
      ...checkPregnancy(ctx, visit, modalitas, input),
      kunjungan_id: visit.id,
      cabang_id: visit.cabang_id,
      katalog_id: katalogId,
      nama,
      modalitas,
      no_akses: await accessionSeries.next(ctx),
      pertanyaan: input.pertanyaan,
      cito: input.cito,
      pengirim_nama: requireUser(ctx).nama,
    });
    await setCharge(ctx, {
      kunjunganId: visit.id,
      sumber: { jenis: ORDER_SOURCE, id },
      kategori: "penunjang",
      itemId: tarif.id,
      nama,
      qty: 1,
      harga: tarif.harga,
      kenaPpn: tarif.kena_ppn,
    });
    ids.push(id);
  }
  // A patient in a bed joins no queue.
  if (!visit.tanpa_antrean) await (input.kembali ? sendToTahap : openTahap)(ctx, visit.id, RADIOLOGI_TAHAP);
  ctx.emit(radiologiProgressed, { kunjunganId: visit.id });
  ctx.publish(radiologiChanged);
  return ids;
}

export async function scheduleOrder(
  ctx: Context,
  { id, tanggal, jam }: v.InferOutput<typeof ScheduleForm>,
): Promise<void> {
  const { order } = await lockOrder(ctx, id);
  if (tanggal < ctx.today()) throw invalid("tanggal", "Tanggal ini sudah lewat.");
  await patchOrder(ctx, order, { status: "scheduled", jadwal: instantInZone(tanggal, jam, ctx.cabang.zona) });
  await followWithTahap(ctx, order.kunjungan_id);
}
