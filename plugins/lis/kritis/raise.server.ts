import type { Context } from "@nadi/platform/server";
import { labKritisChanged } from "../contract";
import { describeResult } from "../hasil/describe";
import { idsOf } from "../order/query.server";
import type { Item } from "../order/types";
import { escalateJob } from "./escalate.server";
import { KRITIS_MINUTES } from "./schema";

async function raise(ctx: Context, item: Item, jenis: "kritis" | "ralat", isi: string): Promise<void> {
  const { id: item_id, order_id, cabang_id } = item;
  await ctx.db("lab_kritis").insert({ jenis, item_id, order_id, cabang_id, isi });
  ctx.publish(labKritisChanged);
}

/** The requester hears of it at once, without waiting for the signatures. */
export async function raiseKritis(ctx: Context, item: Item): Promise<void> {
  await raise(ctx, item, "kritis", describeResult(item));
  await escalateJob.enqueue(ctx, {}, { runAt: new Date(ctx.now().getTime() + KRITIS_MINUTES * 60_000) });
}

export function raiseRalat(ctx: Context, item: Item, alasan: string): Promise<void> {
  return raise(ctx, item, "ralat", `${describeResult(item)} (${alasan})`);
}

/** These critical values no longer hold. Whoever was already told of one must be told that too. */
export async function dropKritis(ctx: Context, items: Item[]): Promise<void> {
  const dropped = await ctx
    .db("lab_kritis")
    .whereIn("item_id", idsOf(items))
    .where({ jenis: "kritis", gugur_at: null })
    .update({ gugur_at: ctx.now() })
    .returning<{ item_id: string; isi: string; diterima_at: Date | null }[]>([
      "item_id",
      "isi",
      "diterima_at",
    ]);
  for (const { item_id, isi, diterima_at } of dropped) {
    const item = items.find(({ id }) => id === item_id);
    if (item && diterima_at && !item.alasan_ralat)
      await raise(ctx, item, "ralat", `${isi} tidak berlaku lagi`);
    ctx.publish(labKritisChanged);
  }
}
