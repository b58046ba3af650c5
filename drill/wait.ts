import { setTimeout as sleep } from "node:timers/promises";

/** Generous, because it only tells "never" from "slowly". */
export const PATIENCE_MS = 240_000;

/** Asks until the answer is truthy, and gives it. A failure counts as "not yet". */
export async function until<Answer>(
  what: string,
  ask: () => Answer | Promise<Answer>,
): Promise<NonNullable<Answer>> {
  const deadline = Date.now() + PATIENCE_MS;
  let cause: unknown;
  while (Date.now() < deadline) {
    try {
      const answer = await ask();
      if (answer) return answer;
    } catch (error) {
      cause = error;
    }
    await sleep(100);
  }
  throw new Error(`Waited in vain until ${what}.`, { cause });
}
