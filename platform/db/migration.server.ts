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
