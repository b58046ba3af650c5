import type { Knex } from "knex";
import { APP_ROLE } from "./app-role.server";

type Index = string | { on: string; include?: string; where?: string };

export interface TableDefinition {
  /** SQL for its own columns and checks. `id`, `klinik_id`, `created_at`, `created_by` and `version` are added. */
  columns: string;
  /** The table that each column refers to. The key includes `klinik_id`, and the column is indexed. */
  references?: Record<string, string>;
  /** Unique within a clinic. Each is named `<table>_<key>`, the name that `explainConstraint` takes. */
  unique?: Record<string, Index>;
  /** `klinik_id` is put first in each. */
  indexes?: Record<string, Index>;
  /**
   * - `record` (the default): has a `version`, and every change is audited.
   * - `ledger`: the app may read and append, but not update, delete or lock.
   * - `derived`: tokens, counters, balances and the like, which are not audited.
   */
  kind?: "record" | "ledger" | "derived";
  /** Columns whose values stay out of the audit trail. */
  secrets?: string[];
  /** Rows that the operator writes can be read by every clinic. */
  shared?: boolean;
}

export interface Migrator {
  /** Creates a tenant table, under row-level security. */
  table(name: string, definition: TableDefinition): Promise<void>;
  /** Makes an existing column refer to a row of the same clinic. */
  reference(table: string, column: string, target: string): Promise<void>;
  /** Creates or replaces a view that obeys the reader's row-level security. */
  view(name: string, query: string): Promise<void>;
  /** Has a table's rows sealed afresh. Call it after dropping a column or changing a column's type. */
  reseal(table: string): Promise<void>;
  /** Runs as the owner, across all clinics. */
  sql(statements: string): Promise<void>;
}

export type Migration = (migrator: Migrator) => Promise<void>;

export function defineMigration(migration: Migration): Migration {
  return migration;
}

function indexSql(table: string, name: string, index: Index, modifier = ""): string {
  const { on, include, where } = typeof index === "string" ? { on: index } : index;
  return `create ${modifier} index ${table}_${name} on ${table} (klinik_id, ${on})
    ${include ? `include (${include})` : ""} ${where ? `where ${where}` : ""}`;
}

function referenceSql(table: string, column: string, target: string, isIndexed = false): string[] {
  const key = `alter table ${table} add foreign key (klinik_id, ${column}) references ${target} (klinik_id, id)`;
  return isIndexed ? [key] : [key, indexSql(table, `${column}_ref`, column)];
}

function isLeadingColumn(column: string, { unique = {}, indexes = {} }: TableDefinition): boolean {
  return [...Object.values(unique), ...Object.values(indexes)].some(
    (index) => typeof index === "string" && index.split(/[\s,]/)[0] === column,
  );
}

function tableSql(name: string, definition: TableDefinition): string[] {
  const { columns, references = {}, unique = {}, indexes = {}, kind = "record", secrets = [] } = definition;
  const statements = [
    `create table ${name} (
      id uuid not null default uuid_v7(),
      klinik_id uuid not null default current_klinik() references klinik,
      created_at timestamptz not null default app_now(),
      created_by uuid default current_user_id(),
      ${kind === "record" ? "version integer not null default 1," : ""}
      primary key (klinik_id, id),
      ${columns.trim().replace(/,$/, "")}
    )`,
    `alter table ${name} enable row level security`,
    `create policy tenant on ${name} using (klinik_id = current_klinik())`,
    `grant ${kind === "ledger" ? "select, insert" : "select, insert, update, delete"} on ${name} to ${APP_ROLE}`,
    ...Object.entries(unique).map(([key, index]) => indexSql(name, key, index, "unique")),
    ...Object.entries(indexes).map(([key, index]) => indexSql(name, key, index)),
    ...Object.entries(references).flatMap(([column, target]) =>
      referenceSql(name, column, target, isLeadingColumn(column, definition)),
    ),
  ];
  if (definition.shared)
    statements.push(`create policy shared on ${name} for select using (klinik_id = operator_klinik())`);
  if (kind === "record") {
    statements.push(
      `create trigger version before update on ${name} for each row execute function bump_version()`,
      `create trigger audit after insert or update or delete on ${name}
        for each row execute function audit_change(${secrets.map((column) => `'${column}'`).join(", ")})`,
    );
  }
  if (kind === "ledger") {
    statements.push(
      `create trigger outside_change after update or delete on ${name} for each row execute function audit_ledger()`,
      `create trigger outside_insert after insert on ${name} for each row
        when (coalesce(current_setting('app.klinik', true), '') = '') execute function audit_ledger()`,
    );
  }
  return statements;
}

export function migratorOn(db: Knex.Transaction): Migrator {
  const run = async (statements: string[]): Promise<void> => {
    // A question mark in a migration is an operator or part of a pattern, never a binding.
    await db.raw(["set local app.migrating = on", ...statements].join(";\n").replaceAll("?", "\\?"));
  };
  return {
    table: (name, definition) => run(tableSql(name, definition)),
    reference: (table, column, target) => run(referenceSql(table, column, target)),
    view: (name, query) =>
      run([
        `create or replace view ${name} with (security_invoker = true) as ${query}`,
        `grant select on ${name} to ${APP_ROLE}`,
      ]),
    reseal: (table) =>
      run([
        `insert into audit (klinik_id, action, entity, entity_id) select klinik_id, 'reseal', '${table}', id from ${table}`,
      ]),
    sql: (statements) => run([statements]),
  };
}
