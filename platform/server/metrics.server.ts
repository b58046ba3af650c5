import { createHash, timingSafeEqual } from "node:crypto";
import type { RequestHandler } from "express";
import { collectDefaultMetrics, Counter, Gauge, Histogram, Registry } from "prom-client";
import { processWide } from "./process-wide.server";
import { runtime } from "./runtime.server";

interface Metrics {
  registry: Registry;
  requests: Histogram<"method" | "route" | "status">;
  jobs: Counter<"name" | "outcome">;
  /** Workers set these; only they see the queue. */
  queue: Gauge<"measure">;
}

interface Pool {
  numUsed(): number;
  numPendingAcquires(): number;
}

function createMetrics(): Metrics {
  const registry = new Registry();
  const registers = [registry];
  const gauge = (name: string, help: string, read: () => number): Gauge =>
    new Gauge({
      name,
      help,
      registers,
      collect() {
        this.set(read());
      },
    });
  const pool = (): Pool => (runtime().db.client as { pool: Pool }).pool;
  if (runtime().env.METRICS_TOKEN) collectDefaultMetrics({ register: registry });
  gauge("nadi_sockets", "Open sockets", () => runtime().sockets?.engine.clientsCount ?? 0);
  gauge("nadi_database_connections_busy", "Connections in use", () => pool().numUsed());
  gauge("nadi_database_waiting", "Actions that wait for a connection", () => pool().numPendingAcquires());
  gauge("nadi_redis_up", "1 while Redis answers", () => Number(runtime().redis?.status === "ready"));
  return {
    registry,
    requests: new Histogram({
      name: "nadi_request_seconds",
      help: "Requests, by route pattern",
      labelNames: ["method", "route", "status"],
      buckets: [0.005, 0.02, 0.05, 0.2, 1, 5],
      registers,
    }),
    jobs: new Counter({
      name: "nadi_jobs_total",
      help: "Tries of jobs",
      labelNames: ["name", "outcome"],
      registers,
    }),
    queue: new Gauge({ name: "nadi_queue", help: "Jobs that are due", labelNames: ["measure"], registers }),
  };
}

export const metrics = (): Metrics => processWide("metrics", createMetrics);

const digest = (text: string): Buffer => createHash("sha256").update(text).digest();

export const answerMetrics: RequestHandler = (req, res, next) => {
  const token = runtime().env.METRICS_TOKEN;
  if (!token) return void res.sendStatus(404);
  if (!timingSafeEqual(digest(req.get("authorization") ?? ""), digest(`Bearer ${token}`)))
    return void res.sendStatus(401);
  const { registry } = metrics();
  registry.metrics().then((text) => res.type(registry.contentType).send(text), next);
};
