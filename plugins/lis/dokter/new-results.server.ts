import { requireUser, type Context } from "@nadi/platform/server";
import { defineNewResults, type NewResult } from "@nadi/rekam-medis/contract.server";
import { historyPath } from "../paths";

/** A line with a confidential test is not named on a list that may be open all day. */
const STANDING = `join lateral (
  select string_agg(distinct case when i.rahasia then 'Pemeriksaan rahasia' else b.nama end, ', ') as pemeriksaan,
         coalesce(bool_or(r.tanda in ('LL', 'HH', 'AA')), false) as kritis
    from lab_item_ringkas i
    join lab_rilis r on r.id = i.rilis_id
    join lab_baris b on b.id = i.baris_id
   where i.order_id = o.id having count(*) > 0) s on true`;

export async function listNewResults(ctx: Context, since: Date): Promise<NewResult[]> {
  if (!ctx.can("lis.hasil")) return [];
  const rows = await ctx
    .db("lab_order as o")
    .join("kunjungan_ringkas as k", "k.id", "o.kunjungan_id")
    .joinRaw(STANDING)
    .where({ "o.cabang_id": ctx.cabang.id, "o.pengirim_id": requireUser(ctx).id })
    .where("o.dirilis_at", ">=", since)
    .select<(Omit<NewResult, "to"> & { pasien_id: string })[]>("o.id", "k.pasien_id", "s.*", {
      waktu: "o.dirilis_at",
      pasien: "k.nama",
    });
  return rows.map(({ pasien_id, ...row }) => ({ ...row, to: historyPath(pasien_id) }));
}

export const newResults = defineNewResults(listNewResults);
