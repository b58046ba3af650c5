import { choice, optional } from "@nadi/platform/schema";
import { ListQuery, paginate, type Context, type ListPage } from "@nadi/platform/server";
import * as v from "valibot";
import { SAMPEL_STATES, type Sampel } from "./schema";

export const SampelQuery = v.object({ ...ListQuery.entries, status: optional(choice(SAMPEL_STATES)) });

/** Open work oldest first, and finished work newest first. */
export function listSampel(
  ctx: Context,
  { status, ...list }: v.InferOutput<typeof SampelQuery>,
): Promise<ListPage<Sampel>> {
  const query = ctx.db("lab_lingkungan").where({ cabang_id: ctx.cabang.id, status: status ?? "received" });
  return paginate(
    query.select(
      "id",
      "version",
      "nomor",
      "status",
      "jenis",
      "pelanggan",
      "lokasi",
      "parameter",
      "penilaian",
      "created_at",
    ),
    { ...list, descending: status === "verified" || status === "cancelled" },
    { search: ["nomor", "pelanggan", "lokasi"], sort: { diterima: "created_at" } },
  );
}

export async function countOpenSampel(ctx: Context): Promise<Record<string, number>> {
  const open = await ctx
    .db("lab_lingkungan")
    .where({ cabang_id: ctx.cabang.id })
    .whereIn("status", ["received", "tested"])
    .pluck<string[]>("status");
  const received = open.filter((status) => status === "received").length;
  return { received, tested: open.length - received };
}
