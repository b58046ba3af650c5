/** Tests that an outside lab does. Their results are typed in and signed like any other. */
import { getFaskes } from "@nadi/master/contract.server";
import { choice, optional } from "@nadi/platform/schema";
import { conflict, form, invalid, ListQuery, type Context, type ListPage } from "@nadi/platform/server";
import * as v from "valibot";
import { followProgress } from "../order/progress.server";
import { lockItems, patchItems } from "../order/query.server";
import type { Who } from "../order/rows";
import { pageOfOrders, WHO_COLUMNS } from "../order/rows.server";
import { pengantarPath } from "../paths";
import { RUJUKAN_TABS, SendOutForm } from "./schema";

/** Laboratories first. */
export async function listOutsideLabs(ctx: Context): Promise<{ value: string; label: string }[]> {
  return ctx
    .db("faskes")
    .where({ aktif: true })
    .whereNot({ jenis: "apotek" })
    .orderByRaw("jenis <> 'laboratorium', nama")
    .select<{ value: string; label: string }[]>("id as value", "nama as label");
}

/** Gives the order's id. */
export async function sendOut(
  ctx: Context,
  { ids, faskes_id }: v.InferOutput<typeof SendOutForm>,
): Promise<string> {
  const { visit, items } = await lockItems(ctx, ids);
  const faskes = await getFaskes(ctx, faskes_id);
  if (!faskes.aktif) throw invalid("faskes_id", `${faskes.nama} sudah tidak aktif.`);
  const unfit = items.find(
    (item) => item.status !== "received" || item.rumus !== null || item.rujuk_at !== null,
  );
  if (unfit) throw conflict(`${unfit.nama} tidak sedang menunggu dikerjakan di sini.`);
  const [orderId = "", other] = new Set(items.map(({ order_id }) => order_id));
  if (other) throw invalid("ids", "Rujuk tiap permintaan sendiri-sendiri.");
  await patchItems(ctx, items, { rujuk_faskes_id: faskes.id, rujuk_nama: faskes.nama, rujuk_at: ctx.now() });
  await followProgress(ctx, visit.id);
  return orderId;
}

export async function recallSentOut(ctx: Context, ids: string[]): Promise<void> {
  const { items } = await lockItems(ctx, ids);
  const done = items.find(({ status }) => status !== "received");
  if (done) throw conflict(`${done.nama} tidak lagi menunggu hasil.`);
  await patchItems(ctx, items, { rujuk_faskes_id: null, rujuk_nama: null, rujuk_at: null });
}

export const sendOutForm = form(SendOutForm, async (ctx, input) => ({
  message: "Pemeriksaan dirujuk.",
  print: pengantarPath(await sendOut(ctx, input), input.faskes_id),
}));

export const RujukanQuery = v.object({ ...ListQuery.entries, status: optional(choice(RUJUKAN_TABS)) });

export interface RujukanRow extends Who {
  id: string;
  order_id: string;
  kunjungan_id: string;
  nomor: string;
  rujuk_faskes_id: string;
  rujuk_nama: string;
  rujuk_at: Date;
  pemeriksaan: string;
  item_ids: string[];
  masuk_at: Date | null;
}

const SENT = `join (
  select order_id, rujuk_faskes_id, min(rujuk_nama) as rujuk_nama, min(rujuk_at) as rujuk_at, min(id::text) as id,
         string_agg(nama, ', ' order by urutan) as pemeriksaan, array_agg(id) as item_ids, max(diukur_at) as masuk_at
    from lab_item_ringkas
   where cabang_id = ? and rujuk_at is not null and status <> 'cancelled' and (status = 'received') = ?
   group by order_id, rujuk_faskes_id) r on r.order_id = o.id`;

export function listSentOut(
  ctx: Context,
  list: v.InferOutput<typeof RujukanQuery>,
): Promise<ListPage<RujukanRow>> {
  const isAwaited = list.status !== "selesai";
  const rows = ctx
    .db("lab_order as o")
    .join("kunjungan_ringkas as k", "k.id", "o.kunjungan_id")
    .joinRaw(SENT, [ctx.cabang.id, isAwaited])
    .select("r.*", "o.kunjungan_id", "o.nomor", "o.cito", ...WHO_COLUMNS)
    .orderBy("r.rujuk_at", isAwaited ? "asc" : "desc");
  return pageOfOrders<RujukanRow>(rows, list);
}
