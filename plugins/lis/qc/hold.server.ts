/** A rejected control holds results since the last good one, until it has a remedy and a passing control. */
import { sql, type Context } from "@nadi/platform/server";
import { defineHold } from "../hasil/holds.server";
import type { Failure } from "./schema";

/** A typed result does not say which analyzer measured it, so any that is in use there holds it. */
const CASTS_DOUBT = `i.tes_id = f.tes_id and i.rujuk_at is null
  and i.diukur_at >= case when f.sejak is null then f.waktu - interval '30 days' else f.sejak end
  and (i.alat_id = f.alat_id or (i.alat_id is null and i.cabang_id = f.cabang_id and coalesce(a.aktif, true)))`;

/** With `offset 0`, `sejak` is worked out once for each open failure, and for no closed one. */
const failures = (which: string): string =>
  `(select * from lab_qc_gagal where ${which} offset 0) f left join lab_alat a on a.id = f.alat_id`;

export const qcHold = defineHold(async (ctx, items) => {
  const held = await sql<Pick<Failure, "id" | "alat" | "level" | "aturan">>(
    ctx.db,
    `select i.id, a.nama as alat, f.level, f.aturan
       from ${failures("tes_id = any(array(select tes_id from lab_item where id = any(:ids)))")}
       join lab_item i on ${CASTS_DOUBT} where i.id = any(:ids)`,
    { ids: items.map(({ id }) => id) },
  );
  return new Map(
    held.map(({ id, alat, level, aturan }) => [
      id,
      `Kontrol level ${level} ${alat ?? "manual"} ditolak (${aturan.join(", ")})`,
    ]),
  );
});

export function listFailures(ctx: Context): Promise<Failure[]> {
  return sql<Failure>(
    ctx.db,
    `select f.*, t.nama as tes, a.nama as alat, doubt.*
       from ${failures("cabang_id = ?")}
       join lab_tes t on t.id = f.tes_id
      cross join lateral (
              select count(*) filter (where i.status in ('resulted', 'validated', 'verified')) as ditahan,
                     coalesce(json_agg(json_build_object('kunjungan_id', i.kunjungan_id, 'barcode', i.barcode))
                                filter (where i.status = 'released'), '[]') as terlanjur
                from lab_item_ringkas i where ${CASTS_DOUBT}) doubt
      where coalesce(a.aktif, true) or doubt.ditahan > 0
      order by f.waktu`,
    [ctx.cabang.id],
  );
}
