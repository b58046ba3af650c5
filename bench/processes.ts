import { fork, type ChildProcess } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { root } from "../scripts/layout.js";
import { freePort } from "../scripts/testing/launch.js";
import type { Statement } from "./measure/baseline.js";

export interface Usage {
  cpuMs: number;
  rssMb: number;
  /** The most since it started. */
  peakMb: number;
}

const START_LIMIT_MS = 600_000;

/** A server in a process of its own, with the probe inside. */
export class Measured {
  private constructor(
    readonly url: string,
    private readonly child: ChildProcess,
  ) {}

  static async start(file: string, args: string[], env: Record<string, string>): Promise<Measured> {
    const PORT = String(await freePort());
    const child = fork(join(root, file), args, {
      env: { ...process.env, DATABASE_URL: undefined, REDIS_URL: undefined, S3_URL: undefined, PORT, ...env },
      execArgv: ["--import", pathToFileURL(join(root, "bench/probe.js")).href],
      serialization: "advanced",
      stdio: ["ignore", "ignore", "inherit", "ipc"],
    });
    const server = new Measured(`http://127.0.0.1:${PORT}`, child);
    const deadline = Date.now() + START_LIMIT_MS;
    while (child.exitCode === null && Date.now() < deadline) {
      if ((await fetch(`${server.url}/healthz`).catch(() => undefined))?.ok) return server;
      await sleep(200);
    }
    await server.stop();
    throw new Error(`${file} did not start.`);
  }

  private async ask<Answer>(question: string): Promise<Answer> {
    this.child.send(question);
    const [{ answer }] = (await once(this.child, "message")) as [{ answer: Answer }];
    return answer;
  }

  usage(): Promise<Usage> {
    return this.ask("usage");
  }

  /** The statements that one request runs. Its transaction is rolled back. */
  async record(request: () => Promise<unknown>): Promise<Statement[]> {
    await this.ask("record");
    await request();
    return this.ask("statements");
  }

  async stop(): Promise<void> {
    if (this.child.exitCode !== null || this.child.signalCode !== null) return;
    this.child.kill("SIGTERM");
    await once(this.child, "exit");
  }
}
