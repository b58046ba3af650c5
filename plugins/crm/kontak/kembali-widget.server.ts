import { dashboardWidgets } from "@nadi/platform/plugin";
import { countWhere, defineFill, type Context } from "@nadi/platform/server";
import { DUE_TABS, dueQuery } from "./kembali.server";

/** The counts of Pasien Kembali's first two tabs, and of the campaigns that are under way. */
export async function countWork(ctx: Context): Promise<Record<"dekat" | "terlewat" | "kampanye", number>> {
  const counts = `${countWhere(DUE_TABS.dekat.where)} as dekat, ${countWhere(DUE_TABS.terlewat.where)} as terlewat`;
  const due = await dueQuery(ctx).first<{ dekat: number; terlewat: number }>(
    ctx.db.raw(counts, { today: ctx.today() }),
  );
  const campaigns = await ctx
    .db("kampanye")
    .where({ cabang_id: ctx.cabang.id, jenis: "promosi" })
    .whereIn("status", ["scheduled", "running", "paused"])
    .pluck("id");
  return { ...due, kampanye: campaigns.length };
}

export default defineFill(dashboardWidgets, { load: countWork });
