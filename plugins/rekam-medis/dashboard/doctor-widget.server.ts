import { dashboardWidgets } from "@nadi/platform/plugin";
import { defineFill } from "@nadi/platform/server";
import { loadPoliQueue } from "./own-work.server";

export default defineFill(dashboardWidgets, { load: loadPoliQueue });
