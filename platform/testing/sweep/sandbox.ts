import type { Knex } from "knex";
import { RateLimiterMemory, RateLimiterRes } from "rate-limiter-flexible";
import { vi } from "vitest";
import { APP_ROLE } from "../../db/app-role.server";
import { connect, sql } from "../../db/connect.server";
import { runtime } from "../../server/runtime.server";

/**
 * Runs this process's product inside one transaction that is never committed, still under row-level
 * security. So a test can write to the shared demo, and each try meets the same rows. Send one request at a time.
 */
export class Sandbox {
  private readonly logged: string[] = [];
  private readonly ordinaryDb = runtime().db;
  private readonly log = vi.spyOn(runtime().log, "error").mockImplementation((fault, message) => {
    const { stack = "" } = fault as { stack?: string };
    const frame = stack.split("\n").find((line) => /\/(platform|plugins)\//.test(line));
    this.logged.push(`${message} ${frame ?? ""}`);
  });
  /** Rate limits are counted in the process, where no rollback reaches. */
  private readonly limits = vi
    .spyOn(RateLimiterMemory.prototype, "penalty")
    .mockResolvedValue(new RateLimiterRes());

  private constructor(
    private readonly connection: Knex,
    private readonly db: Knex.Transaction,
  ) {}

  static async open(): Promise<Sandbox> {
    const connection = connect(runtime().env.DATABASE_URL, 1);
    const sandbox = new Sandbox(connection, await connection.transaction());
    await sandbox.db.raw(`set local role ${APP_ROLE}`);
    runtime().db = sandbox.db;
    return sandbox;
  }

  /** Sees every clinic's rows, and fires no trigger. */
  async asOwner<Row>(statement: string, bindings: Knex.ValueDict = {}): Promise<Row[]> {
    return this.db.transaction(async (db) => {
      await db.raw("set local role none; set local session_replication_role = replica");
      const rows = await sql<Row>(db, statement, bindings);
      await db.raw(`set local session_replication_role = origin; set local role ${APP_ROLE}`);
      return rows;
    });
  }

  /** Takes back whatever the work wrote. */
  async undoing<Result>(work: () => Promise<Result>): Promise<Result> {
    await this.db.raw("savepoint try");
    try {
      return await work();
    } finally {
      // An empty turn waits for what a request left running, such as the listing of its fault.
      if (this.logged.length > 0) await this.db.transaction(async () => {});
      await this.db.raw("rollback to savepoint try; release savepoint try");
    }
  }

  /** The tables that the work wrote to. */
  async tablesWritten(work: () => Promise<unknown>): Promise<string[]> {
    const counts = (): Promise<{ name: string; writes: number }[]> =>
      sql(
        this.db,
        `select tablename as name, pg_stat_get_xact_tuples_inserted(t) + pg_stat_get_xact_tuples_updated(t)
                + pg_stat_get_xact_tuples_deleted(t) as writes
           from (select relname as tablename, oid as t from pg_class
                  where relrowsecurity and relnamespace = 'public'::regnamespace) tables order by t`,
      );
    const before = await counts();
    await work();
    return (await counts()).filter(({ writes }, at) => writes !== before[at]?.writes).map(({ name }) => name);
  }

  /** The faults that were logged since the last call: every 500, and every fill that broke in its own box. */
  takeFaults(): string[] {
    return this.logged.splice(0);
  }

  async close(): Promise<void> {
    runtime().db = this.ordinaryDb;
    this.log.mockRestore();
    this.limits.mockRestore();
    await this.db.rollback();
    await this.connection.destroy();
  }
}
