import knex, { type Knex } from "knex";
import pg from "pg";
import { notFound } from "../errors/refusal";

const { builtins, setTypeParser } = pg.types;

// A date has no zone; the driver would move it to the server's midnight.
setTypeParser(builtins.DATE, (text) => text);
// Rupiah amounts and counts are bigints. `numeric` stays text, and so exact.
setTypeParser(builtins.INT8, (text) => {
  const value = Number(text);
  if (!Number.isSafeInteger(value)) throw new RangeError("A bigint is too large for a number.");
  return value;
});

export function connect(url: string, maxConnections: number, pool: Knex.PoolConfig = {}): Knex {
  return knex({
    client: "pg",
    connection: { connectionString: url },
    pool: { min: 0, max: maxConnections, idleTimeoutMillis: 300_000, ...pool },
    acquireConnectionTimeout: 30_000,
    // Otherwise error messages, and so the log, would hold the bound values.
    compileSqlOnError: false,
  });
}

/** Runs raw SQL with `?` or `:name` bindings and gives its rows. */
export async function sql<Row = never>(
  db: Knex,
  text: string,
  bindings: readonly Knex.RawBinding[] | Knex.ValueDict = [],
): Promise<Row[]> {
  const result = await db.raw<{ rows: Row[] }>(text, bindings as Knex.RawBinding[]);
  return result.rows;
}

/** The one row that the statement is sure to give. */
export async function sqlOne<Row>(...args: Parameters<typeof sql>): Promise<Row> {
  const [row] = await sql<Row>(...args);
  if (!row) throw new Error("A statement that must give a row gave none.");
  return row;
}

/** A query's first row, or the refusal "not found". */
export async function orNotFound<Row>(query: PromiseLike<Row[]>, message?: string): Promise<Row> {
  const [row] = await query;
  if (!row) throw notFound(message);
  return row;
}
