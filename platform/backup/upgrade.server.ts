import { readFile, rm, writeFile } from "node:fs/promises";
import path from "node:path";
import { connect } from "../db/connect.server";
import { appliedMigrations, knownMigrations, migrateDatabase } from "../db/migrate.server";
import { StartupError } from "../errors/startup-error";
import { runtime } from "../server/runtime.server";
import { backupFolder, takeBackup } from "./backup.server";

/** Names the backup of an upgrade that has not succeeded yet. */
const unfinishedMark = (): string => path.join(runtime().env.DATA_DIR, "unfinished-upgrade");

async function backUpFirst(): Promise<void> {
  const { env, isDemo } = runtime();
  if (isDemo || env.BACKUP_KEEP === 0) return;
  const { file } = await takeBackup("upgrade").catch((error: Error) => {
    throw new StartupError(
      `Nothing was migrated, because the backup before it failed: ${error.message} BACKUP_KEEP=0 does without it.`,
    );
  });
  console.log(`Before migrating, the database was backed up to ${file}`);
  // A service whose migration fails is started again and again, and would fill the disk with these.
  const outdated = await readFile(unfinishedMark(), "utf8").catch(() => "");
  await writeFile(unfinishedMark(), path.basename(file));
  if (outdated) await rm(path.join(backupFolder(), outdated), { force: true });
}

/** Migrates, after a backup if an older release made the database. */
export async function upgradeDatabase(): Promise<string[]> {
  const applied = await migrateDatabase(backUpFirst);
  await rm(unfinishedMark(), { force: true });
  return applied;
}

/** For a command that works on the data and does not migrate it. */
export async function requireCurrentDatabase(): Promise<void> {
  const owner = connect(runtime().env.DATABASE_URL, 1);
  const applied = await appliedMigrations(owner).finally(() => owner.destroy());
  if (knownMigrations().some((name) => !applied.includes(name)))
    throw new StartupError("This database belongs to an older Nadi. Run nadi migrate first.");
}
