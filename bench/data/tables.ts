import type pg from "pg";

export interface Column {
  name: string;
  type: string;
  isSerial: boolean;
}

/** Logs and queues, which copies do without. */
const NEVER_COPIED = ["klinik", "audit", "audit_seal", "login", "once", "job", "outbox"];

/** Every table that holds clinics' rows, with the columns that can be written. */
export async function tenantTables(db: pg.Pool): Promise<Map<string, Column[]>> {
  const { rows } = await db.query<{ name: string; columns: Column[] }>(
    `select tablename as name,
            (select json_agg(json_build_object('name', attname, 'type', format_type(atttypid, null),
                                               'isSerial', attidentity <> '') order by attnum)
               from pg_attribute
              where attrelid = quote_ident(tablename)::regclass and attnum > 0 and not attisdropped and attgenerated = '') as columns
       from pg_policies where policyname = 'tenant' and tablename <> all($1) order by 1`,
    [NEVER_COPIED],
  );
  return new Map(rows.map(({ name, columns }) => [name, columns]));
}

/** Runs without triggers and foreign keys. The clinic's own checks judge the result. */
export async function inBulk(db: pg.Pool, statements: string): Promise<void> {
  await db.query(
    `set local session_replication_role = replica; set local synchronous_commit = off; ${statements}`,
  );
}

export function insertSql(
  table: string,
  columns: Column[],
  valueOf: (column: Column) => string,
  from: string,
): string {
  const names = columns.map(({ name }) => `"${name}"`).join(", ");
  return `insert into "${table}" (${names}) overriding system value select ${columns.map(valueOf).join(", ")} from ${from}`;
}

/** An index that is built afterwards takes a fraction of the time. Unique ones stay, and are rebuilt. */
export async function withoutIndexes(db: pg.Pool, table: string, fill: () => Promise<void>): Promise<void> {
  const { rows } = await db.query<{ name: string; create: string }>(
    `select indexrelid::regclass::text as name, pg_get_indexdef(indexrelid) as create
       from pg_index where indrelid = quote_ident($1)::regclass and not indisunique and not indisexclusion`,
    [table],
  );
  for (const { name } of rows) await db.query(`drop index ${name}`);
  await fill();
  for (const statement of [`reindex table "${table}"`, ...rows.map(({ create }) => create)])
    await db.query(`set local maintenance_work_mem = '512MB'; ${statement}`);
}
