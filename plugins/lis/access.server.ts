import { auditView, type Context } from "@nadi/platform/server";
import { isRestricted, openChart } from "@nadi/rekam-medis/contract.server";

/** Audits a look at a patient's results, and stops at a restricted record as rekam-medis does. */
export async function openResults(ctx: Context, pasienId: string, returnTo?: string): Promise<void> {
  if (ctx.hasPlugin("rekam-medis")) await openChart(ctx, pasienId, returnTo);
  else await auditView(ctx, "pasien", pasienId);
}

/**
 * For one visit's lab work. Bench staff cannot unlock a restricted record, yet must finish what was
 * ordered: they get that visit alone. Tells whether earlier results may be shown.
 */
export async function openWork(ctx: Context, pasienId: string, returnTo?: string): Promise<boolean> {
  const isBenchOnly = ctx.hasPlugin("rekam-medis") && ctx.can("lis.result") && !ctx.can("rekam-medis.read");
  if (isBenchOnly && (await isRestricted(ctx, pasienId))) {
    await auditView(ctx, "pasien", pasienId);
    return false;
  }
  await openResults(ctx, pasienId, returnTo);
  return true;
}
