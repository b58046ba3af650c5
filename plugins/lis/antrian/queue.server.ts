/** The worklists of the four steps: one row for each order that has tests waiting there. */
import { worklistActions } from "@nadi/kunjungan/contract";
import { placesOf } from "@nadi/kunjungan/contract.server";
import type { LoadedSlot } from "@nadi/platform/plugin";
import { id, optional, text } from "@nadi/platform/schema";
import {
  conflict,
  form,
  invalid,
  ListQuery,
  loadSlot,
  readQuery,
  screenAction,
  screenLoader,
  type Context,
  type ListPage,
} from "@nadi/platform/server";
import * as v from "valibot";
import { LAB_TAHAP } from "../contract";
import { listKategori } from "../katalog/query.server";
import type { Who } from "../order/rows";
import { pageOfOrders, WHO_COLUMNS } from "../order/rows.server";
import { STEP_STATUSES, type ItemStatus, type Order } from "../order/types";
import { stepPath, type Istilah, type Step } from "../paths";
import { receiveSampel } from "../sampel/sampel.server";
import { findTube, type Tube } from "../sampel/tube.server";
import { istilahOf } from "../settings.server";

export const QueueQuery = v.object({ ...ListQuery.entries, kategori: optional(id()) });

export interface QueueRow
  extends Who, Pick<Order, "id" | "kunjungan_id" | "nomor" | "pengirim_nama" | "lokasi"> {
  created_at: Date;
  no_antrean: string;
  pemeriksaan: string;
  jumlah: number;
  kritis: boolean;
  ulang: boolean;
  diambil: boolean;
  dirujuk: boolean;
  kembali: boolean;
  ralat: boolean;
}

const WAITING = `join (
  select i.order_id, count(*) as jumlah, string_agg(distinct b.nama, ', ') as pemeriksaan,
         coalesce(bool_or(i.tanda in ('LL', 'HH', 'AA')), false) as kritis, bool_or(s.ulang) as ulang,
         bool_and(s.status = 'collected') as diambil, bool_and(i.rujuk_at is not null) as dirujuk,
         bool_or(i.alasan_kembali is not null) as kembali, bool_or(i.alasan_ralat is not null) as ralat
    from lab_item i
    join lab_baris b on b.id = i.baris_id
    join lab_sampel s on s.id = i.sampel_id
    join lab_tes t on t.id = i.tes_id
   where i.cabang_id = :cabang and i.status = any(:statuses) and t.kategori_id = coalesce(:kategori, t.kategori_id)
   group by i.order_id) w on w.order_id = o.id`;

/** Cito first, then critical values, then the longest wait. What an outside lab has comes last. */
export async function listQueue(
  ctx: Context,
  statuses: readonly ItemStatus[],
  list: v.InferOutput<typeof QueueQuery>,
): Promise<ListPage<QueueRow>> {
  const rows = ctx
    .db("lab_order as o")
    .join("kunjungan_ringkas as k", "k.id", "o.kunjungan_id")
    .joinRaw(WAITING, { cabang: ctx.cabang.id, statuses: [...statuses], kategori: list.kategori })
    .select("o.id", "o.kunjungan_id", "o.nomor", "o.cito", "o.created_at", "o.pengirim_nama", "o.lokasi")
    .select("w.*", "k.no_antrean", ...WHO_COLUMNS)
    .orderByRaw("o.cito desc, w.kritis desc, w.dirujuk, o.created_at");
  const page = await pageOfOrders<QueueRow>(rows, list);
  // A patient may have changed beds since the order.
  const places = await placesOf(
    ctx,
    page.data.map(({ kunjungan_id }) => kunjungan_id),
  );
  return {
    ...page,
    data: page.data.map((row) => ({ ...row, lokasi: places.get(row.kunjungan_id) ?? row.lokasi })),
  };
}

export interface Steps {
  counts: Record<string, number>;
  istilah: Istilah;
}

export async function loadSteps(ctx: Context): Promise<Steps> {
  const counts: Steps["counts"] = {};
  for (const [step, statuses] of Object.entries(STEP_STATUSES)) {
    const [row] = await ctx
      .db("lab_item")
      .where({ cabang_id: ctx.cabang.id })
      .whereIn("status", statuses)
      .select<{ total: number }[]>(ctx.db.raw("count(distinct order_id) as total"));
    counts[step] = row?.total ?? 0;
  }
  return { counts, istilah: istilahOf(ctx) };
}

export interface QueueData extends Steps {
  step: Step;
  page: ListPage<QueueRow>;
  kategori: { value: string; label: string }[];
  kategoriId: string | null;
  /** The button that calls a patient in for their sample. */
  calls: LoadedSlot | null;
}

export function queueLoader(step: Step): ReturnType<typeof screenLoader<QueueData>> {
  return screenLoader(async (ctx, { query }) => {
    const list = readQuery(QueueQuery, query);
    const page = await listQueue(ctx, STEP_STATUSES[step], list);
    return {
      ...(await loadSteps(ctx)),
      step,
      page,
      kategori: await listKategori(ctx),
      kategoriId: list.kategori,
      calls: step === "sampel" ? await loadSlot(ctx, worklistActions, { tahap: LAB_TAHAP }) : null,
    };
  });
}

async function scannedTube(ctx: Context, barcode: string): Promise<Tube> {
  const tube = await findTube(ctx, barcode);
  if (!tube) throw invalid("barcode", `Barcode ${barcode} tidak dikenal.`);
  return tube;
}

/** On the samples' list a scan receives the tube. On the others it opens the tube's visit. */
export function queueAction(step: Step): ReturnType<typeof screenAction> {
  return screenAction({
    scan: form(v.object({ barcode: text({ max: 60 }) }), async (ctx, { barcode }) => {
      const { sampel, visit } = await scannedTube(ctx, barcode);
      if (step !== "sampel") return { redirect: stepPath(step, visit.id) };
      if (sampel.status === "received") throw conflict(`${sampel.spesimen} ${visit.nama} sudah diterima.`);
      await receiveSampel(ctx, [sampel.id]);
      return { message: `${sampel.spesimen} ${visit.nama} diterima.${sampel.cito ? " CITO." : ""}` };
    }),
  });
}
