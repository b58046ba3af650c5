/** What several Nadi processes stand on: PostgreSQL behind PgBouncer, Redis and a bucket, all on loopback. */
import { spawn } from "node:child_process";
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { chmodSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { connect } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect } from "@playwright/test";
import pg from "pg";
import { openBucket } from "../../platform/testing/s3";
import { clusterUser } from "../../scripts/cluster-user.js";
import { startCluster } from "../../scripts/cluster.js";
import { ensureTestServer } from "../../scripts/install.js";
import { freePort } from "../../scripts/testing/launch.js";

async function answers(port) {
  const socket = connect(port, "127.0.0.1");
  return once(socket, "connect")
    .then(
      () => true,
      () => false,
    )
    .finally(() => socket.destroy());
}

/** Gives the function that kills it. */
async function startServer(program, args, port, user = {}) {
  const child = spawn(await ensureTestServer(program), args, { ...user, cwd: "/", stdio: "ignore" });
  const exited = once(child, "exit");
  await expect.poll(() => answers(port), `${program} starts`).toBe(true);
  return async () => {
    child.kill("SIGKILL");
    await exited;
  };
}

async function startPooler(folder, databaseUrl) {
  const port = await freePort();
  const file = join(folder, "pgbouncer.ini");
  const host = new URL(databaseUrl).searchParams.get("host");
  const settings = [
    "[databases]",
    `nadi = host=${host} user=nadi_web`,
    "[pgbouncer]",
    "listen_addr = 127.0.0.1",
    `listen_port = ${port}`,
    "unix_socket_dir =",
    "auth_type = any",
    "pool_mode = transaction",
    // Few connections, so that every process shares each of them.
    "default_pool_size = 3",
  ];
  writeFileSync(file, settings.join("\n"), { mode: 0o644 });
  const stop = await startServer("pgbouncer", [file], port, clusterUser());
  return { url: `postgresql://nadi_web@127.0.0.1:${port}/nadi`, stop };
}

export async function startSharedServers() {
  const folder = mkdtempSync(join(tmpdir(), "nadi-servers-"));
  chmodSync(folder, 0o711);
  const redisPort = await freePort();
  const startRedis = () =>
    startServer(
      "redis-server",
      ["--bind", "127.0.0.1", "--port", String(redisPort), "--save", ""],
      redisPort,
    );
  const [cluster, bucket] = await Promise.all([
    startCluster({ directory: join(folder, "postgres"), durable: false }),
    openBucket(),
  ]);
  const owner = new pg.Client(cluster.url);
  await owner.connect();
  await owner.query("create role nadi_app nologin; create role nadi_web login in role nadi_app");
  const pooler = await startPooler(folder, cluster.url);
  let killRedis = await startRedis();
  return {
    folder,
    owner,
    bucket,
    settings: {
      DATABASE_URL: cluster.url,
      APP_DATABASE_URL: pooler.url,
      REDIS_URL: `redis://127.0.0.1:${redisPort}`,
      APP_SECRET: randomBytes(32).toString("hex"),
      ...bucket.settings,
      BACKUP_S3_URL: bucket.settings.S3_URL,
    },
    killRedis: () => killRedis(),
    async restartRedis() {
      killRedis = await startRedis();
    },
    async stop() {
      await Promise.all([owner.end(), killRedis(), pooler.stop(), bucket.stop()]);
      await cluster.stop();
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
