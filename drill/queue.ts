import type pg from "pg";
import { until } from "./wait";

/** Runs a schedule now, for every clinic. */
export async function queueSchedule(db: pg.Pool, name: string): Promise<void> {
  await db.query("select graphile_worker.add_job('schedule', $1)", [{ name }]);
}

export const queueSealing = (db: pg.Pool): Promise<void> => queueSchedule(db, "platform.sealAudit");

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
