import { countDueDoses } from "@nadi/farmasi/contract.server";
import { whereMatches } from "@nadi/kunjungan/contract.server";
import { id, optional, text } from "@nadi/platform/schema";
import type { Context } from "@nadi/platform/server";
import { countUnverifiedCppt, observasiStatuses } from "@nadi/rekam-medis/contract.server";
import * as v from "valibot";
import { listDiet } from "../diet/diet.server";
import type { Operan } from "../operan/schema";
import { loadLabours } from "../partus/partus.server";
import { labourWarnings } from "../partus/rules";
import { stayQuery } from "../rawat/query.server";
import type { Care, WardRow } from "./row";

export const WardQuery = v.object({ bangsal: optional(id()), dokter: optional(id()), q: optional(text()) });
export type WardQuery = v.InferOutput<typeof WardQuery>;

async function careOf(ctx: Context, ids: string[]): Promise<Map<string, Care>> {
  const observasi = await observasiStatuses(ctx, ids);
  const unverified = await countUnverifiedCppt(ctx, ids);
  const doses = ctx.hasPlugin("farmasi") ? await countDueDoses(ctx, ids) : null;
  const diet = await listDiet(ctx, ids);
  const operan = await ctx
    .db("operan")
    .whereIn("kunjungan_id", ids)
    .whereNull("alasan_batal")
    .distinctOn("kunjungan_id")
    .orderByRaw("kunjungan_id, created_at desc, id desc")
    .select<Pick<Operan, "kunjungan_id" | "diterima_at">[]>("kunjungan_id", "diterima_at");
  const labourOf = await loadLabours(ctx, ids);
  return new Map(
    ids.map((each) => [
      each,
      {
        observasi: observasi.get(each) ?? null,
        diet: diet.find(({ kunjungan_id }) => kunjungan_id === each) ?? null,
        operan: operan.find(({ kunjungan_id }) => kunjungan_id === each) ?? null,
        doses: doses?.get(each) ?? { due: 0, late: 0 },
        unverified: unverified.get(each)?.jumlah ?? 0,
        labourWarnings: labourOf(each).partus ? labourWarnings(labourOf(each)) : [],
      },
    ]),
  );
}

/** This branch's inpatients in the order of their beds, a baby after its mother. The reason for the stay is left to the chart. */
export async function listInpatients(ctx: Context, { bangsal, dokter, q }: WardQuery): Promise<WardRow[]> {
  const query = stayQuery(ctx)
    .where({ cabang_id: ctx.cabang.id, status: "admitted" })
    .where({ ...(bangsal && { bangsal_id: bangsal }), ...(dokter && { dokter_id: dokter }) })
    .orderByRaw("bangsal_nama, length(kamar_nama), kamar_nama, length(bed_nama), bed_nama, masuk_at");
  whereMatches(query, q);
  const stays = await query;
  const care = ctx.can("rawat-inap.chart")
    ? await careOf(
        ctx,
        stays.map((stay) => stay.id),
      )
    : null;
  return stays.map((stay) => ({ ...stay, indikasi: "", care: care?.get(stay.id) ?? null }));
}
