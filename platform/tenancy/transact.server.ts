import { AsyncLocalStorage } from "node:async_hooks";
import { setTimeout as sleep } from "node:timers/promises";
import type { Knex } from "knex";
import { withPlansOf } from "../db/kept-plans.server";
import { explainDatabaseError, isTransient } from "../errors/database-errors.server";
import { listenersOf } from "../plugin/listeners.server";
import { publishTopics } from "../realtime/publish.server";
import { runtime } from "../server/runtime.server";
import type { Actor } from "./actor.server";
import { createContext, type Context, type Pending } from "./context.server";

export type Work<Result> = (ctx: Context) => PromiseLike<Result> | Result;

export interface TransactOptions {
  /** The action's moment, when it is not the present. */
  at?: Date;
  requestId?: string;
}

/** One try at an action. */
interface Try {
  isOpen: boolean;
  /** Set once an earlier try had an optional part that failed. */
  guardsParts: boolean;
  hasFailedPart: boolean;
}

const MAX_TRIES = 5;
const openTransaction = new AsyncLocalStorage<Try>();

/** Listeners, and what they leave for last, may emit in turn; the loops reach what they append. */
async function runListeners({ events, lastly }: Pending): Promise<void> {
  while (events.length > 0 || lastly.length > 0) {
    for (const { ctx, event, payload } of events) {
      for (const listener of listenersOf(event).enabled(ctx)) await listener(ctx, payload);
    }
    events.length = 0;
    for (const work of new Map(lastly.splice(0)).values()) await work();
  }
}

/** Does one actor's work, listeners included, on a transaction that the caller opened. */
export async function actOn<Result>(
  db: Knex.Transaction,
  actor: Actor,
  work: Work<Result>,
  { at = new Date(), requestId = "" }: TransactOptions = {},
): Promise<{ result: Result; pending: Pending }> {
  // Compiling a query, or starting workers for it, takes longer than running it. The default costs are
  // a spinning disk's, on which reading ten years in order beats looking a month's rows up one by one.
  await db
    .raw(
      `select set_config('app.klinik', ?, true), set_config('app.user', ?, true),
            set_config('app.now', ?, true), set_config('app.request', ?, true), set_config('app.login', ?, true),
            set_config('jit', 'off', true), set_config('max_parallel_workers_per_gather', '0', true),
            set_config('random_page_cost', '1.1', true), set_config('cpu_tuple_cost', '0.1', true)`,
      [actor.klinik.id, actor.user?.id ?? "", at.toISOString(), requestId, actor.login?.id ?? ""],
    )
    .options(withPlansOf(actor.klinik.id));
  const pending: Pending = { events: [], lastly: [], topics: new Set(), effects: [] };
  // A copy, so that what a rolled-back try changed in the clinic's settings is not seen by the next.
  const ownActor = { ...actor, klinik: { ...actor.klinik }, cabang: { ...actor.cabang } };
  const result = await work(createContext(ownActor, db, at, pending));
  await runListeners(pending);
  return { result, pending };
}

/** One action: a transaction bound to the actor's clinic, tried again after a deadlock. */
export async function transact<Result>(
  actor: Actor,
  work: Work<Result>,
  options?: TransactOptions,
): Promise<Result> {
  if (openTransaction.getStore()?.isOpen) throw new Error("Transactions never nest: pass the context on.");
  let guardsParts = false;
  for (let tries = 1; ; tries++) {
    const scope: Try = { isOpen: true, hasFailedPart: false, guardsParts };
    try {
      const { result, pending } = await runtime().db.transaction((db) =>
        openTransaction
          .run(scope, () => actOn(db, actor, work, options))
          .finally(() => (scope.isOpen = false)),
      );
      publishTopics(actor.klinik.id, pending.topics);
      for (const effect of pending.effects) effect();
      return result;
    } catch (error) {
      guardsParts ||= scope.hasFailedPart;
      if (scope.hasFailedPart) continue;
      if (!isTransient(error) || tries >= MAX_TRIES) throw explainDatabaseError(error);
      await sleep(Math.random() * 20 * tries);
    }
  }
}

/** Runs work under a savepoint, so that its failure leaves the rest of the transaction usable. */
export async function underSavepoint<Result>(
  ctx: Context,
  work: () => PromiseLike<Result> | Result,
): Promise<Result> {
  const takeBack = ctx.markPending();
  await ctx.db.raw("savepoint part");
  try {
    const result = await work();
    await ctx.db.raw("release savepoint part");
    return result;
  } catch (error) {
    takeBack();
    await ctx.db.raw("rollback to savepoint part; release savepoint part");
    throw explainDatabaseError(error);
  }
}

/**
 * Runs a part of a page whose failure must leave the rest standing. Parts seldom fail and a savepoint costs
 * two statements, so they get none until one has: then the whole action is tried again, with savepoints.
 */
export async function optionalPart<Result>(
  ctx: Context,
  work: () => PromiseLike<Result> | Result,
  onFailure: (error: unknown) => Result,
): Promise<Result> {
  const scope = openTransaction.getStore();
  if (!scope?.isOpen || scope.guardsParts) return underSavepoint(ctx, work).catch(onFailure);
  try {
    return await work();
  } catch (error) {
    scope.hasFailedPart = true;
    throw error;
  }
}
