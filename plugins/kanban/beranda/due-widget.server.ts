import { dashboardWidgets } from "@nadi/platform/plugin";
import { defineFill } from "@nadi/platform/server";
import { listDue } from "../papan/query.server";

const SHOWN = 6;

export default defineFill(dashboardWidgets, {
  async load(ctx) {
    const due = await listDue(ctx);
    return due.length > 0 ? { due: due.slice(0, SHOWN), more: Math.max(0, due.length - SHOWN) } : null;
  },
});
