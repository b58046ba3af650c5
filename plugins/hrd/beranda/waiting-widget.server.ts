import { dashboardWidgets } from "@nadi/platform/plugin";
import { defineFill } from "@nadi/platform/server";
import { countWaiting } from "../tinjau/lists.server";

export default defineFill(dashboardWidgets, {
  async load(ctx) {
    const counts = await countWaiting(ctx, ctx.today(), { forMe: true });
    return counts.tinjau + counts.cuti + counts.belum > 0 ? counts : null;
  },
});
