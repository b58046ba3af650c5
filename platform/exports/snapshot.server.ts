import type { Knex } from "knex";
import { appDatabaseUrl } from "../db/app-role.server";
import { connect, sql } from "../db/connect.server";
import { giveWay } from "../jobs/give-way.server";
import { runtime } from "../server/runtime.server";
import type { Actor } from "../tenancy/actor.server";
import type { Context } from "../tenancy/context.server";
import { actOn, type Work } from "../tenancy/transact.server";
import type { DataRow } from "./columns";

/** Few enough that writing them holds a request up by milliseconds only. */
const BATCH_ROWS = 200;

/**
 * A long read. It has a connection of its own, so it takes none from the requests' pool, and it sees one
 * moment throughout, so rows and totals agree however long it runs.
 */
export async function inSnapshot<Result>(actor: Actor, work: Work<Result>): Promise<Result> {
  const { env, secret } = runtime();
  const own = connect(appDatabaseUrl(env, secret), 1);
  try {
    const { result } = await own.transaction((db) => actOn(db, actor, work), {
      isolationLevel: "repeatable read",
      readOnly: true,
    });
    return result;
  } finally {
    await own.destroy();
  }
}

/** A query's rows through a cursor: one batch is in memory at a time. */
export async function* batchesOf(ctx: Context, query: Knex.QueryBuilder): AsyncGenerator<DataRow[]> {
  // Otherwise a cursor is planned as if only its first tenth were read.
  await ctx.db.raw("set local cursor_tuple_fraction = 1");
  await ctx.db.raw("declare batches no scroll cursor for ?", [query]);
  for (;;) {
    const rows = await sql<DataRow>(ctx.db, `fetch ${BATCH_ROWS} from batches`);
    if (rows.length === 0) break;
    const started = performance.now();
    yield rows;
    await giveWay(performance.now() - started);
  }
  await ctx.db.raw("close batches");
}
