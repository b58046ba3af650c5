import { lastBackup, type LastBackup } from "../backup/history.server";
import { countOpenFaults } from "../errors/fault-list.server";
import { isOperator } from "../tenancy/actor.server";
import type { Context } from "../tenancy/context.server";
import { countClinics } from "./clinics.server";

export type OperatorSummary = Awaited<ReturnType<typeof countClinics>> & {
  faults: number;
  backup: LastBackup | null;
  isBackupStale: boolean;
};

const STALE_BACKUP_MS = 48 * 3_600_000;

/** What waits for the operator; null for anyone else. */
export async function loadOperatorSummary(ctx: Context): Promise<OperatorSummary | null> {
  if (!isOperator(ctx)) return null;
  const backup = await lastBackup(ctx);
  const isBackupStale = !backup || ctx.now().getTime() - backup.created_at.getTime() > STALE_BACKUP_MS;
  return { ...(await countClinics(ctx)), faults: await countOpenFaults(ctx), backup, isBackupStale };
}
