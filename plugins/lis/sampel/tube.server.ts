import type { KunjunganSummary } from "@nadi/kunjungan/contract";
import { getKunjungan } from "@nadi/kunjungan/contract.server";
import { defineSeries, orNotFound, type Context } from "@nadi/platform/server";
import type { Knex } from "knex";
import { itemQuery } from "../order/query.server";
import type { Item } from "../order/types";
import type { Sampel } from "./schema";

/** Ten digits, which analyzers can read and a 50 mm label can hold. */
export const barcodeSeries = defineSeries({
  id: "lab-sampel",
  label: "Barcode sampel laboratorium",
  pattern: "{YY}{MM}{DD}{N4}",
});

/** One new tube for each specimen. Gives their ids by specimen. */
export async function addTubes(
  ctx: Context,
  orderId: string,
  spesimenIds: string[],
  { ulang = false } = {},
): Promise<Map<string, string>> {
  const barcodes = await barcodeSeries.nextMany(ctx, spesimenIds.length);
  const tubes = await ctx
    .db("lab_sampel")
    .insert(
      spesimenIds.map((spesimen_id, at) => ({
        order_id: orderId,
        spesimen_id,
        barcode: barcodes[at],
        ulang,
      })),
    )
    .returning<Pick<Sampel, "id" | "spesimen_id">[]>(["id", "spesimen_id"]);
  return new Map(tubes.map(({ id, spesimen_id }) => [spesimen_id, id]));
}

/** Tubes as `s`, with their order as `o`. */
export function sampelQuery(ctx: Context): Knex.QueryBuilder<object, Sampel[]> {
  return ctx
    .db<object>("lab_sampel as s")
    .join("lab_order as o", "o.id", "s.order_id")
    .join("lab_spesimen as p", "p.id", "s.spesimen_id")
    .select<Sampel[]>([
      ...["s.*", "o.kunjungan_id", "o.cabang_id", "o.cito"],
      ...["p.nama as spesimen", "p.snomed as spesimen_snomed", "p.tabung"],
    ])
    .orderBy("s.barcode") as Knex.QueryBuilder<object, Sampel[]>;
}

export function getSampel(ctx: Context, id: string): Promise<Sampel> {
  return orNotFound(sampelQuery(ctx).where("s.id", id), "Sampel tidak ditemukan.");
}

export async function listSampel(ctx: Context, kunjunganId: string): Promise<Sampel[]> {
  return sampelQuery(ctx).where("o.kunjungan_id", kunjunganId);
}

export interface Tube {
  sampel: Sampel;
  visit: KunjunganSummary;
  /** Its tests that are not cancelled. A rejected tube has none: they moved to the redraw. */
  items: Item[];
  /** Those still to be measured here: no result yet, not calculated and not sent out. */
  pending: Item[];
}

/** Of any branch. */
export async function findTube(ctx: Context, barcode: string): Promise<Tube | undefined> {
  const [sampel] = await sampelQuery(ctx).where("s.barcode", barcode.trim());
  if (!sampel) return undefined;
  const items = await itemQuery(ctx).where("i.sampel_id", sampel.id).whereNot("i.status", "cancelled");
  const pending = items.filter(
    (item) => ["ordered", "received"].includes(item.status) && !item.rumus && !item.rujuk_at,
  );
  return { sampel, items, pending, visit: await getKunjungan(ctx, sampel.kunjungan_id) };
}
