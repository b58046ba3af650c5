import { choice, optional } from "@nadi/platform/schema";
import {
  ListQuery,
  paginate,
  sqlOne,
  whereContains,
  type Context,
  type ListPage,
} from "@nadi/platform/server";
import { findRestricted, isRestricted } from "@nadi/rekam-medis/contract.server";
import * as v from "valibot";
import type { Admisi } from "../contract";
import { admisiQuery } from "./admisi.server";

export const AdmisiQuery = v.object({
  ...ListQuery.entries,
  status: optional(choice(["waiting", "admitted", "cancelled"])),
});

const masked = <Row>(row: Row): Row => ({ ...row, indikasi: "Dibatasi" });

/** The reason for a stay is part of the record, so a restricted patient's is kept off the desk's screens. */
export async function withoutRestricted<Row extends Pick<Admisi, "pasien_id" | "indikasi">>(
  ctx: Context,
  row: Row,
): Promise<Row> {
  return (await isRestricted(ctx, row.pasien_id)) ? masked(row) : row;
}

/** Those who wait come urgent first, then by the day that they are due and by how long they have waited. */
export async function listAdmisi(
  ctx: Context,
  { status, filter, ...list }: v.InferOutput<typeof AdmisiQuery>,
): Promise<ListPage<Admisi>> {
  const rows = admisiQuery(ctx).where({ "a.cabang_id": ctx.cabang.id, "a.status": status ?? "waiting" });
  if (filter) whereContains(rows, ["p.nama", "p.no_rm"], filter);
  if ((status ?? "waiting") === "waiting")
    rows.orderByRaw("a.cito desc, greatest(a.rencana, ?::date), a.created_at", [ctx.today()]);
  else rows.orderBy("a.created_at", "desc");
  const page = await paginate<Admisi>(rows, list, { sort: { nama: "p.nama" }, tieBreaker: "a.id" });
  const restricted = await findRestricted(
    ctx,
    page.data.map(({ pasien_id }) => pasien_id),
  );
  const data = page.data.map((row) => (restricted.includes(row.pasien_id) ? masked(row) : row));
  return { ...page, data };
}

export async function countWaiting(ctx: Context): Promise<number> {
  const query = "select count(*)::int from admisi where cabang_id = ? and status = 'waiting'";
  return (await sqlOne<{ count: number }>(ctx.db, query, [ctx.cabang.id])).count;
}
