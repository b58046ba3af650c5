import type pg from "pg";
import { appDatabaseUrl } from "../db/app-role.server";
import { connect } from "../db/connect.server";
import { runtime } from "../server/runtime.server";

type Send = (query: string | pg.QueryConfig, ...rest: unknown[]) => unknown;

/** PostgreSQL plans a named statement once. One without values may hold several, which cannot be named. */
function nameStatements(client: { query: Send }, done: (error: null, client: unknown) => void): void {
  const send = client.query.bind(client);
  const names = new Map<string, string>();
  client.query = (query, ...rest) => {
    if (typeof query === "string" || !query.values?.length) return send(query, ...rest);
    if (!names.has(query.text)) names.set(query.text, `kept${names.size}`);
    return send({ ...query, name: names.get(query.text) }, ...rest);
  };
  done(null, client);
}

/**
 * The samples repeat a thousand statements a hundred times, and planning is most of their cost.
 * Requests keep no plans: one made for a small clinic would be used for a large one.
 */
export async function withKeptPlans(work: () => Promise<unknown>): Promise<void> {
  const current = runtime();
  const usual = current.db;
  const own = connect(appDatabaseUrl(current.env, current.secret), 4, { afterCreate: nameStatements });
  current.db = own;
  try {
    await work();
  } finally {
    current.db = usual;
    await own.destroy();
  }
}
