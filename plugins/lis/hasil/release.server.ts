import { conflict, sql, type Context } from "@nadi/platform/server";
import type * as v from "valibot";
import { labReleased, labRetracted } from "../contract";
import { raiseRalat } from "../kritis/raise.server";
import { followProgress } from "../order/progress.server";
import { idsOf, lockItems, patchItems, withDerived } from "../order/query.server";
import type { Item } from "../order/types";
import { issueSurat, withdrawSurat } from "../surat/surat.server";
import { UNSIGNED } from "./choose.server";
import type { ReasonedItems } from "./schema";
import { assertReady } from "./sign.server";

const FROZEN = [
  ...["sampel_id", "nilai", "angka", "pembanding", "catatan", "rincian", "sementara", "alat_id", "alat_nama"],
  ...["satuan", "metode", "rentang", "bawah", "atas", "tanda", "rujuk_nama", "alasan_ralat"],
  ...["validator_nama", "verifikator_id", "verifikator_nama", "verifikator_sip"],
];

function byOrder(items: Item[]): Map<string, Item[]> {
  return new Map(items.map(({ order_id }) => [order_id, items.filter((item) => item.order_id === order_id)]));
}

/** Copies each result as it stands into a version of its own. Gives the versions' ids. */
async function freeze(ctx: Context, items: Item[]): Promise<string[]> {
  const frozen = await sql<{ rilis_id: string }>(
    ctx.db,
    `with frozen as (
       insert into lab_rilis (item_id, versi, nama, loinc, ${FROZEN.join(", ")})
       select i.id, 1 + (select count(*) from lab_rilis where item_id = i.id), t.nama, t.loinc,
              ${FROZEN.map((column) => `i.${column}`).join(", ")}
         from lab_item i join lab_tes t on t.id = i.tes_id
        where i.id = any(?)
       returning id, item_id)
     update lab_item i
        set rilis_id = frozen.id, dirilis_at = coalesce(dirilis_at, app_now()), alasan_ralat = null,
            status = case when sementara then 'received' else 'released' end
       from frozen where i.id = frozen.item_id
     returning rilis_id`,
    [idsOf(items)],
  );
  return frozen.map(({ rilis_id }) => rilis_id);
}

/** Verified results of one visit reach the doctor and the patient. The rest of their order may follow later. */
export async function releaseResults(ctx: Context, ids: string[]): Promise<void> {
  const locked = await lockItems(ctx, ids);
  const kunjunganId = locked.visit.id;
  await assertReady(ctx, locked, "verified");
  for (const [orderId, items] of byOrder(locked.items)) {
    const rilisIds = await freeze(ctx, items);
    // The new letter has to be handed over too.
    await ctx.db("lab_order").where({ id: orderId }).update({ dirilis_at: ctx.now(), diserahkan_at: null });
    await issueSurat(ctx, locked.visit, orderId);
    ctx.emit(labReleased, { kunjunganId, orderId, rilisIds });
  }
  await followProgress(ctx, kunjunganId);
}

/**
 * Starts an amendment. The released results, and those calculated from them, stop standing at once and go
 * back to the bench; their next release is a new version that carries the reason.
 */
export async function retractResults(
  ctx: Context,
  { ids, alasan }: v.InferOutput<typeof ReasonedItems>,
): Promise<void> {
  const locked = await lockItems(ctx, ids);
  const kunjunganId = locked.visit.id;
  const unreleased = locked.items.find((item) => !item.rilis_id);
  if (unreleased) throw conflict(`${unreleased.nama} belum dirilis, atau sedang diralat.`);
  const affected = withDerived(locked).filter((item) => item.hasil_id ?? item.rilis_id);
  for (const [orderId, items] of byOrder(affected)) {
    const rilisIds = items.flatMap(({ rilis_id }) => rilis_id ?? []);
    for (const item of items) {
      const wasReleased = item.rilis_id !== null;
      if (wasReleased) await raiseRalat(ctx, item, alasan);
      await patchItems(ctx, [item], {
        ...UNSIGNED,
        ...(item.hasil_id && { status: "resulted" }),
        ...(wasReleased && { rilis_id: null, alasan_ralat: alasan }),
      });
    }
    await withdrawSurat(ctx, orderId, rilisIds, `Diralat: ${alasan}`);
    await issueSurat(ctx, locked.visit, orderId);
    ctx.emit(labRetracted, { kunjunganId, orderId, rilisIds, alasan });
  }
  await followProgress(ctx, kunjunganId);
}
