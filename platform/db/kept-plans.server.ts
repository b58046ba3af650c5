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
const SLOW_TIMES_USUAL = 30;
const WAITS_AVERAGED = 200;
const WAITS_AFTER_SLOW = 30;
/** A new connection drops the plans that were made for less data. */
const LIFETIME_MS = 20 * 60_000;
const ONE_STATEMENT = /^\s*\(?(select|with|insert|update|delete)\b[^;]*$/i;
const END_OF_TRANSACTION = /^(commit|rollback);?$/i;

/** Goes up when another process's migration has changed the columns that a kept statement gives. */
let schemaChanges = 0;

/**
 * Judges each wait against a moving average of those before it. On a busy server every answer is late, and
 * planning them all afresh would make it busier still.
 */
export function slownessJudge(): (ms: number) => boolean {
  let usualMs = 0;
  return (ms) => {
    const limit = Math.max(SLOW_MS, SLOW_TIMES_USUAL * usualMs);
    usualMs += (Math.min(ms, SLOW_MS) - usualMs) / WAITS_AVERAGED;
    return ms > limit;
  };
}

const isSlow = slownessJudge();

export function isStalePlan({ code, routine }: { code?: string; routine?: string }): boolean {
  return code === "0A000" && routine === "RevalidateCachedQuery";
}

/** One connection's statements, by clinic and text. */
class Statements {
  private readonly counted = new Map<string, Kept>();
  /** The one that was used longest ago comes first. */
  private readonly named = new Map<string, Kept>();
  private lastName = 0;
  private knownChanges = schemaChanges;

  constructor(
    private readonly client: pg.Client,
    private readonly mostPlans: number,
  ) {}

  /** Counts a use, and gives the statement if it is to be sent by its name. */
  use(owner: string, text: string): Kept | undefined {
    if (this.knownChanges !== schemaChanges) this.dropPlansBeyond(0);
    this.knownChanges = schemaChanges;
    const key = owner + text;
    const kept = this.named.get(key) ?? this.counted.get(key) ?? this.startCounting(key, text);
    if (kept.waits-- > 0) return undefined;
    kept.name ??= `kept${++this.lastName}`;
    if (!this.named.delete(key)) this.counted.delete(key);
    this.named.set(key, kept);
    this.dropPlansBeyond(this.mostPlans);
    return kept;
  }

  private startCounting(key: string, text: string): Kept {
    if (this.counted.size >= MOST_COUNTED) this.counted.clear();
    const kept = { waits: ONE_STATEMENT.test(text) ? WAITS_AT_FIRST : Infinity };
    this.counted.set(key, kept);
    return kept;
  }

  /** Unlike `deallocate`, the protocol's own message cannot fail, and needs no answer. */
  private dropPlansBeyond(count: number): void {
    const connection = this.client.connection as pg.Connection & { parsedStatements: object };
    for (const [key, { name = "" }] of this.named) {
      if (this.named.size <= count) return;
      this.named.delete(key);
      connection.close({ type: "S", name }, true);
      Reflect.deleteProperty(connection.parsedStatements, name);
    }
  }
}

function nameStatements(client: pg.Client, mostPlans: number): Send {
  const statements = new Statements(client, mostPlans);
  let owner = "";
  return (statement, done) => {
    const send = (pg.Client.prototype.query as Send).bind(client);
    if (typeof statement === "string" || !done) return send(statement, done);
    owner = END_OF_TRANSACTION.test(statement.text) ? "" : (statement.plansOf ?? owner);
    const kept = statements.use(owner, statement.text);
    if (!kept) return send(statement, done);
    const started = performance.now();
    return send({ ...statement, name: kept.name }, (error, result) => {
      if (isSlow(performance.now() - started)) kept.waits = WAITS_AFTER_SLOW;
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
