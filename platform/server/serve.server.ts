import { once } from "node:events";
import { createServer, type Server, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import type { ServerBuild } from "@remix-run/node";
import { upgradeDatabase } from "../backup/upgrade.server";
import { refreshStatistics } from "../db/migrate.server";
import { seedDemo } from "../demo/seed.server";
import { StartupError } from "../errors/startup-error";
import { startWorker } from "../jobs/worker.server";
import { makeUpForOutages } from "../realtime/relay.server";
import { attachSockets } from "../realtime/sockets.server";
import { firstRunPath } from "../tenancy/first-run/first-run.server";
import { createApp, createWorkerApp, type AppOptions } from "./app.server";
import type { dispatcherFor } from "./dispatch.server";
import { openRuntime, type RawEnvironment } from "./open-runtime.server";
import { closeRuntime, onShutdown, runtime } from "./runtime.server";
import { markSecret, refuseOtherSecret } from "./secret-mark.server";

export interface ServeOptions extends Omit<AppOptions, "handle"> {
  env: RawEnvironment;
  demo?: boolean;
  /** Without one, this process does both. */
  role?: "web" | "worker";
  loadBuild: () => Promise<ServerBuild>;
  httpServer?: Server;
}

const DRAIN_MS = 15_000;
/** Longer than proxies keep theirs (Caddy: 2 minutes), or one could send a save down a connection as it closes. */
const KEEP_ALIVE_MS = 130_000;

/** Taken from the build itself, so that after a hot reload the newest code answers. */
function dispatcherOf(build: ServerBuild): ReturnType<typeof dispatcherFor> {
  return (build.entry.module as unknown as { dispatcherFor: typeof dispatcherFor }).dispatcherFor(build);
}

/** Closing a server leaves its busy connections open, and a proxy would go on sending requests down them. */
function keepAliveEnder(server: Server): () => void {
  const unanswered = new Set<ServerResponse>();
  const hangUpAfter = (res: ServerResponse): unknown =>
    res.headersSent || res.setHeader("Connection", "close");
  server.prependListener("request", (_req, res) => {
    if (!server.listening) hangUpAfter(res);
    unanswered.add(res);
    res.once("close", () => {
      unanswered.delete(res);
      // A download that began before the stop has already promised to keep its connection.
      if (!server.listening) server.closeIdleConnections();
    });
  });
  return () => unanswered.forEach(hangUpAfter);
}

async function listen(server: Server, close: () => Promise<unknown>): Promise<string> {
  const { env } = runtime();
  const endKeepAlive = keepAliveEnder(server);
  server.keepAliveTimeout = KEEP_ALIVE_MS;
  server.listen(env.PORT, env.HOST);
  await once(server, "listening").catch((error: NodeJS.ErrnoException) => {
    const cause = error.code === "EADDRINUSE" ? "is already in use" : `cannot be opened (${error.code})`;
    throw new StartupError(`Port ${env.PORT} on ${env.HOST} ${cause}. Set PORT or HOST to another.`);
  });
  onShutdown(async () => {
    const deadline = setTimeout(() => server.closeAllConnections(), DRAIN_MS);
    endKeepAlive();
    await close();
    clearTimeout(deadline);
  });
  const host = ["0.0.0.0", "::"].includes(env.HOST) ? "localhost" : env.HOST;
  return env.APP_URL?.replace(/\/$/, "") ?? `http://${host}:${(server.address() as AddressInfo).port}`;
}

/** Migrates, starts the worker and listens. It resolves once the server is ready for use. */
export async function serve(options: ServeOptions): Promise<{ url: string; stop: () => Promise<void> }> {
  const { env, demo = false, role, loadBuild, httpServer = createServer(), ...statics } = options;
  openRuntime(env, { isDemo: demo });
  try {
    // Building it refuses unsound routes before the database is touched.
    dispatcherOf(await loadBuild());
    await refuseOtherSecret();
    await upgradeDatabase();
    await markSecret();
    if (demo) {
      await seedDemo(runtime().env.DEMO_DAYS);
      await refreshStatistics();
    }
    makeUpForOutages();
    if (role !== "web") await startWorker();
    if (role === "worker") {
      httpServer.on("request", createWorkerApp());
      const url = await listen(httpServer, () => once(httpServer.close(), "close"));
      console.log("Nadi's worker is ready");
      return { url, stop: closeRuntime };
    }
    const handle: AppOptions["handle"] = async (req, res, next) =>
      dispatcherOf(await loadBuild())(req, res, next);
    httpServer.on("request", createApp({ ...statics, handle }));
    const sockets = attachSockets(httpServer);
    const url = await listen(httpServer, () => sockets.close());

    console.log(`Nadi${demo ? " demo" : ""} is ready at ${url}`);
    const firstRun = await firstRunPath();
    if (firstRun)
      console.log(`Open this one-time link to create the operator and the first clinic:\n${url}${firstRun}`);
    return { url, stop: closeRuntime };
  } catch (error) {
    await closeRuntime();
    throw error;
  }
}
