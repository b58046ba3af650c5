import { dashboardWidgets } from "@nadi/platform/plugin";
import { defineFill } from "@nadi/platform/server";
import { loadSteps } from "./queue.server";

export default defineFill(dashboardWidgets, {
  async load(ctx) {
    const steps = await loadSteps(ctx);
    // A doctor sees it only while something waits for them.
    return ctx.can("lis.result") || steps.counts.verifikasi ? steps : null;
  },
});
