import { addDays } from "@nadi/platform/format";
import { date, optional } from "@nadi/platform/schema";
import { orNotFound, periodOf, type Context } from "@nadi/platform/server";
import * as v from "valibot";
import type { Kontrol, QcRun, Target } from "./schema";

export const ChartQuery = v.object({ tgl_awal: optional(date()), tgl_akhir: optional(date()) });

export interface QcChart {
  target: Target & Pick<Kontrol, "nomor_lot" | "level" | "alat"> & { kontrol: string };
  period: { from: string; to: string };
  /** Oldest first, with the voided ones. */
  runs: QcRun[];
}

const DEFAULT_DAYS = 31;
const MOST_DAYS = 3660;
const MOST_RUNS = 1000;

export async function readChart(
  ctx: Context,
  targetId: string,
  days: v.InferOutput<typeof ChartQuery>,
): Promise<QcChart> {
  const target = await orNotFound(
    ctx
      .db("lab_kontrol_target as g")
      .join("lab_kontrol as k", "k.id", "g.kontrol_id")
      .join("lab_tes as t", "t.id", "g.tes_id")
      .leftJoin("lab_alat as a", "a.id", "k.alat_id")
      .where({ "g.id": targetId, "k.cabang_id": ctx.cabang.id })
      .select<QcChart["target"][]>([
        ...["g.id", "g.tes_id", "g.mean", "g.sd", "t.nama", "t.satuan"],
        ...["k.nama as kontrol", "k.nomor_lot", "k.level", "a.nama as alat"],
      ]),
  );
  const tgl_awal = days.tgl_awal ?? addDays(days.tgl_akhir ?? ctx.today(), 1 - DEFAULT_DAYS);
  const { from, to, start, end } = periodOf(ctx, { ...days, tgl_awal }, MOST_DAYS);
  const newest = await ctx
    .db("lab_qc")
    .where({ target_id: targetId })
    .where("waktu", ">=", start)
    .where("waktu", "<", end)
    .orderByRaw("waktu desc, id desc")
    .limit(MOST_RUNS)
    .select<QcRun[]>("*");
  return { target, period: { from, to }, runs: newest.toReversed() };
}
