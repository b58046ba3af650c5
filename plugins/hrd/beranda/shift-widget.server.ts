import { findKaryawanOfUser } from "@nadi/master/contract.server";
import { dashboardWidgets } from "@nadi/platform/plugin";
import { defineFill } from "@nadi/platform/server";
import { listComing, standingOf } from "../absen/query.server";

export default defineFill(dashboardWidgets, {
  async load(ctx) {
    const self = await findKaryawanOfUser(ctx);
    if (!self) return null;
    const { open, closed, jadwal } = await standingOf(ctx, self.id);
    const [next] = jadwal || open ? [] : await listComing(ctx, self.id, 1);
    return jadwal || open || next
      ? { jadwal: jadwal ?? next, entry: open ?? closed, isDue: !next && !closed }
      : null;
  },
});
