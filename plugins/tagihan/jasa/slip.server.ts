import { addDays, type PlainDate } from "@nadi/platform/format";
import type { Context } from "@nadi/platform/server";
import type { Knex } from "knex";
import { sumOf } from "../contract";
import { listUnpaid, payoutQuery, type Payout } from "./payout.server";

/** Nobody reads a longer slip, and printing it would hold the printer for minutes. */
const MAX_LINES = 1000;
const DAYS_SUMMED = 366;

export interface SlipLine {
  tanggal: PlainDate;
  no_rm: string | null;
  uraian: string;
  dasar: number;
  jumlah: number;
}

/** Sums fees by their description, under the last day of each. */
function summed(ctx: Context, fees: Knex.QueryBuilder): Promise<SlipLine[]> {
  return fees
    .groupByRaw("jasa.uraian, jasa.jumlah < 0")
    .orderBy(["uraian", "jumlah"])
    .select<SlipLine[]>(
      ctx.db.raw(`max(tanggal) as tanggal, null as no_rm, uraian || ' × ' || count(*) as uraian,
        sum(dasar)::bigint as dasar, sum(jumlah)::bigint as jumlah`),
    );
}

/**
 * What was earned by `sampai` and not paid before: for a payout, as things stood when it was made. Too many
 * fees are summed, and those of over a year ago are then one line, which is counted back from the total.
 */
export async function linesOf(
  ctx: Context,
  karyawan_id: string,
  sampai: PlainDate,
  payout?: Payout,
): Promise<SlipLine[]> {
  const earlier = payoutQuery(ctx).where({ karyawan_id, alasan_batal: null }).orderBy("id", "desc").limit(1);
  const [previous] = await (payout ? earlier.where("id", "<", payout.id) : earlier);
  const fees = ctx.db("jasa").where({ karyawan_id, cabang_id: ctx.cabang.id }).where("tanggal", "<=", sampai);
  if (previous) fees.whereRaw("(tanggal > ? or id > ?)", [previous.sampai, previous.id]);
  if (payout) fees.where("id", "<", payout.id);
  const lines = await fees
    .clone()
    .orderBy("id")
    .limit(MAX_LINES + 1)
    .select<SlipLine[]>(
      ctx.db.raw(
        "tanggal, (select no_rm from kunjungan_ringkas where id = jasa.kunjungan_id), uraian, dasar, jumlah",
      ),
    );
  if (lines.length <= MAX_LINES) return lines;

  const total = payout ?? (await listUnpaid(ctx, sampai)).find(({ id }) => id === karyawan_id);
  if (!total) return summed(ctx, fees);
  const tanggal = addDays(sampai, -DAYS_SUMMED);
  const recent = await summed(ctx, fees.where("tanggal", ">", tanggal));
  const dasar = total.dasar - sumOf(recent, (line) => line.dasar);
  const jumlah = total.jumlah - sumOf(recent, (line) => line.jumlah);
  if (dasar === 0 && jumlah === 0) return recent;
  return [{ tanggal, no_rm: null, uraian: "Jasa sampai tanggal ini", dasar, jumlah }, ...recent];
}
