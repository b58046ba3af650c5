import { defineRegistry, invalid, type Context, type Contribution } from "@nadi/platform/server";

type Has = (ctx: Context, itemId: string) => Promise<boolean>;

const catalogues = defineRegistry<{ has: Has }>("tagihan.pricedItems");

/** Lets a price list hold a plugin's own items, beside the tariffs. List it in `definePlugin`. */
export function definePricedItems(has: Has): Contribution {
  return catalogues.add({ has });
}

/** An item may be of any of these tables, so no foreign key keeps out a missing one or another clinic's. */
export async function assertPricedItem(ctx: Context, itemId: string): Promise<void> {
  if (await ctx.db("tarif").where({ id: itemId }).first("id")) return;
  for (const { item } of catalogues.all()) if (await item.has(ctx, itemId)) return;
  throw invalid("item_id", "Tindakan atau obat ini tidak ditemukan.");
}
