import { kunjunganCancelled } from "@nadi/kunjungan/contract";
import { lockKunjungan } from "@nadi/kunjungan/contract.server";
import { conflict, form, listen, orNotFound, sql, type Context } from "@nadi/platform/server";
import { catatanDetached } from "@nadi/rekam-medis/contract";
import { removeCharge } from "@nadi/tagihan/contract.server";
import type * as v from "valibot";
import { ReasonedItems } from "../hasil/schema";
import { dropKritis } from "../kritis/raise.server";
import { issueSurat } from "../surat/surat.server";
import type { Cancellable } from "./cancel-dialog";
import { CHARGE_SOURCE } from "./order.server";
import { followProgress } from "./progress.server";
import { idsOf, listBaris, listItems, patchItems, withDerived } from "./query.server";
import { isSigned, type Baris, type Item } from "./types";

const isLive = (item: Item): boolean => item.status !== "cancelled";
const isIn = (item: Item, line: Baris): boolean =>
  item.order_id === line.order_id && line.tes_ids.includes(item.tes_id);

/** Once the tube is on the bench, only the lab may cancel. */
function mayCancel(ctx: Context, item: Item): boolean {
  return !isSigned(item) && !item.rilis_id && (item.status === "ordered" || ctx.can("lis.result"));
}

async function liveLines(ctx: Context, items: Item[]): Promise<Baris[]> {
  const lines = await listBaris(ctx, [...new Set(items.map(({ order_id }) => order_id))]);
  return lines.filter(({ alasan_batal }) => alasan_batal === null);
}

export async function listCancellable(ctx: Context, all: Item[]): Promise<Cancellable> {
  const items = all.filter(isLive);
  const lines = await liveLines(ctx, items);
  const isInPanel = (item: Item): boolean =>
    lines.some((line) => line.tes_ids.length > 1 && isIn(item, line));
  const named = ({ id, nama }: Baris | Item): { id: string; nama: string } => ({ id, nama });
  return {
    lines: lines
      .filter((line) => items.every((item) => !isIn(item, line) || mayCancel(ctx, item)))
      .map(named),
    tests: ctx.can("lis.result")
      ? items.filter((item) => mayCancel(ctx, item) && isInPanel(item)).map(named)
      : [],
  };
}

/** A line's charge goes with its last test, and so does a tube that was not yet used. */
async function close(ctx: Context, kunjunganId: string, ids: string[], alasan: string): Promise<void> {
  const visit = await lockKunjungan(ctx, kunjunganId);
  const all = (await listItems(ctx, kunjunganId)).filter(isLive);
  const lines = await liveLines(ctx, all);
  const kept = lines.filter(({ id }) => !ids.includes(id));
  const chosen = all.filter((item) => ids.includes(item.id) || !kept.some((line) => isIn(item, line)));
  const items = withDerived({ items: chosen, all });
  const signed = items.find((item) => isSigned(item) || item.rilis_id);
  if (signed) throw conflict(`${signed.nama} sudah disetujui dokter. Kembalikan atau tarik hasilnya dahulu.`);
  if (items.some(({ status }) => status !== "ordered")) ctx.require("lis.result");

  await dropKritis(ctx, items);
  await patchItems(ctx, items, { status: "cancelled", alasan_batal: alasan });
  for (const line of lines) {
    if (kept.includes(line) && all.some((item) => isLive(item) && isIn(item, line))) continue;
    await removeCharge(ctx, { kunjunganId, sumber: { jenis: CHARGE_SOURCE, id: line.id }, alasan });
    await ctx.db("lab_baris").where({ id: line.id }).update({ alasan_batal: alasan });
  }
  await sql(
    ctx.db,
    `update lab_sampel s set status = 'cancelled'
      where id = any(?) and status in ('pending', 'collected')
        and not exists (select from lab_item where sampel_id = s.id and status <> 'cancelled')`,
    [items.map(({ sampel_id }) => sampel_id)],
  );
  for (const orderId of new Set(items.map(({ order_id }) => order_id))) await issueSurat(ctx, visit, orderId);
  await followProgress(ctx, kunjunganId);
}

/** `ids` name lines, or single tests, of one visit. */
export async function cancelTests(
  ctx: Context,
  { ids, alasan }: v.InferOutput<typeof ReasonedItems>,
): Promise<void> {
  const { kunjungan_id } = await orNotFound(
    ctx
      .db("lab_order")
      .whereRaw(
        `id = any(array(select order_id from lab_baris where id = any(:ids)
                        union all select order_id from lab_item where id = any(:ids)))`,
        { ids },
      )
      .select<{ kunjungan_id: string }[]>("kunjungan_id"),
    "Pemeriksaan tidak ditemukan.",
  );
  await close(ctx, kunjungan_id, ids, alasan);
}

export const cancelForm = form(
  ReasonedItems,
  async (ctx, input) => {
    await cancelTests(ctx, input);
    return { message: "Pemeriksaan dibatalkan." };
  },
  { permission: ["lis.order", "lis.register", "lis.result"] },
);

export const cancelListeners = [
  listen(kunjunganCancelled, async (ctx, { kunjunganId, alasan }) => {
    const items = (await listItems(ctx, kunjunganId)).filter(isLive);
    if (items.some(({ status }) => status !== "ordered"))
      throw conflict("Sampel kunjungan ini sudah dikerjakan. Minta laboratorium membatalkannya dahulu.");
    if (items.length > 0) await close(ctx, kunjunganId, idsOf(items), alasan);
  }),
  listen(catatanDetached, async (ctx, { kunjunganId, alasan }) => {
    const undrawn = (await listItems(ctx, kunjunganId)).filter((item) => isLive(item) && !item.diambil_at);
    if (undrawn.length > 0) await close(ctx, kunjunganId, idsOf(undrawn), alasan);
  }),
];
