import type { Redis } from "ioredis";
import type { Knex } from "knex";
import type { Logger } from "pino";
import type { Server as SocketServer } from "socket.io";
import type { Environment } from "../../config/environment";
import { processWide } from "./process-wide.server";

/** What one process holds while it runs. None of it is state that another process would need. */
export interface Runtime {
  env: Environment;
  isDemo: boolean;
  secret: string;
  /** Logged in as the app's role, which row-level security binds. */
  db: Knex;
  log: Logger;
  redis?: Redis;
  sockets?: SocketServer;
  /** Run in reverse order at shutdown. */
  closers: (() => Promise<unknown>)[];
}

const holder = processWide<{ current?: Runtime }>("runtime", () => ({}));

export function runtime(): Runtime {
  if (!holder.current) throw new Error("The runtime is not open.");
  return holder.current;
}

export function setRuntime(current: Runtime): void {
  holder.current = current;
}

export function onShutdown(close: () => Promise<unknown>): void {
  runtime().closers.push(close);
}

/** For what opens on first use: `onShutdown` would close it before the requests and jobs that use it have ended. */
export function afterDraining(close: () => Promise<unknown>): void {
  runtime().closers.unshift(close);
}

export async function closeRuntime(): Promise<void> {
  const { closers, log } = runtime();
  for (const close of closers.splice(0).reverse()) {
    await close().catch((error: Error) => log.warn(`Shutting down: ${error.message}`));
  }
}
