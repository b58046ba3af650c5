import { Redis } from "ioredis";
import { keyedHash } from "../secrets/crypto.server";
import { onShutdown, runtime } from "./runtime.server";

/** Past this, a Redis that hangs counts as down. */
const PATIENCE_MS = 500;
const PING_MS = 2000;

/** A name in Redis that tells nothing of what it stands for, and that another installation never shares. */
export function redisName(name: string): string {
  return `nadi:${keyedHash("redis", name)}`;
}

/** A connection that refuses commands at once while Redis is down, and never stops trying to come back. */
export function connectRedis(url: string): Redis {
  const { log } = runtime();
  const redis = new Redis(url, {
    enableOfflineQueue: false,
    autoResendUnfulfilledCommands: false,
    autoResubscribe: false,
    maxRetriesPerRequest: 0,
    commandTimeout: PATIENCE_MS,
    socketTimeout: PING_MS,
    retryStrategy: (tries) => Math.min(tries * 100, 2000),
  });
  let isKnownDown = false;
  redis.on("ready", () => {
    if (isKnownDown) log.warn("Redis answers again.");
    isKnownDown = false;
  });
  redis.on("error", (error: Error) => {
    if (!isKnownDown) log.warn(`Redis is unreachable (${error.message}); work goes on without it.`);
    isKnownDown = true;
  });
  // An idle connection would not notice a line that died without closing.
  const timer = setInterval(() => void redis.ping().catch(() => undefined), PING_MS);
  onShutdown(() => {
    clearInterval(timer);
    return Promise.resolve(redis.disconnect());
  });
  return redis;
}
