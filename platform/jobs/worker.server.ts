import { EventEmitter } from "node:events";
import { Logger, parseCronItems, run, type CronItem, type Task, type WorkerEvents } from "graphile-worker";
import { onShutdown, runtime } from "../server/runtime.server";
import { jobs } from "./job.server";
import { pluginOfJob } from "./queue.server";
import { runJob } from "./run-job.server";
import { startUpkeep } from "./upkeep.server";

const DAY_MS = 86_400_000;

const runQueuedJob: Task = (payload) => {
  const { klinikId, jobId } = payload as { klinikId: string; jobId: string };
  return runJob(klinikId, jobId);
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
  const { env, log } = runtime();
  const schedules = jobs.all().flatMap(({ item: { name, cron } }) => (cron ? [scheduleOf(name, cron)] : []));
  const events = new EventEmitter() as WorkerEvents;
  let poolId: string | undefined;
  events.on("pool:create", ({ workerPool }) => (poolId = workerPool.id));
  startUpkeep(() => poolId);
  const runner = await run({
    connectionString: env.DATABASE_URL,
    concurrency: 4,
    events,
    noHandleSignals: true,
    logger: new Logger(
      () => (level, message) => (["error", "warning"].includes(level) ? log.warn(message) : undefined),
    ),
    taskList: { job: runQueuedJob, schedule: queueForEachKlinik },
    parsedCronItems: parseCronItems(schedules),
  });
  onShutdown(() => runner.stop());
}
