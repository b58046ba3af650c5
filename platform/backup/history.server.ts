import { rm } from "node:fs/promises";
import path from "node:path";
import { bucketStore, type Store } from "../files/store.server";
import { defineSchedule } from "../jobs/job.server";
import { runtime } from "../server/runtime.server";
import { loadActor, OPERATOR_KLINIK_ID } from "../tenancy/actor.server";
import type { Context } from "../tenancy/context.server";
import { transact } from "../tenancy/transact.server";
import { backupFolder, takeBackup, type Backup } from "./backup.server";

export interface LastBackup {
  created_at: Date;
  size: number;
  missing_files: number;
}

function backupBucket(): Store | undefined {
  const { BACKUP_S3_URL } = runtime().env;
  return BACKUP_S3_URL ? bucketStore(BACKUP_S3_URL) : undefined;
}

/** A backup counts once it has reached every place that it is meant for. */
export async function backUpAndRecord(kind: "daily" | "manual"): Promise<Backup> {
  const backup = await takeBackup(kind);
  const name = path.basename(backup.file);
  const operator = await loadActor({ klinikId: OPERATOR_KLINIK_ID });
  const row = { name, kind, size: backup.size, missing_files: backup.missing.length };
  // Recorded first, so that the copies here are thinned out even while the bucket refuses them.
  await transact(operator, (ctx) => ctx.db("backup").insert(row));
  await backupBucket()?.put(name, backup.file);
  await transact(operator, (ctx) => ctx.db("backup").where({ name }).update({ succeeded: true }));
  return backup;
}

/** Keeps the newest `keep` daily backups that succeeded, and the newest one that did not. */
export async function deleteOldBackups(keep: number): Promise<void> {
  const operator = await loadActor({ klinikId: OPERATOR_KLINIK_ID });
  for (const [succeeded, kept] of [
    [false, 1],
    [true, keep],
  ] as const) {
    const names = await transact(operator, (ctx) =>
      ctx
        .db("backup")
        .where({ kind: "daily", succeeded })
        .orderBy("name", "desc")
        .offset(kept)
        .pluck<string[]>("name"),
    );
    for (const name of names) {
      await rm(path.join(backupFolder(), name), { force: true });
      if (succeeded) await backupBucket()?.delete(name);
      await transact(operator, (ctx) => ctx.db("backup").where({ name }).delete());
    }
  }
}

export async function lastBackup(ctx: Context): Promise<LastBackup | null> {
  const [last] = await ctx
    .db("backup")
    .where({ succeeded: true })
    .orderBy("name", "desc")
    .limit(1)
    .select<LastBackup[]>("created_at", "size", "missing_files");
  return last ?? null;
}

/** At 02.00 WIB. A schedule reaches every tenant, and the operator's own stands for the whole installation. */
export const backupSchedule = defineSchedule("platform.backup", "0 19 * * *", async ({ actor }) => {
  const { env, isDemo } = runtime();
  if (actor.klinik.id !== OPERATOR_KLINIK_ID || env.BACKUP_KEEP === 0 || isDemo) return;
  await backUpAndRecord("daily").finally(() => deleteOldBackups(env.BACKUP_KEEP));
});
