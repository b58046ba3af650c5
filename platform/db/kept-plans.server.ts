/**
 * Planning a statement often takes longer than running it, and PostgreSQL keeps the plan of one that has a
 * name. Each clinic's statements get names of their own: a plan made for a small clinic can ruin a large one.
 */
import type { Knex } from "knex";
import pg from "pg";

type Done = (error: (Error & { code?: string }) | null, result: unknown) => void;
type Statement = pg.QueryConfig & { plansOf?: string };
type Send = (this: pg.Client, statement: string | Statement, done?: Done) => unknown;

interface Kept {
  name?: string;
  /** How many more times it goes without its name. */
  waits: number;
}

/** A plan takes about 100 kB in the server, for each connection. */
const MOST_PLANS = 400;
const MOST_COUNTED = 4000;
const WAITS_AT_FIRST = 2;
/** A slow statement gains nothing from a kept plan, and may be slow because of it. */
const SLOW_MS = 50;
const WAITS_AFTER_SLOW = 30;
/** A new connection makes room for other clinics' plans, and drops those made for less data. */
const LIFETIME_MS = 20 * 60_000;
const ONE_STATEMENT = /^\s*\(?(select|with|insert|update|delete)\b[^;]*$/i;
const END_OF_TRANSACTION = /^(commit|rollback);?$/i;

/** Goes up when another process's migration has changed the columns that a kept statement gives. */
let schemaChanges = 0;

export function isStalePlan({ code, routine }: { code?: string; routine?: string }): boolean {
  return code === "0A000" && routine === "RevalidateCachedQuery";
}

function nameStatements(client: pg.Client, mostPlans: number): Send {
  const statements = new Map<string, Kept>();
  let [owner, named, knownChanges] = ["", 0, schemaChanges];

  function keptFor(text: string): Kept {
    if (knownChanges !== schemaChanges) statements.clear();
    knownChanges = schemaChanges;
    if (statements.size > mostPlans + MOST_COUNTED)
      for (const [key, { name }] of statements) if (!name) statements.delete(key);
    let kept = statements.get(owner + text);
    if (!kept) {
      kept = { waits: ONE_STATEMENT.test(text) ? WAITS_AT_FIRST : Infinity };
      statements.set(owner + text, kept);
    }
    return kept;
  }

  return (statement, done) => {
    const send = (pg.Client.prototype.query as Send).bind(client);
    if (typeof statement === "string" || !done) return send(statement, done);
    owner = END_OF_TRANSACTION.test(statement.text) ? "" : (statement.plansOf ?? owner);
    const kept = keptFor(statement.text);
    if (kept.waits-- > 0 || (!kept.name && named >= mostPlans)) return send(statement, done);
    kept.name ??= `kept${++named}`;
    const started = performance.now();
    return send({ ...statement, name: kept.name }, (error, result) => {
      if (performance.now() - started > SLOW_MS) kept.waits = WAITS_AFTER_SLOW;
      if (error && isStalePlan(error)) schemaChanges++;
      done(error, result);
    });
  };
}

/** A pooler makes up the process id that it tells, and may send each transaction to another server process. */
async function isBehindPooler(client: pg.Client): Promise<boolean> {
  const { rows } = await client.query<{ pid: number }>("select pg_backend_pid() as pid");
  return rows[0]?.pid !== (client as { processID?: number }).processID;
}

/** A pool's settings, for connections that keep the plans of what they often run. */
export function keepingPlans(mostPlans = MOST_PLANS): Knex.PoolConfig {
  return {
    maxConnectionLifetimeMillis: LIFETIME_MS,
    maxConnectionLifetimeJitterMillis: LIFETIME_MS,
    afterCreate(client: pg.Client, done: (error: unknown, client?: pg.Client) => void) {
      isBehindPooler(client).then((isPooled) => {
        done(null, isPooled ? client : Object.assign(client, { query: nameStatements(client, mostPlans) }));
      }, done);
    },
  };
}

/** Options for a statement after which the transaction uses this clinic's plans. */
export function withPlansOf(klinikId: string): Pick<Statement, "plansOf"> {
  return { plansOf: klinikId };
}
