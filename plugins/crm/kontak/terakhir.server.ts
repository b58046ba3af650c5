import { wherePasienMatches } from "@nadi/pasien/contract.server";
import { addDays } from "@nadi/platform/format";
import {
  countRows,
  DEFAULT_PAGE_SIZE,
  readDocumentQuery,
  type Context,
  type DocumentList,
} from "@nadi/platform/server";
import type { Knex } from "knex";
import type { Kontak } from "./schema";
import { kontakQuery } from "./segmen.server";
import { SPANS, type Span } from "./terakhir";

/** Who stayed away for over a year is counted only this far past the page: that is most of an old clinic's patients. */
const COUNT_AHEAD = 500;

/** Visits of living patients. A merged record has none. */
function visits(ctx: Context, q: string | null): Knex.QueryBuilder {
  const rows = ctx
    .db("kunjungan as k")
    .whereRaw("k.status <> 'cancelled' and k.pasien_id not in (select id from pasien where meninggal)");
  if (q) wherePasienMatches(rows, q, "k.pasien_id");
  return rows;
}

/** The patients of a span, the longest away first. */
function absentees(ctx: Context, q: string | null, { absen_min, absen_max }: Span): Knex.QueryBuilder {
  const rows = visits(ctx, q)
    .where("tanggal", "<=", addDays(ctx.today(), -absen_min))
    .whereRaw(
      `not exists (select from kunjungan later where later.pasien_id = k.pasien_id
                      and later.tanggal > k.tanggal and later.status <> 'cancelled' offset 0)`,
    );
  if (absen_max) rows.where("tanggal", ">=", addDays(ctx.today(), -absen_max));
  return rows.distinct("tanggal", "pasien_id").orderBy(["tanggal", "pasien_id"]);
}

/** The spans that have an end, by their tab, in one pass over their visits. */
function countRecent(ctx: Context, q: string | null): Promise<Record<string, number>> {
  const spans = SPANS.filter((span) => span.absen_max !== null);
  const since = addDays(ctx.today(), -Math.max(...spans.map(({ absen_max }) => absen_max)));
  const latest = visits(ctx, q)
    .where("tanggal", ">=", since)
    .groupBy("pasien_id")
    .max({ terakhir: "tanggal" });
  const counts = spans.map(({ value, absen_min, absen_max }) =>
    ctx.db.raw("count(*) filter (where terakhir between ? and ?) as ??", [
      addDays(ctx.today(), -absen_max),
      addDays(ctx.today(), -absen_min),
      value,
    ]),
  );
  return ctx.db.from(latest.as("latest")).first<Record<string, number>>(counts);
}

/** The tab, search and page that the address asks for. */
export async function listByLastVisit(ctx: Context, address: URLSearchParams): Promise<DocumentList<Kontak>> {
  const { q, status, ...asked } = readDocumentQuery(address);
  const page = asked.page ?? 1;
  const open = SPANS.find(({ value }) => value === status) ?? SPANS[0];
  const recent = await countRecent(ctx, q);
  const tabs = [];
  for (const span of SPANS) {
    const cap = (span === open ? page : 1) * DEFAULT_PAGE_SIZE + COUNT_AHEAD;
    const count = recent[span.value] ?? (await countAtMost(absentees(ctx, q, span), cap + 1));
    const capped = span.absen_max === null && count > cap;
    tabs.push({ value: span.value, label: span.label, count: capped ? cap : count, capped });
  }
  const shown = (await absentees(ctx, q, open)
    .limit(DEFAULT_PAGE_SIZE)
    .offset((page - 1) * DEFAULT_PAGE_SIZE)) as { pasien_id: string }[];
  const data = (await kontakQuery(ctx)
    .whereIn(
      "id",
      shown.map(({ pasien_id }) => pasien_id),
    )
    .orderBy(["terakhir", "id"])) as Kontak[];
  const { count = 0, capped } = tabs.find(({ value }) => value === open.value) ?? {};
  return { data, total: count, capped, current_page: page, tab: open.value, tabs };
}

/** Keeps the order, without which PostgreSQL would find all rows before it stops at some. */
function countAtMost(rows: Knex.QueryBuilder, most: number): Promise<number> {
  return countRows(rows.client.queryBuilder().from(rows.limit(most).as("some")));
}
