import { cpus } from "node:os";
import type { Reply } from "../clinic/desk";
import type { Measured } from "../processes";

export interface Spread {
  requests: number;
  medianMs: number;
  p95Ms: number;
}

export interface Timing extends Spread {
  /** Before any warm-up. */
  firstMs: number;
  /** With one request at a time. */
  perSecond: number;
  /** Of the Node.js process, with the jobs that it ran meanwhile. PostgreSQL's is not counted. */
  cpuMs: number;
}

const WARM_UP = 10;
const LONGEST_BLOCK_MS = 4000;

export function percentile(values: number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.max(0, Math.ceil(values.length * share) - 1)] ?? NaN;
}

export function spreadOf(ms: number[]): Spread {
  return { requests: ms.length, medianMs: percentile(ms, 0.5), p95Ms: percentile(ms, 0.95) };
}

/** The processor time that everything on the machine but the benchmark itself has used. */
export function othersCpuMs(): number {
  const own = process.cpuUsage();
  const all = cpus().reduce((sum, { times }) => sum + times.user + times.nice + times.sys, 0);
  return all - (own.user + own.system) / 1000;
}

/** Gathers blocks of one kind of request, so that two kinds can take turns and share the machine's moods. */
export class Stopwatch {
  private readonly ms: number[] = [];
  private cpuMs = 0;
  private firstMs = NaN;
  private turn = 0;

  constructor(
    private readonly server: Measured,
    private readonly request: (turn: number) => Promise<Reply>,
  ) {}

  private async repeat(times: number): Promise<number[]> {
    const ms = [];
    const deadline = performance.now() + LONGEST_BLOCK_MS;
    while (ms.length < times && performance.now() < deadline) ms.push((await this.request(this.turn++)).ms);
    return ms;
  }

  async block(times: number): Promise<this> {
    if (this.turn === 0) [this.firstMs = NaN] = await this.repeat(WARM_UP);
    const before = await this.server.usage();
    this.ms.push(...(await this.repeat(times)));
    this.cpuMs += (await this.server.usage()).cpuMs - before.cpuMs;
    return this;
  }

  result(): Timing {
    const total = this.ms.reduce((sum, ms) => sum + ms, 0);
    return {
      ...spreadOf(this.ms),
      firstMs: this.firstMs,
      perSecond: (1000 * this.ms.length) / total,
      cpuMs: this.cpuMs / this.ms.length,
    };
  }
}

/** The reply, if it says what it should. */
export function holding(expected: string, reply: Reply): Reply {
  if (!reply.text().includes(expected))
    throw new Error(`A reply lacks "${expected}": ${reply.text().slice(0, 200)}`);
  return reply;
}
