import type { Knex } from "knex";
import { forbidden } from "../errors/refusal";
import { dateInZone, type PlainDate } from "../format";
import type { Permission } from "../plugin/manifest";
import type { Event, Topic } from "../plugin/tokens";
import { hasPlugin, holds, type Actor, type Cabang, type User } from "./actor.server";

/** The first argument of every service: one clinic, branch, user, clock and transaction. */
export interface Context extends Actor {
  /** Await queries in turn: a transaction runs one at a time. */
  db: Knex.Transaction;
  /** The moment of this action. It stands still while the action runs. */
  now(): Date;
  /** The date in the branch's zone. */
  today(): PlainDate;
  can(permission: Permission): boolean;
  /** Refuses (403) an actor who lacks the permission. */
  require(permission: Permission): void;
  hasPlugin(id: string): boolean;
  /** Its listeners run once the service is done, before commit. */
  emit<Payload>(event: Event<Payload>, payload: Payload): void;
  /** Runs after the listeners and before commit, once however often its key is given. For what many events ask for. */
  afterListeners(key: string, work: () => Promise<void>): void;
  /** Open screens of this clinic hear of it after commit. */
  publish(topic: Topic): void;
  /** For effects outside the database. It does not run if the action is rolled back. */
  afterCommit(effect: () => void): void;
  /** Gives a function that takes back what is left for later from now on, topics apart. For savepoints. */
  markPending(): () => void;
}

/** What an action leaves to be done once its service has returned. */
export interface Pending {
  events: { ctx: Context; event: Event<unknown>; payload: unknown }[];
  lastly: [key: string, work: () => Promise<void>][];
  topics: Set<string>;
  effects: (() => void)[];
}

export function createContext(actor: Actor, db: Knex.Transaction, now: Date, pending: Pending): Context {
  return {
    ...actor,
    db,
    now: () => new Date(now),
    today() {
      return dateInZone(now, this.cabang.zona);
    },
    can: (permission) => holds(actor, permission),
    require(permission) {
      if (!holds(actor, permission)) throw forbidden();
    },
    hasPlugin: (id) => hasPlugin(actor.klinik, id),
    emit(event, payload) {
      pending.events.push({ ctx: this, event, payload });
    },
    afterListeners: (key, work) => void pending.lastly.push([key, work]),
    publish: ({ topic }) => void pending.topics.add(topic),
    afterCommit: (effect) => void pending.effects.push(effect),
    markPending() {
      const [events, lastly, effects] = [
        pending.events.length,
        pending.lastly.length,
        pending.effects.length,
      ];
      return () => {
        pending.events.length = events;
        pending.lastly.length = lastly;
        pending.effects.length = effects;
      };
    },
  };
}

/** The same action, seen from another branch. */
export function inCabang(ctx: Context, cabang: Cabang): Context {
  return { ...ctx, cabang };
}

/** For work that only a person can do, such as signing. */
export function requireUser(ctx: Context): User {
  if (!ctx.user) throw forbidden("Tindakan ini harus dilakukan oleh pengguna yang masuk.");
  return ctx.user;
}
