import { dashboardWidgets } from "@nadi/platform/plugin";
import { defineFill } from "@nadi/platform/server";
import { loadOwnWork } from "./own-work.server";

export default defineFill(dashboardWidgets, { load: loadOwnWork });
