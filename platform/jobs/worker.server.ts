import type { Task } from "graphile-worker";
import { runDelivery } from "../outbox/deliver.server";
import { startPool } from "./pool.server";
import { runJob } from "./run-job.server";
import { queueForEachKlinik, schedules } from "./schedule.server";

const DELIVERIES_AT_ONCE = 16;

const runQueuedJob: Task = (payload) => {
  const { klinikId, jobId } = payload as { klinikId: string; jobId: string };
  return runJob(klinikId, jobId);
};

const runQueuedDelivery: Task = (payload) => {
  const { klinikId, cabangId, id } = payload as { klinikId: string; cabangId: string; id: string };
  return runDelivery(klinikId, cabangId, id);
};

const runSchedule: Task = (payload, { withPgClient }) =>
  withPgClient((client) => queueForEachKlinik(client, (payload as { name: string }).name));

export async function startWorker(): Promise<void> {
  await startPool({
    concurrency: 4,
    taskList: { job: runQueuedJob, schedule: runSchedule },
    parsedCronItems: schedules(),
  });
  // Deliveries mostly wait, so many run at once, and an outage leaves the other jobs their workers.
  await startPool(
    { taskList: { delivery: runQueuedDelivery }, parsedCronItems: [] },
    { concurrentJobs: DELIVERIES_AT_ONCE, maxPoolSize: 3, pollInterval: 5000 },
  );
}
