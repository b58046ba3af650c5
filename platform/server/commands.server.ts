/** What the `nadi` launcher calls in the built server. */
import { acceptAlteredRows } from "../audit/altered-rows.server";
import { recoverAccount } from "../auth/recover.server";
import { backUpAndRecord } from "../backup/history.server";
import { restoreBackup, verifyBackup } from "../backup/restore.server";
import { requireCurrentDatabase, upgradeDatabase } from "../backup/upgrade.server";
import { runChecks } from "../checks/checks.server";
import { loadActor, OPERATOR_KLINIK_ID } from "../tenancy/actor.server";
import { transact } from "../tenancy/transact.server";
import { openRuntime, type RawEnvironment } from "./open-runtime.server";
import { closeRuntime, runtime } from "./runtime.server";
import { markSecret, refuseOtherSecret } from "./secret-mark.server";

export { StartupError } from "../errors/startup-error";
export { startPluginCommand } from "../plugin/commands.server";
export { serve } from "./serve.server";

interface Invocation {
  env: RawEnvironment;
  /** The account or file that the command names. */
  subject: string;
  flags: string[];
}

async function withRuntime<Result>(env: RawEnvironment, work: () => Promise<Result>): Promise<Result> {
  openRuntime(env);
  return work().finally(closeRuntime);
}

export function migrate({ env, flags }: Invocation): Promise<void> {
  return withRuntime(env, async () => {
    if (!flags.includes("--new-secret")) await refuseOtherSecret();
    const applied = await upgradeDatabase();
    await markSecret();
    console.log(applied.length > 0 ? `Applied ${applied.join(", ")}` : "The database is up to date.");
  });
}

export function recover({ env, subject: login }: Invocation): Promise<void> {
  return withRuntime(env, async () => {
    await refuseOtherSecret();
    await requireCurrentDatabase();
    const { APP_URL, PORT } = runtime().env;
    const { nama, link } = await recoverAccount(
      login,
      APP_URL?.replace(/\/$/, "") ?? `http://localhost:${PORT}`,
    );
    console.log(
      `Two-step login is off for ${nama}. The link that sets a new password: ${link ?? "sent by mail"}`,
    );
  });
}

/** Runs every clinic's invariants, and tells whether all hold. */
export function check({ env, flags }: Invocation): Promise<boolean> {
  return withRuntime(env, async () => {
    await refuseOtherSecret();
    await requireCurrentDatabase();
    const operator = await loadActor({ klinikId: OPERATOR_KLINIK_ID });
    const clinics = await transact(operator, (ctx) =>
      ctx.db("klinik").orderBy("slug").select<{ id: string; slug: string }[]>("id", "slug"),
    );
    let failed = 0;
    for (const { id, slug } of clinics) {
      const actor = await loadActor({ klinikId: id });
      if (flags.includes("--accept"))
        for (const row of await transact(actor, acceptAlteredRows)) console.log(`${slug}: accepted ${row}`);
      const results = await transact(actor, runChecks);
      const failures = results.filter(({ ok }) => !ok);
      console.log(`${slug}: ${results.length - failures.length} of ${results.length} checks hold`);
      for (const { name, detail } of failures) console.log(`  FAILED ${name}: ${detail}`);
      failed += failures.length;
    }
    return failed === 0;
  });
}

/** Tells whether every file was there to be copied. */
export function backup({ env }: Invocation): Promise<boolean> {
  return withRuntime(env, async () => {
    await refuseOtherSecret();
    const { file, missing } = await backUpAndRecord("manual");
    console.log(file);
    for (const key of missing)
      console.error(`The file ${key} is missing or damaged in the store, and so in the backup.`);
    return missing.length === 0;
  });
}

export function restore({ env, subject: file, flags }: Invocation): Promise<void> {
  return withRuntime(env, async () => {
    const { takenAt, hasFiles, files } = await verifyBackup(file);
    console.log(
      `The backup of ${takenAt} is whole: the database ${hasFiles ? `and ${files} files` : "alone, without files"}.`,
    );
    if (flags.includes("--verify")) return;
    await restoreBackup(file, { replace: flags.includes("--replace") });
    await markSecret();
    console.log("Restored.");
  });
}
