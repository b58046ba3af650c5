import { defineFill } from "@nadi/platform/server";
import { examinationPanels } from "@nadi/rekam-medis/contract";
import { listAlerts } from "./kritis.server";

export default defineFill(examinationPanels, { load: async (ctx) => ({ alerts: await listAlerts(ctx) }) });
