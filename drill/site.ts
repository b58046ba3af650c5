import { randomBytes } from "node:crypto";
import { mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import pg from "pg";
import { runningClusterUrl } from "../scripts/cluster.js";
import { clusterIn } from "../scripts/data-folder.js";
import { ensureTestServer } from "../scripts/install.js";
import { freePort } from "../scripts/testing/launch.js";
import { environmentWith, NADI } from "./nadi";
import { Service } from "./service";
import { openSmallDisk, type SmallDisk } from "./small-disk";
import { until } from "./wait";

export type Server = Service & { url: string };

/** The demo with its private PostgreSQL, a second process that only runs jobs, and Redis between them. */
export interface Site {
  settings: { DATA_DIR: string; APP_SECRET: string };
  web: Server;
  worker: Server;
  redis: Service;
  disk: SmallDisk;
  db: pg.Pool;
}

const METRICS_TOKEN = randomBytes(16).toString("hex");

/** The sum of a metric's series. */
export async function metric({ url }: Server, name: string): Promise<number> {
  const reply = await fetch(`${url}/metrics`, { headers: { authorization: `Bearer ${METRICS_TOKEN}` } });
  const lines = (await reply.text()).split("\n").filter((line) => line.startsWith(name));
  return lines.reduce((sum, line) => sum + Number(line.split(" ").at(-1)), 0);
}

/** It answers, and so do its database and its Redis. */
export async function untilWell(server: Server): Promise<void> {
  const isWell = async (): Promise<boolean> =>
    (await fetch(`${server.url}/healthz`)).ok && (await metric(server, "nadi_redis_up")) === 1;
  await until(`${server.url} is well`, isWell);
}

export function postmasterOf({ settings }: Site): number {
  return parseInt(readFileSync(join(clusterIn(settings.DATA_DIR), "data/postmaster.pid"), "utf8"));
}

interface Grounds {
  folder: string;
  logs: string;
  atEnd: (close: () => unknown) => void;
  fail: (error: Error) => void;
}

export async function openSite({ folder, logs, atEnd, fail }: Grounds): Promise<Site> {
  const settings = { DATA_DIR: join(folder, "data"), APP_SECRET: randomBytes(32).toString("hex") };
  // A killed process leaves its temporary files behind.
  const TMPDIR = join(folder, "tmp");
  for (const each of [settings.DATA_DIR, TMPDIR]) mkdirSync(each);
  const disk = await openSmallDisk(join(folder, "disk"), join(settings.DATA_DIR, "files"));
  atEnd(() => disk.close());

  function serve(name: string, command: string[], own = {}): Service {
    const service = new Service(
      command,
      environmentWith({ ...settings, TMPDIR, ...own }),
      join(logs, `${name}.log`),
      () => fail(new Error(`The ${name} process ended by itself.`)),
    );
    atEnd(() => service.stop());
    return service;
  }
  const redisPort = String(await freePort());
  const redisFlags = ["--bind", "127.0.0.1", "--port", redisPort, "--save", ""];
  const redis = serve("redis", [await ensureTestServer("redis-server"), ...redisFlags]);

  async function serveNadi(name: string, args: string[], own: object): Promise<Server> {
    const PORT = String(await freePort());
    const shared = { PORT, METRICS_TOKEN, REDIS_URL: `redis://127.0.0.1:${redisPort}` };
    const server = Object.assign(serve(name, [...NADI, ...args], { ...shared, ...own }), {
      url: `http://127.0.0.1:${PORT}`,
    });
    await untilWell(server);
    return server;
  }
  const web = await serveNadi("web", ["demo"], { DEMO_DAYS: "0" });
  const DATABASE_URL = await runningClusterUrl(clusterIn(settings.DATA_DIR));
  const worker = await serveNadi("worker", ["start", "--role", "worker"], { DATABASE_URL, BACKUP_KEEP: "0" });

  const db = new pg.Pool({ connectionString: DATABASE_URL, idleTimeoutMillis: 100 });
  // Its connections die with the database.
  db.on("error", () => {}).on("connect", (client) => client.on("error", () => {}));
  atEnd(() => db.end());
  return { settings, web, worker, redis, disk, db };
}
