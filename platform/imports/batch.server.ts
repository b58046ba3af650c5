import { isRefusal } from "../errors/refusal";
import type { JobRun } from "../jobs/job.server";
import type { Context } from "../tenancy/context.server";
import type { ImportKind, ImportRun, Verdict } from "./define-import.server";

class DryRunOver extends Error {
  constructor(readonly verdicts: Verdict[]) {
    super("A dry run is rolled back.");
  }
}

/** Call it first in a transaction that stores many rows. */
export async function prepareBulk(ctx: Context, kind: string): Promise<void> {
  // Two imports of one kind take turns, so that each sees what the other has stored.
  await ctx.db.raw("select pg_advisory_xact_lock(hashtextextended(?, 0))", [
    `import ${ctx.klinik.id} ${kind}`,
  ]);
  // A foreign-key check that was planned while its table was small would read all of it for every row.
  await ctx.db.raw("set local enable_seqscan = off; discard plans");
}

async function save(ctx: Context, kind: ImportKind, rows: object[], run: ImportRun): Promise<Verdict[]> {
  await prepareBulk(ctx, kind.kind);
  const verdicts = await kind.save(ctx, rows, run);
  if (run.dryRun) throw new DryRunOver(verdicts);
  return verdicts;
}

/** One transaction. A dry run's is always rolled back, whatever the kind has written. */
export async function saveBatch(
  job: JobRun,
  kind: ImportKind,
  rows: object[],
  run: ImportRun,
  triesLeft = 2,
): Promise<Verdict[]> {
  if (rows.length === 0) return [];
  try {
    return await job.transact((ctx) => save(ctx, kind, rows, run));
  } catch (error) {
    if (error instanceof DryRunOver) return error.verdicts;
    // Someone saved the same NIK or barcode just now. Another try sees it, and refuses that row alone.
    if (isRefusal(error) && error.status === 409 && triesLeft > 0)
      return saveBatch(job, kind, rows, run, triesLeft - 1);
    throw error;
  }
}
