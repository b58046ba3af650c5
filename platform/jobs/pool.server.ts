import { EventEmitter } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import {
  Logger,
  run,
  type LogFunctionFactory,
  type Runner,
  type RunnerOptions,
  type WorkerEvents,
} from "graphile-worker";
import { onShutdown, runtime } from "../server/runtime.server";
import { startUpkeep } from "./upkeep.server";

const RESTART_MS = 1000;

/** The queue's advice to have a connection for each job does not fit deliveries, which use the app's own. */
const logProblem: ReturnType<LogFunctionFactory> = (level, message) => {
  if (["error", "warning"].includes(level) && !message.includes("maxPoolSize")) runtime().log.warn(message);
};

/**
 * Runs jobs until shutdown. The queue's runner stops for good if the database is down when a job ends, so
 * another then takes its place, and upkeep releases what the old one held.
 */
export async function startPool(
  options: RunnerOptions,
  settings?: GraphileConfig.WorkerOptions,
): Promise<void> {
  const { env, log } = runtime();
  let poolId: string | undefined;
  let busy = 0;
  let isWanted = true;

  function startRunner(): Promise<Runner> {
    const events = new EventEmitter() as WorkerEvents;
    events.on("pool:create", ({ workerPool }) => (poolId = workerPool.id));
    events.on("job:start", () => busy++).on("job:complete", () => busy--);
    return run({
      connectionString: env.DATABASE_URL,
      events,
      noHandleSignals: true,
      logger: new Logger(() => logProblem),
      // Without batches, that failure is a rejection that nobody handles, and it ends the process.
      preset: { worker: { completeJobBatchDelay: 0, failJobBatchDelay: 0, ...settings } },
      ...options,
    });
  }

  startUpkeep(
    () => poolId,
    () => busy === 0,
  );
  let runner = startRunner();
  await runner;

  async function keepRunning(): Promise<void> {
    while (isWanted) {
      await runner
        .then(({ promise }) => promise)
        .catch((error: Error) => log.warn(`The job queue is unreachable: ${error.message}`));
      await sleep(RESTART_MS, undefined, { ref: false });
      if (isWanted) runner = startRunner();
    }
  }
  void keepRunning();
  onShutdown(() => {
    isWanted = false;
    // One that has stopped already refuses to stop again.
    return runner.then((running) => running.stop()).catch(() => undefined);
  });
}
