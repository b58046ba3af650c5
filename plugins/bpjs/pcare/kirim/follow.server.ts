import { labReleased, labRetracted } from "@nadi/lis/contract";
import { pasienEdited } from "@nadi/pasien/contract";
import { addDays } from "@nadi/platform/format";
import { deliverySql, inCabang, listen, type Context } from "@nadi/platform/server";
import type { Knex } from "knex";
import { markVisitLater } from "../../kiriman/follow.server";
import { connectedSince } from "../../koneksi/koneksi.server";
import { pemetaanSaved } from "../../pemetaan/events";
import { servicesOf } from "../layanan.server";
import { tindakanMapping } from "../mappings.server";

const RECENT_DAYS = 7;

/** Patients and codes are shared by all branches. Older visits are left as they were sent. */
async function markRecent(
  ctx: Context,
  which: (visits: Knex.QueryBuilder) => Knex.QueryBuilder,
): Promise<void> {
  for (const branch of ctx.branches.map((cabang) => inCabang(ctx, cabang))) {
    if (!(await connectedSince(branch, "pcare"))) continue;
    const visits = branch
      .db("kunjungan as k")
      .whereRaw(`exists ${deliverySql("bpjs.pcare", "k")}`)
      .where("k.cabang_id", branch.cabang.id)
      .where("k.tanggal", ">=", addDays(branch.today(), -RECENT_DAYS))
      .orderBy("k.id");
    for (const id of await which(visits).pluck<string[]>("k.id")) markVisitLater(branch, id);
  }
}

async function onResults(ctx: Context, { kunjunganId }: { kunjunganId: string }): Promise<void> {
  if (await connectedSince(ctx, "pcare")) markVisitLater(ctx, kunjunganId);
}

/** What changes a visit at PCare, beyond what changes it at every service. */
export const pcareListeners = [
  listen(labReleased, onResults),
  listen(labRetracted, onResults),
  // A card that was missing or mistyped.
  listen(pasienEdited, (ctx, { pasienId }) =>
    markRecent(ctx, (visits) => visits.where("k.pasien_id", pasienId)),
  ),
  // A procedure without a code did not hold up its visit, so nothing else would send it.
  listen(pemetaanSaved, async (ctx, { jenis, ids }) => {
    if (jenis !== tindakanMapping.jenis) return;
    await markRecent(ctx, (visits) =>
      visits.whereRaw(`exists (select from (${servicesOf("k.id")}) t where t.tarif_id = any(?))`, [ids]),
    );
  }),
];
