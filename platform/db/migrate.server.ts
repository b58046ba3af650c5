import { runMigrations as migrateJobQueue, Logger } from "graphile-worker";
import type { Knex } from "knex";
import { StartupError } from "../errors/startup-error";
import { catalogue } from "../plugin/catalogue.server";
import { runtime } from "../server/runtime.server";
import { ensureAppRole } from "./app-role.server";
import { connect } from "./connect.server";
import type { Migration } from "./migration.server";
import { migratorOn } from "./migrator.server";

const MIGRATION_LOCK = 0x6e616469;

function allMigrations(): { name: string; up: Migration }[] {
  return catalogue().plugins.flatMap(({ manifest, migrations }) =>
    migrations.map(({ name, up }) => ({ name: `${manifest.id}/${name}`, up })),
  );
}

export const knownMigrations = (): string[] => allMigrations().map(({ name }) => name);

/** The queue migrates on a connection of its own, while the caller holds the lock. */
const migrateJobs = (connectionString: string): Promise<void> =>
  migrateJobQueue({ connectionString, logger: new Logger(() => () => {}) });

/** Refuses a database that a newer version has migrated. */
export async function appliedMigrations(db: Knex): Promise<string[]> {
  await db.raw(
    "create table if not exists migration (name text primary key, applied_at timestamptz default now())",
  );
  const applied = await db("migration").orderBy("name").pluck<string[]>("name");
  const known = knownMigrations();
  const unknown = applied.find((name) => !known.includes(name));
  if (unknown) {
    throw new StartupError(
      `This database belongs to a newer Nadi: it has the migration ${unknown}. Run that version, or restore an older backup.`,
    );
  }
  return applied;
}

/** Applies every plugin's new migrations in one transaction, so that a failure leaves the old state. */
export async function migrateDatabase(beforeUpgrade?: () => Promise<void>): Promise<string[]> {
  const { env, secret } = runtime();
  const owner = connect(env.DATABASE_URL, 1);
  try {
    await owner.raw("select 1").catch((error: Error) => {
      throw new StartupError(`The database at DATABASE_URL cannot be used: ${error.message || error.name}`);
    });
    return await owner.transaction(async (db) => {
      await db.raw("select pg_advisory_xact_lock(?)", [MIGRATION_LOCK]);
      const applied = await appliedMigrations(db);
      const pending = allMigrations().filter(({ name }) => !applied.includes(name));
      if (applied.length > 0 && pending.length > 0) await beforeUpgrade?.();
      await migrateJobs(env.DATABASE_URL);
      await ensureAppRole(db, env, secret);
      for (const { name, up } of pending) {
        await up(migratorOn(db)).catch((error: Error) => {
          // The driver puts the whole statement before the cause.
          const cause = error.message.split(" - ").at(-1);
          throw new StartupError(`The migration ${name} failed, and the database is as it was: ${cause}`);
        });
        await db("migration").insert({ name });
      }
      return pending.map(({ name }) => name);
    });
  } finally {
    await owner.destroy();
  }
}

/** After many rows went in at once. Autovacuum gets there too, but reports are slow until it has. */
export async function refreshStatistics(): Promise<void> {
  const owner = connect(runtime().env.DATABASE_URL, 1);
  try {
    await owner.raw("analyze");
  } finally {
    await owner.destroy();
  }
}
