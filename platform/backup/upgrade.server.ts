import { migrateDatabase } from "../db/migrate.server";
import { StartupError } from "../errors/startup-error";
import { runtime } from "../server/runtime.server";
import { takeBackup } from "./backup.server";

async function backUpFirst(): Promise<void> {
  const { env, isDemo } = runtime();
  if (isDemo || env.BACKUP_KEEP === 0) return;
  const { file } = await takeBackup("upgrade").catch((error: Error) => {
    throw new StartupError(
      `Nothing was migrated, because the backup before it failed: ${error.message} BACKUP_KEEP=0 does without it.`,
    );
  });
  console.log(`Before migrating, the database was backed up to ${file}`);
}

/** Migrates, after a backup if an older release made the database. */
export function upgradeDatabase(): Promise<string[]> {
  return migrateDatabase(backUpFirst);
}
