import type { Context } from "@nadi/platform/server";
import { toShown, type ShownResult } from "../hasil/released";
import type { Rilis } from "../order/types";
import { rilisQuery } from "../surat/surat.server";

export interface Point
  extends ShownResult, Pick<Rilis, "order_id" | "angka" | "pembanding" | "bawah" | "atas" | "diambil_at"> {}

/** One test's results, newest first. Results in another unit are a series of their own. */
export interface Series {
  id: string;
  nama: string;
  satuan: string | null;
  points: Point[];
}

export interface Riwayat {
  /** Newest first. */
  orders: { id: string; diambil_at: Date }[];
  series: Series[];
  /** Older orders were left out. */
  hasMore: boolean;
}

/** A patient's standing results in every branch, over their latest orders. */
export async function loadRiwayat(ctx: Context, pasienId: string, orderCount: number): Promise<Riwayat> {
  const orderIds = await ctx
    .db("lab_order as o")
    .join("kunjungan as k", "k.id", "o.kunjungan_id")
    .where("k.pasien_id", pasienId)
    .whereNotNull("o.dirilis_at")
    .orderBy("o.created_at", "desc")
    .limit(orderCount + 1)
    .pluck<string[]>("o.id");
  const results = await rilisQuery(ctx)
    .whereIn("order_id", orderIds.slice(0, orderCount))
    .where({ berlaku: true })
    .clearOrder()
    .orderByRaw("r.kategori_urutan, r.kategori, r.urutan, r.diambil_at desc");
  const series = new Map<string, Series>();
  const drawn = new Map<string, Date>();
  for (const result of results) {
    const { tes_id, nama, satuan, order_id, angka, pembanding, bawah, atas, diambil_at } = result;
    const id = `${tes_id} ${satuan}`;
    const own = series.get(id) ?? { id, nama, satuan, points: [] };
    own.points.push({ ...toShown(result), order_id, angka, pembanding, bawah, atas, diambil_at });
    series.set(id, own);
    if (!drawn.has(order_id)) drawn.set(order_id, diambil_at);
  }
  const orders = [...drawn].map(([id, diambil_at]) => ({ id, diambil_at }));
  return {
    orders: orders.sort((a, b) => +b.diambil_at - +a.diambil_at),
    series: [...series.values()],
    hasMore: orderIds.length > orderCount,
  };
}
