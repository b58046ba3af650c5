import type { Knex } from "knex";
import { readPeriods } from "../dashboard/load.server";
import type { DashboardView, Days } from "../dashboard/view";
import { sqlOne } from "../db/connect.server";
import { inclusiveDays } from "../format";
import type { ListPage, ListQuery } from "../lists/list-query";
import { paginate } from "../lists/paginate.server";
import { optionalPlugins } from "../plugin/toggles.server";
import { periodOf } from "../reports/period.server";
import { OPERATOR_KLINIK_ID } from "../tenancy/actor.server";
import type { Context } from "../tenancy/context.server";

export interface KlinikActivity {
  id: string;
  nama: string;
  plugins: number;
  /** Entries in its audit trail. */
  changes: number;
  people: number;
  failed_jobs: number;
}

export interface ActivityTotals extends Pick<KlinikActivity, "changes" | "people" | "failed_jobs"> {
  /** Those in which somebody worked. */
  clinics: number;
}

export interface Activity extends Pick<DashboardView, "period" | "previous" | "problem"> {
  totals: ActivityTotals;
  before: ActivityTotals;
  plugins: { label: string; value: number }[];
  page: ListPage<KlinikActivity>;
}

/** A plugin is in use when the clinic has it on and the operator allows it. */
const IN_USE = "from unnest(plugins) plugin where coalesce(plugin = any(allowed_plugins), true)";

const activeClinics = (ctx: Context): Knex.QueryBuilder =>
  ctx.db("klinik").where({ status: "active" }).whereNot("id", OPERATOR_KLINIK_ID);

function activityQuery(ctx: Context, { from, to }: Days): Knex.QueryBuilder {
  const { start, end } = periodOf(ctx, { tgl_awal: from, tgl_akhir: to }, inclusiveDays(from, to));
  const rows = activeClinics(ctx)
    .joinRaw("cross join lateral klinik_activity(klinik.id, ?, ?) activity", [start, end])
    .select("id", "nama", "activity.*", ctx.db.raw(`(select count(*) ${IN_USE}) as plugins`));
  return ctx.db.from(rows.as("rows"));
}

function totalsOf(ctx: Context, days: Days): Promise<ActivityTotals> {
  const sums = ["changes", "people", "failed_jobs"].map(
    (name) => `coalesce(sum(${name}), 0)::bigint as ${name}`,
  );
  return sqlOne<ActivityTotals>(
    ctx.db,
    `select count(*) filter (where people > 0) as clinics, ${sums.join(", ")} from ? as activity`,
    [activityQuery(ctx, days)],
  );
}

async function pluginsInUse(ctx: Context): Promise<Activity["plugins"]> {
  const counts = await activeClinics(ctx)
    .joinRaw(`cross join lateral (select plugin ${IN_USE}) used`)
    .groupBy("plugin")
    .select<{ plugin: string; count: number }[]>("plugin", ctx.db.raw("count(*)"));
  return optionalPlugins()
    .map(({ id, name }) => ({ label: name, value: counts.find(({ plugin }) => plugin === id)?.count ?? 0 }))
    .sort((a, b) => b.value - a.value);
}

const SORT = { changes: "changes", nama: "nama", people: "people", failed_jobs: "failed_jobs" };

/** The busiest clinic comes first. */
export async function loadActivity(
  ctx: Context,
  query: URLSearchParams,
  list: Partial<ListQuery>,
): Promise<Activity> {
  const periods = readPeriods(ctx, query);
  const order = list.sortBy ? list : { ...list, descending: true };
  return {
    ...periods,
    totals: await totalsOf(ctx, periods.period),
    before: await totalsOf(ctx, periods.previous),
    plugins: await pluginsInUse(ctx),
    page: await paginate<KlinikActivity>(activityQuery(ctx, periods.period), order, {
      search: ["nama"],
      sort: SORT,
    }),
  };
}
