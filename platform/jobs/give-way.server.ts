import { setTimeout as sleep } from "node:timers/promises";
import { runtime } from "../server/runtime.server";

/** While the desks are busy, long work gets about a tenth of the process. */
const WAIT_FACTOR = 9;
const LOOK_EVERY_MS = 4;

/** For long work between its steps: waits while other work holds a connection, but not for ever. */
export async function giveWay(workedMs: number): Promise<void> {
  const { pool } = runtime().db.client as { pool: { numUsed(): number } };
  const deadline = performance.now() + WAIT_FACTOR * workedMs;
  while (pool.numUsed() > 0 && performance.now() < deadline) await sleep(LOOK_EVERY_MS);
}
