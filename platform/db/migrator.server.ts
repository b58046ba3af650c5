import type { Knex } from "knex";
import { APP_ROLE } from "./app-role.server";
import type { Migrator, TableDefinition } from "./migration.server";

type Index = NonNullable<TableDefinition["indexes"]>[string];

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
