import { parseCronItems, type CronItem, type Task } from "graphile-worker";
import { runDelivery } from "../outbox/deliver.server";
import { jobs } from "./job.server";
import { startPool } from "./pool.server";
import { pluginOfJob } from "./queue.server";
import { runJob } from "./run-job.server";

const DAY_MS = 86_400_000;
const DELIVERIES_AT_ONCE = 16;

const runQueuedJob: Task = (payload) => {
  const { klinikId, jobId } = payload as { klinikId: string; jobId: string };
  return runJob(klinikId, jobId);
};

const runQueuedDelivery: Task = (payload) => {
  const { klinikId, cabangId, id } = payload as { klinikId: string; cabangId: string; id: string };
  return runDelivery(klinikId, cabangId, id);
};

/** Runs on the worker's own connection, the only one that sees every clinic. */
const queueForEachKlinik: Task = async (payload, helpers) => {
  const { name } = payload as { name: string };
  await helpers.query(
    `with added as (
       insert into job (klinik_id, name, plugin, scheduled)
       select id, $1, $2, true from klinik where status = 'active' and ($2 = 'platform' or $2 = any(plugins))
       returning klinik_id, id)
     select graphile_worker.add_job('job', json_build_object('klinikId', klinik_id, 'jobId', id), priority => 1)
       from added`,
    [name, pluginOfJob(name)],
  );
};

/** A daily job that fell while every worker was off runs at the next start, as many clinics switch off at night. */
function scheduleOf(name: string, cron: string): CronItem {
  const options = { backfillPeriod: /^\d+ \d+ /.test(cron) ? DAY_MS : 0 };
  return { task: "schedule", match: cron, identifier: name, payload: { name }, options };
}

export async function startWorker(): Promise<void> {
  const schedules = jobs.all().flatMap(({ item: { name, cron } }) => (cron ? [scheduleOf(name, cron)] : []));
  await startPool({
    concurrency: 4,
    taskList: { job: runQueuedJob, schedule: queueForEachKlinik },
    parsedCronItems: parseCronItems(schedules),
  });
  // Deliveries mostly wait, so many run at once, and an outage leaves the other jobs their workers.
  await startPool(
    { taskList: { delivery: runQueuedDelivery }, parsedCronItems: [] },
    { concurrentJobs: DELIVERIES_AT_ONCE, maxPoolSize: 3, pollInterval: 5000 },
  );
}
