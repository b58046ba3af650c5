import type { Knex } from "knex";
import { pino, type Logger } from "pino";
import * as v from "valibot";
import { Environment } from "../../config/environment";
import { appDatabaseUrl } from "../db/app-role.server";
import { connect } from "../db/connect.server";
import { keepingPlans } from "../db/kept-plans.server";
import { StartupError } from "../errors/startup-error";
import { loadSecret } from "../secrets/secret-file.server";
import { connectRedis } from "./redis.server";
import { runtime, setRuntime } from "./runtime.server";

export type RawEnvironment = Record<string, string | undefined>;

const CONNECTIONS = 12;

function parseEnvironment(raw: RawEnvironment): Environment {
  const result = v.safeParse(
    Environment,
    Object.fromEntries(Object.entries(raw).filter(([, value]) => value)),
  );
  if (result.success) return result.output;
  const [issue] = result.issues;
  const fault = issue.input === undefined ? "is missing" : issue.message;
  throw new StartupError(`The setting ${v.getDotPath(issue)} ${fault}.`);
}

/** Knex prints a stack as plain text for each connection that fails. */
function keepLogJson(db: Knex, log: Logger): void {
  const { logger } = db.client as Knex.Client;
  logger.warn = logger.error = (message: unknown) => log.warn(String(message).split("\n")[0]);
}

export function openRuntime(raw: RawEnvironment, { isDemo = false } = {}): void {
  const env = parseEnvironment(raw);
  // A mailed link must not take its host from a request, which anyone can forge.
  if (env.SMTP_URL && !env.APP_URL) throw new StartupError("The setting SMTP_URL needs APP_URL as well.");
  const bucket = (["S3_URL", "BACKUP_S3_URL"] as const).find((name) => env[name]);
  if (bucket && !(env.S3_ACCESS_KEY_ID && env.S3_SECRET_ACCESS_KEY))
    throw new StartupError(`The setting ${bucket} needs S3_ACCESS_KEY_ID and S3_SECRET_ACCESS_KEY as well.`);
  const secret = env.APP_SECRET ?? loadSecret(env.DATA_DIR);
  const db = connect(appDatabaseUrl(env, secret), CONNECTIONS, keepingPlans());
  const log = pino({ level: env.LOG_LEVEL });
  keepLogJson(db, log);
  setRuntime({ env, isDemo, secret, db, log, closers: [() => db.destroy()] });
  if (env.REDIS_URL) runtime().redis = connectRedis(env.REDIS_URL);
}
