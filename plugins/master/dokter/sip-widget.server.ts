import { addDays } from "@nadi/platform/format";
import { dashboardWidgets } from "@nadi/platform/plugin";
import { defineFill } from "@nadi/platform/server";
import { listExpiringSip } from "./dokter.server";
import { SIP_WARNING_DAYS } from "./sip";

export default defineFill(dashboardWidgets, {
  async load(ctx) {
    const expiring = await listExpiringSip(ctx, addDays(ctx.today(), SIP_WARNING_DAYS));
    const shown = expiring.filter(({ user_id }) => ctx.can("master.lists.write") || user_id === ctx.user?.id);
    return shown.length > 0 ? { dokter: shown } : null;
  },
});
