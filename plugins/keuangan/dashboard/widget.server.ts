import { dashboardWidgets } from "@nadi/platform/plugin";
import { defineFill } from "@nadi/platform/server";
import { scopeOf } from "../scope.server";
import { loadAlerts } from "./alerts.server";
import { loadHeadlines } from "./dashboard.server";

export default defineFill(dashboardWidgets, {
  async load(ctx) {
    const { figures } = await loadHeadlines(ctx, await scopeOf(ctx, { cabang_id: ctx.cabang.id }));
    return { figures, alerts: await loadAlerts(ctx) };
  },
});
