import { createWriteStream } from "node:fs";
import { mkdtemp, rm } from "node:fs/promises";
import path from "node:path";
import { Readable } from "node:stream";
import { json } from "node:stream/consumers";
import { finished, pipeline } from "node:stream/promises";
import type { Knex } from "knex";
import { ensureAppRole } from "../db/app-role.server";
import { connect, sqlOne } from "../db/connect.server";
import { knownMigrations, migrateDatabase, refreshStatistics } from "../db/migrate.server";
import { StartupError } from "../errors/startup-error";
import { fileStore } from "../files/store.server";
import { runtime } from "../server/runtime.server";
import { ENTRIES, FORMAT, readArchive, type Contents } from "./archive.server";
import { takeBackup } from "./backup.server";
import { runClient } from "./postgres.server";

const FILE_ENTRY = /^files\/([\da-f-]{36}\/[\da-f-]{36})$/;

/** Reads the whole archive, and changes nothing. */
export async function verifyBackup(file: string): Promise<Contents & { files: number }> {
  let contents: Contents | undefined;
  let [hasDatabase, files] = [false, 0];
  await readArchive(file, runtime().secret, async ({ name, bytes }) => {
    if (name === ENTRIES.contents) contents = (await json(bytes)) as Contents;
    else await finished(Readable.from(bytes).resume());
    hasDatabase ||= name === ENTRIES.database;
    if (FILE_ENTRY.test(name)) files++;
  });
  if (!contents || !hasDatabase) throw new StartupError(`${file} is no backup of Nadi.`);
  const known = knownMigrations();
  if (contents.format > FORMAT || contents.migrations.some((name) => !known.includes(name)))
    throw new StartupError(`${file} was made by a newer Nadi. Restore it with that version.`);
  return { ...contents, files };
}

/** Restoring empties the database, so one that another program uses is refused, whatever the flags. */
async function holdsWork(owner: Knex): Promise<boolean> {
  const tables = await owner("pg_tables").where({ schemaname: "public" }).pluck<string[]>("tablename");
  if (["migration", "klinik", "users"].every((name) => tables.includes(name)))
    return (await owner("users").limit(1)).length > 0;
  // A command that was refused on an empty database may have left the list of migrations.
  const foreign = tables.find((name) => name !== "migration");
  if (foreign)
    throw new StartupError(
      `This database is not Nadi's: it has the table ${foreign}. Restore into an empty one.`,
    );
  return false;
}

async function refuseWhileInUse(owner: Knex): Promise<void> {
  const { count } = await sqlOne<{ count: number }>(
    owner,
    `select count(*) from pg_stat_activity where datname = current_database() and pid <> pg_backend_pid()
        and coalesce(backend_type = 'client backend', usename is not null)`,
  );
  if (count > 0) throw new StartupError("The database is in use. Stop every Nadi process first.");
}

/** Stores the files, which are only ever added to, and leaves the dump at `dump`. */
async function unpack(file: string, dump: string): Promise<void> {
  await readArchive(file, runtime().secret, async ({ name, bytes }) => {
    const place = name === ENTRIES.database ? dump : `${dump}.next`;
    await pipeline(bytes, createWriteStream(place, { mode: 0o600 }));
    const key = FILE_ENTRY.exec(name)?.[1];
    if (key) await fileStore().put(key, place);
  });
}

/** Asked before anything is dropped. */
async function assertReadable(dump: string): Promise<void> {
  await runClient("pg_restore", ["--list", "--file=/dev/null", dump], { connects: false }).catch(
    (error: Error) => {
      throw new StartupError(
        `The database is unchanged. This backup needs a PostgreSQL no older than the one that made it: install that, and restore into an empty DATA_DIR (${error.message}).`,
      );
    },
  );
}

async function loadDump(owner: Knex, dump: string): Promise<void> {
  const { env, secret } = runtime();
  await ensureAppRole(owner, env, secret);
  await owner.raw(
    "drop schema if exists graphile_worker, public cascade; create schema public; grant usage on schema public to public",
  );
  await runClient("pg_restore", ["--single-transaction", "--no-owner", "--no-comments", dump]);
}

/** Verify the archive first. */
export async function restoreBackup(file: string, { replace }: { replace: boolean }): Promise<void> {
  const { env } = runtime();
  const owner = connect(env.DATABASE_URL, 1);
  const work = await mkdtemp(path.join(env.DATA_DIR, "dump-"));
  try {
    await refuseWhileInUse(owner);
    const isOccupied = await holdsWork(owner);
    if (isOccupied && !replace)
      throw new StartupError("This database holds data. Restore into an empty DATA_DIR, or add --replace.");
    // Told now, because it is the way back if the rest fails.
    if (isOccupied) console.log(`What was here before is in ${(await takeBackup("replaced")).file}`);
    const dump = path.join(work, ENTRIES.database);
    await unpack(file, dump);
    await assertReadable(dump);
    await loadDump(owner, dump);
    await migrateDatabase();
    await refreshStatistics();
  } finally {
    await owner.destroy();
    await rm(work, { recursive: true, force: true });
  }
}
