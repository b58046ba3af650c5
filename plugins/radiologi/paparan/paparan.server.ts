import type { Recipient } from "@nadi/inventori/contract";
import {
  defineRecipientSource,
  getSellables,
  issueConsumables,
  returnStock,
} from "@nadi/inventori/contract.server";
import { openTahap } from "@nadi/kunjungan/contract.server";
import { formatNumber } from "@nadi/platform/format";
import { conflict, insertOne, invalid, orNotFound, requireUser, type Context } from "@nadi/platform/server";
import type * as v from "valibot";
import { RADIOLOGI_TAHAP, radiologiChanged } from "../contract";
import { checkPregnancy, followWithTahap } from "../order/order.server";
import { lockOrder, patchOrder } from "../order/query.server";
import { isAwaited, type ReasonedInput } from "../order/schema";
import type { Paparan, PaparanForm } from "./schema";

const SOURCE = "radiologi_paparan";

type Input = v.InferOutput<typeof PaparanForm>;

export async function listPaparan(ctx: Context, orderId: string): Promise<Paparan[]> {
  return ctx.db(SOURCE).where({ order_id: orderId }).orderBy(["created_at", "id"]).select<Paparan[]>("*");
}

async function describeBahan(ctx: Context, bahan: Input["bahan"]): Promise<string | null> {
  if (bahan.length === 0) return null;
  if (!ctx.hasPlugin("inventori")) throw invalid("bahan", "Modul inventori tidak aktif.");
  const items = await getSellables(
    ctx,
    bahan.map(({ varian_id }) => varian_id),
  );
  return bahan
    .map(({ varian_id, qty }) => {
      const item = items.find(({ id }) => id === varian_id);
      if (!item) throw invalid("bahan", "Ada bahan yang sudah tidak tersedia.");
      return `${item.nama} ${formatNumber(qty)} ${item.satuan}`;
    })
    .join(", ");
}

/** The first one marks the examination as done. Further views and repeats use stock, and are never charged. */
export async function recordPaparan(ctx: Context, input: Input): Promise<void> {
  const { order, visit } = await lockOrder(ctx, input.id);
  const { proyeksi, kv, mas, dosis_mgy, alasan_ulang, bahan } = input;
  if (isAwaited(order.status)) {
    if (alasan_ulang) throw invalid("alasan_ulang", "Belum ada paparan yang dapat diulang.");
    // Asked again at the machine, since days may have passed since the order.
    const pregnancy = checkPregnancy(ctx, visit, order.modalitas, input);
    await patchOrder(ctx, order, { status: "done", dikerjakan_at: ctx.now(), ...(input.hamil && pregnancy) });
    await followWithTahap(ctx, visit.id);
  }
  const id = await insertOne(ctx.db, SOURCE, {
    ...{ order_id: order.id, proyeksi, kv, mas, dosis_mgy, alasan_ulang },
    bahan: await describeBahan(ctx, bahan),
    petugas_nama: requireUser(ctx).nama,
  });
  if (bahan.length > 0) {
    const lines = bahan.map(({ varian_id, qty }) => ({ varianId: varian_id, qty }));
    await issueConsumables(ctx, {
      sumber: { jenis: SOURCE, id },
      unit: "Radiologi",
      keterangan: `Radiologi ${order.no_akses}`,
      lines,
    });
  }
  ctx.publish(radiologiChanged);
}

export async function returnBahan(ctx: Context, { id, bahan }: Paparan): Promise<void> {
  // The user's own reason may speak of the patient, and the stock card is read by the store.
  if (bahan && ctx.hasPlugin("inventori"))
    await returnStock(ctx, { sumber: { jenis: SOURCE, id }, alasan: "pemeriksaan radiologi dibatalkan" });
}

/** For an entry made by mistake. Without any exposure left, the examination is waiting again. */
export async function withdrawPaparan(ctx: Context, { id, alasan }: ReasonedInput): Promise<void> {
  const paparan = await orNotFound(ctx.db(SOURCE).where({ id }).select<Paparan[]>("*"));
  const { order, visit } = await lockOrder(ctx, paparan.order_id);
  const changed = await ctx.db(SOURCE).where({ id, alasan_cabut: null }).update({ alasan_cabut: alasan });
  if (changed === 0) throw conflict("Catatan ini sudah dicabut.");
  if ((await listPaparan(ctx, order.id)).every(({ alasan_cabut }) => alasan_cabut)) {
    if (order.status !== "done")
      throw conflict("Pemeriksaan ini sudah dibaca. Catat dulu paparan yang benar.");
    await patchOrder(ctx, order, { status: "ordered", dikerjakan_at: null, jadwal: null });
    if (!visit.tanpa_antrean) await openTahap(ctx, order.kunjungan_id, RADIOLOGI_TAHAP);
  }
  await returnBahan(ctx, paparan);
  ctx.publish(radiologiChanged);
}

/** Tells a recall who got a batch of contrast. */
export const bahanRecipients = defineRecipientSource({
  jenis: SOURCE,
  find: (ctx, ids) =>
    ctx
      .db("radiologi_paparan as x")
      .join("radiologi_order as o", "o.id", "x.order_id")
      .join("kunjungan as k", "k.id", "o.kunjungan_id")
      .join("pasien as p", "p.id", "k.pasien_id")
      .whereIn("x.id", ids)
      .select<Recipient[]>(
        "x.id as sumberId",
        "p.nama",
        "p.no_rm as noRm",
        "p.telepon",
        "o.no_akses as dokumen",
      ),
});
