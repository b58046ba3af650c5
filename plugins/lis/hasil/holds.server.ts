import { defineRegistry, type Context, type Contribution } from "@nadi/platform/server";
import type { Item } from "../order/types";

/** Gives the reason, in words to show, for each result that must wait. `tes_id`, `alat_id` and `diukur_at` say how it was measured. */
export type Hold = (ctx: Context, items: Item[]) => Promise<Map<string, string>>;

const holds = defineRegistry<Hold>("lis.holds");

/** Stops results from being validated, verified or released, as a failed control does. List it in `definePlugin`. */
export function defineHold(hold: Hold): Contribution {
  return holds.add(hold);
}

/** Reasons by item id. */
export async function findHolds(ctx: Context, items: Item[]): Promise<Map<string, string>> {
  const unreleased = items.filter(({ status }) => ["resulted", "validated", "verified"].includes(status));
  const reasons = new Map<string, string>();
  if (unreleased.length === 0) return reasons;
  for (const hold of holds.enabled(ctx))
    for (const [id, reason] of await hold(ctx, unreleased)) reasons.set(id, reason);
  return reasons;
}
