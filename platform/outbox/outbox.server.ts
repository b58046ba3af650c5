import { sql } from "../db/connect.server";
import type { Contribution } from "../plugin/catalogue.server";
import type { Context } from "../tenancy/context.server";
import { deliver } from "./deliver.server";
import { outboxes, type Courier, type Delivery, type OutboxDefinition } from "./types.server";

/** Every call is about the context's branch. Reports reach the table `outbox` with `deliverySql`. */
export interface Outbox extends Contribution {
  name: string;
  /**
   * Notes in the action's transaction that these subjects changed. It also frees those that are stuck.
   * A `backlog`, such as a past month, lets all other subjects go first.
   */
  mark(ctx: Context, subjects: string | string[], options?: { backlog: boolean }): Promise<void>;
  /** Tries all that is pending or stuck again now, as after the credentials were mended. Gives how many. */
  retryAll(ctx: Context): Promise<number>;
  find(ctx: Context, subject: string): Promise<Delivery | undefined>;
  /** Delivers a marked subject while the user waits. If the worker is at it already, it stays `pending`. */
  deliverNow(courier: Courier, subject: string): Promise<Delivery | undefined>;
}

/**
 * SQL for a subquery with the outbox rows of `record`, the alias of a table whose `id` is a subject and which has
 * a `cabang_id`. Use it with `exists` or a lateral join. Under row-level security a plain join on `id::text`
 * cannot use the index, and `offset 0` keeps PostgreSQL from making one of it.
 */
export function deliverySql(names: string | string[], record: string, id = `${record}.id`): string {
  return `(select * from outbox where name in ('${[names].flat().join("', '")}')
              and cabang_id = ${record}.cabang_id and subject = ${id}::text offset 0)`;
}

/** Marks subjects of several outboxes in one statement, outbox by outbox in the order given. */
export async function markEach(
  ctx: Context,
  changes: { name: string; subjects: string[] }[],
  { backlog } = { backlog: false },
): Promise<void> {
  const rows = changes.flatMap(({ name, subjects }) =>
    [...new Set(subjects)].sort().map((subject) => ({ name, subject })),
  );
  if (rows.length === 0) return;
  await ctx.db.raw(
    `with marked as (
       insert into outbox (name, cabang_id, subject, backlog)
       select name, :cabang::uuid, subject, :backlog::boolean
         from unnest(:names::text[], :subjects::text[]) changed (name, subject)
       on conflict (klinik_id, name, cabang_id, subject) do update
         set status = 'pending', marks = outbox.marks + 1, attempts = 0, due_at = now(),
             backlog = excluded.backlog and (outbox.backlog or outbox.status <> 'pending')
       returning outbox as item)
     select queue_delivery(item, null) from marked`,
    {
      cabang: ctx.cabang.id,
      backlog,
      names: rows.map(({ name }) => name),
      subjects: rows.map(({ subject }) => subject),
    },
  );
}

/** Keeps an outside system in step with our records, a subject (such as a visit) at a time. */
export function defineOutbox(definition: OutboxDefinition): Outbox {
  const { name } = definition;
  const rowOf = (ctx: Context, subject: string) =>
    ctx.db("outbox").where({ name, cabang_id: ctx.cabang.id, subject });
  const find: Outbox["find"] = async (ctx, subject) =>
    rowOf(ctx, subject).first<Delivery | undefined>(
      "subject",
      "status",
      "attempts",
      "message",
      "due_at",
      "sent_at",
    );
  return {
    ...outboxes.add(definition),
    name,
    find,
    mark: (ctx, subjects, options) => markEach(ctx, [{ name, subjects: [subjects].flat() }], options),
    async retryAll(ctx) {
      const retried = await sql(
        ctx.db,
        `with retried as (
           update outbox set status = 'pending', marks = marks + 1, attempts = 0, due_at = now()
            where name = ? and cabang_id = ? and status <> 'sent' returning outbox as item)
         select queue_delivery(item, null) from retried`,
        [name, ctx.cabang.id],
      );
      return retried.length;
    },
    async deliverNow(courier, subject) {
      const row = await courier.transact((ctx) =>
        rowOf(ctx, subject).first<{ id: string } | undefined>("id"),
      );
      if (row) await deliver(courier, row.id);
      return courier.transact((ctx) => find(ctx, subject));
    },
  };
}
