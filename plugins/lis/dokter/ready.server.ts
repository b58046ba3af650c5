import { POLI_TAHAP, worklistActions } from "@nadi/kunjungan/contract";
import { defineFill, sql } from "@nadi/platform/server";
import { openKritis } from "../kritis/kritis.server";

export default defineFill(worklistActions, {
  async load(ctx, { tahap }) {
    if (tahap !== POLI_TAHAP) return null;
    const visits = await sql<{ id: string; isWhole: boolean }>(
      ctx.db,
      `select kunjungan_id as id, bool_and(status = 'released') as "isWhole" from lab_item
        where status <> 'cancelled' and kunjungan_id in (
                select kunjungan_id from lab_order where cabang_id = ? and dirilis_at > app_now() - interval '1 day')
        group by kunjungan_id having count(rilis_id) > 0`,
      [ctx.cabang.id],
    );
    const alerts = await openKritis(ctx).where({ "c.cabang_id": ctx.cabang.id, "c.jenis": "kritis" });
    return { visits, critical: alerts.map(({ kunjungan_id }) => kunjungan_id) };
  },
});
