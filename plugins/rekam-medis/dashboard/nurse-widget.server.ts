import { pickWorklist } from "@nadi/kunjungan/contract.server";
import { dashboardWidgets } from "@nadi/platform/plugin";
import { defineFill } from "@nadi/platform/server";
import { NURSE_STAGE } from "../workspace/paths";
import { QUEUE_COLUMNS, queueOf } from "./queue";

export default defineFill(dashboardWidgets, {
  load: async (ctx) =>
    queueOf(await pickWorklist(ctx, { tahap: NURSE_STAGE, statuses: ["waiting", "serving"] }, QUEUE_COLUMNS)),
});
