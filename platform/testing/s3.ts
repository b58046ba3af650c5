import { spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { AwsClient } from "aws4fetch";
import { ensureTestServer } from "../../scripts/install.js";
import { freePort } from "../../scripts/testing/launch.js";

const LISTENERS = ["master", "volume", "filer", "s3"];
const START_WAIT_MS = 90_000;

export interface TestBucket {
  settings: { S3_URL: string; S3_ACCESS_KEY_ID: string; S3_SECRET_ACCESS_KEY: string };
  has(key: string): Promise<boolean>;
  stop(): Promise<void>;
}

async function portFlags(): Promise<Record<string, number>> {
  const names = LISTENERS.flatMap((part) => [`${part}.port`, `${part}.port.grpc`]);
  const ports = new Set<number>();
  while (ports.size < names.length) ports.add(await freePort());
  return Object.fromEntries([...ports].map((port, index) => [String(names[index]), port]));
}

/** A bucket on a SeaweedFS server of its own, which listens on loopback alone and checks signatures. */
export async function openBucket(): Promise<TestBucket> {
  const program = await ensureTestServer("weed");
  const folder = mkdtempSync(path.join(tmpdir(), "nadi-s3-"));
  const [accessKey, secretKey] = [randomUUID(), randomUUID()];
  const identities = [
    { name: "uji", credentials: [{ accessKey, secretKey }], actions: ["Admin", "Read", "Write"] },
  ];
  writeFileSync(path.join(folder, "s3.json"), JSON.stringify({ identities }));
  const ports = await portFlags();
  const flags = {
    ...ports,
    dir: folder,
    ip: "127.0.0.1",
    "ip.bind": "127.0.0.1",
    "master.telemetry": false,
    "master.peers": "none",
    "master.volumeSizeLimitMB": 64,
    "volume.minFreeSpace": "64MiB",
    "filer.localSocket": path.join(folder, "filer.sock"),
    s3: true,
    "s3.config": path.join(folder, "s3.json"),
    "s3.localSocket": path.join(folder, "s3.sock"),
    "s3.port.iceberg": 0,
  };
  const server = spawn(
    program,
    ["server", ...Object.entries(flags).map(([name, value]) => `-${name}=${value}`)],
    {
      cwd: folder,
      stdio: ["ignore", "ignore", "pipe"],
    },
  );
  let log = "";
  server.stderr.on("data", (text) => (log += String(text)));
  const exited = once(server, "exit");
  async function stop(): Promise<void> {
    server.kill("SIGKILL");
    await exited;
    rmSync(folder, { recursive: true, force: true });
    // It also makes sockets of its own in /tmp, named after its ports.
    for (const [flag, port] of Object.entries(ports))
      rmSync(`/tmp/seaweedfs-${flag.replace(".port", "").replace(".", "-")}-${port}.sock`, { force: true });
  }

  const url = `http://127.0.0.1:${ports["s3.port"]}/nadi`;
  const client = new AwsClient({
    accessKeyId: accessKey,
    secretAccessKey: secretKey,
    service: "s3",
    retries: 0,
  });
  const succeeds = (method: string, key = "", body?: string): Promise<boolean> =>
    client.fetch(`${url}/${key}`, { method, body }).then(
      ({ ok }) => ok,
      () => false,
    );
  // The bucket can be made before any volume is ready to hold an object.
  const isReady = async (): Promise<boolean> =>
    ((await succeeds("HEAD")) || (await succeeds("PUT"))) && succeeds("PUT", "ready", "ready");
  for (const deadline = Date.now() + START_WAIT_MS; !(await isReady()); await sleep(200)) {
    if (server.exitCode === null && Date.now() < deadline) continue;
    await stop();
    throw new Error(`SeaweedFS did not start:\n${log.slice(-2000)}`);
  }
  return {
    settings: { S3_URL: url, S3_ACCESS_KEY_ID: accessKey, S3_SECRET_ACCESS_KEY: secretKey },
    has: (key) => succeeds("HEAD", key),
    stop,
  };
}
