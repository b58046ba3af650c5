import { placesOf, whereMatches } from "@nadi/kunjungan/contract.server";
import { choice, optional } from "@nadi/platform/schema";
import { ListQuery, paginate, type Context, type ListPage } from "@nadi/platform/server";
import type { Knex } from "knex";
import * as v from "valibot";
import { UNACKNOWLEDGED } from "../kritis/kritis.server";
import { WORKLIST_TABS, type WorklistRow, type WorklistTab } from "./worklist";

export const WorklistQuery = v.object({ ...ListQuery.entries, status: optional(choice(WORKLIST_TABS)) });

/** These only grow, so they are listed newest first and not counted. */
const CLOSED: WorklistTab[] = ["verified", "cancelled"];

function inTab(ctx: Context, tab: WorklistTab): Knex.QueryBuilder {
  const orders = ctx.db("radiologi_order as o").where("o.cabang_id", ctx.cabang.id);
  return tab === "kritis" ? orders.whereRaw(UNACKNOWLEDGED) : orders.where("o.status", tab);
}

export async function countTabs(ctx: Context): Promise<Partial<Record<WorklistTab, number>>> {
  const counts: Partial<Record<WorklistTab, number>> = {};
  for (const tab of Object.keys(WORKLIST_TABS) as WorklistTab[]) {
    if (CLOSED.includes(tab)) continue;
    const [row] = await inTab(ctx, tab).count<{ count: string | number }[]>();
    counts[tab] = Number(row?.count);
  }
  return counts;
}

export async function listWork(
  ctx: Context,
  { status, filter, ...list }: v.InferOutput<typeof WorklistQuery>,
): Promise<ListPage<WorklistRow>> {
  const tab = status ?? "ordered";
  const rows = inTab(ctx, tab)
    .leftJoin("kunjungan_ringkas as k", "k.id", "o.kunjungan_id")
    .select("o.id", "o.kunjungan_id", "o.nama as pemeriksaan", "o.no_akses", "o.cito", "o.hamil", "o.status")
    .select(
      "o.created_at",
      "o.jadwal",
      "o.dikerjakan_at",
      "o.pengirim_nama",
      "k.nama",
      "k.no_rm",
      "k.poli_nama",
    )
    .orderByRaw(CLOSED.includes(tab) ? "o.created_at desc" : "o.cito desc, coalesce(o.jadwal, o.created_at)");
  if (filter) {
    rows.where((either) => {
      either.where((patient) => whereMatches(patient, filter)).orWhere("o.no_akses", filter.toUpperCase());
    });
  }
  const page = await paginate<WorklistRow>(rows, list, {
    sort: { no_akses: "o.no_akses" },
    tieBreaker: "o.id",
  });
  const places = await placesOf(
    ctx,
    page.data.map(({ kunjungan_id }) => kunjungan_id),
  );
  return {
    ...page,
    data: page.data.map((row) => ({ ...row, tempat: places.get(row.kunjungan_id) ?? row.poli_nama })),
  };
}
