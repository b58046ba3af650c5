import { RateLimiterMemory, RateLimiterRedis, type RateLimiterAbstract } from "rate-limiter-flexible";
import { Refusal } from "../errors/refusal";
import { processWide } from "./process-wide.server";
import { redisName } from "./redis.server";
import { runtime } from "./runtime.server";

export interface Limit {
  /** Counts one try, and tells whether it is still within the limit. */
  allows(key?: string): Promise<boolean>;
  /** Counts one try, and refuses (429) one that is past the limit. */
  spend(key?: string): Promise<void>;
  /** Refuses (429) when no try is left, and counts nothing. */
  assertOpen(key?: string): Promise<void>;
  forget(key?: string): Promise<void>;
}

function tooOften(msLeft: number): Refusal {
  return new Refusal(429, `Terlalu banyak percobaan. Coba lagi dalam ${Math.ceil(msLeft / 60_000)} menit.`);
}

function createCounts(name: string, rules: { points: number; duration: number }): RateLimiterAbstract {
  const { redis } = runtime();
  const own = new RateLimiterMemory(rules);
  if (!redis) return own;
  return new RateLimiterRedis({ ...rules, storeClient: redis, keyPrefix: name, insuranceLimiter: own });
}

/** So many tries for each key in a window. Processes share the counts through Redis, and count alone while it is down. */
export function defineLimit(name: string, { tries, minutes }: { tries: number; minutes: number }): Limit {
  const counts = (): RateLimiterAbstract =>
    processWide(`limit.${name}`, () => createCounts(name, { points: tries, duration: minutes * 60 }));
  // A key may be a NIK or a login name.
  const count = (key = ""): ReturnType<RateLimiterAbstract["penalty"]> => counts().penalty(redisName(key));
  return {
    allows: async (key) => (await count(key)).consumedPoints <= tries,
    async spend(key) {
      const { consumedPoints, msBeforeNext } = await count(key);
      if (consumedPoints > tries) throw tooOften(msBeforeNext);
    },
    async assertOpen(key = "") {
      const used = await counts().get(redisName(key));
      if (used && used.consumedPoints >= tries) throw tooOften(used.msBeforeNext);
    },
    forget: async (key = "") => void (await counts().delete(redisName(key))),
  };
}
