import { dashboardWidgets } from "@nadi/platform/plugin";
import { defineFill } from "@nadi/platform/server";
import { listAlerts } from "./kritis.server";

// Loaded even when empty, so that it is there to hear of the first alert.
export default defineFill(dashboardWidgets, { load: async (ctx) => ({ alerts: await listAlerts(ctx) }) });
