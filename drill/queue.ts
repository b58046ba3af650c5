import type pg from "pg";
import { until } from "./wait";

/** Runs a schedule now, for every clinic. */
export async function queueSchedule(db: pg.Pool, name: string): Promise<void> {
  await db.query("select graphile_worker.add_job('schedule', $1)", [{ name }]);
}

const SEALING = "platform.sealAudit";

export const queueSealing = (db: pg.Pool): Promise<void> => queueSchedule(db, SEALING);

/** Retries count too. Deliveries do not, since they may be waiting for a simulator that died with the web process. */
export async function untilQueueIsEmpty(db: pg.Pool): Promise<void> {
  await until("every job that is due has ended", async () => {
    const { rowCount } = await db.query(
      `select from graphile_worker.jobs
        where task_identifier <> 'delivery' and (run_at <= now() or attempts > 0 or locked_by is not null)
       union all select from job where status = 'queued' and attempts > 0`,
    );
    return rowCount === 0;
  });
}

/** A clinic's job may be waiting for its turn, and so not be due yet. */
async function untilSealingHasEnded(db: pg.Pool): Promise<void> {
  await untilQueueIsEmpty(db);
  await until("no clinic is being sealed", async () => {
    const { rowCount } = await db.query(
      "select from job where name = $1 and status in ('queued', 'running')",
      [SEALING],
    );
    return rowCount === 0;
  });
}

/** Seals all that is written by now. A run that is under way may have missed some, and would keep a new one out. */
export async function sealEverything(db: pg.Pool): Promise<void> {
  await untilSealingHasEnded(db);
  await queueSealing(db);
  await untilSealingHasEnded(db);
}
