import type { Knex } from "knex";
import { connect, sql, sqlOne } from "../db/connect.server";
import { metrics } from "../server/metrics.server";
import { onShutdown, runtime } from "../server/runtime.server";

const ROUND_MS = 5000;
/** After the database restarts, every worker is missing until its own next round. */
const ROUNDS_MISSING = 3;

/**
 * A worker shows that it lives by a connection with its name, which it uses every round. An idle one counts
 * itself as missing if it holds a job: the database died between granting that job and saying so.
 */
async function missingWorkers(db: Knex, ownId: string, isIdle: boolean): Promise<string[]> {
  await db.raw("select set_config('application_name', ?, false)", [ownId]);
  const rows = await sql<{ locked_by: string }>(
    db,
    `select distinct locked_by from graphile_worker.jobs
      where locked_by is not null and (locked_by = ? and ? or not exists (
        select from pg_stat_activity where application_name = locked_by and state_change > now() - interval '2 minutes'))`,
    [ownId, isIdle],
  );
  return rows.map(({ locked_by }) => locked_by);
}

/** Gives one round of upkeep. The queue itself would hold a killed worker's jobs for four hours. */
export function releaserOfJobs(db: Knex, ownId: string, isIdle = (): boolean => false): () => Promise<void> {
  let missing = new Map<string, number>();
  return async () => {
    const before = missing;
    // A round that fails starts the count again.
    missing = new Map();
    missing = new Map(
      (await missingWorkers(db, ownId, isIdle())).map((id) => [id, (before.get(id) ?? 0) + 1]),
    );
    const dead = [...missing].flatMap(([id, rounds]) => (rounds >= ROUNDS_MISSING ? [id] : []));
    if (dead.length > 0) await db.raw("select graphile_worker.force_unlock_workers(?)", [dead]);
  };
}

async function measureQueue(db: Knex): Promise<void> {
  const due = await sqlOne<Record<string, number>>(
    db,
    `select count(*) as jobs, coalesce(extract(epoch from now() - min(run_at)), 0)::float8 as oldest_seconds
       from graphile_worker.jobs where run_at <= now() and locked_by is null and attempts < max_attempts`,
  );
  for (const [measure, value] of Object.entries(due)) metrics().queue.set({ measure }, value);
}

/** `ownId` gives the name under which this process locks jobs, once it has one. */
export function startUpkeep(ownId: () => string | undefined, isIdle: () => boolean): void {
  const { env, log } = runtime();
  const db = connect(env.DATABASE_URL, 1);
  let releaser: { id: string; release: () => Promise<void> } | undefined;
  async function round(): Promise<void> {
    const id = ownId();
    if (!id) return;
    if (releaser?.id !== id) releaser = { id, release: releaserOfJobs(db, id, isIdle) };
    await releaser.release();
    if (env.METRICS_TOKEN) await measureQueue(db);
  }
  const timer = setInterval(
    () => void round().catch((error: Error) => log.warn(`The job queue is unreachable: ${error.message}`)),
    ROUND_MS,
  );
  onShutdown(() => {
    clearInterval(timer);
    return db.destroy();
  });
}
