import type { PlainDate } from "@nadi/platform/format";
import type { Context } from "@nadi/platform/server";

export interface Pembukuan {
  /** False while a clinic that turned the plugin on later has not chosen its cut-off. */
  dimulai: boolean;
  mulai: PlainDate | null;
  ditutup_sampai: PlainDate | null;
}

const NOT_STARTED: Pembukuan = { dimulai: false, mulai: null, ditutup_sampai: null };

/** `lock` is for work on the books as a whole: starting, closing, remapping. No posting takes it. */
export async function getPembukuan(ctx: Context, { lock = false } = {}): Promise<Pembukuan> {
  const query = ctx.db("pembukuan");
  if (lock) query.forNoKeyUpdate();
  return (await query.first<Pembukuan | undefined>("dimulai", "mulai", "ditutup_sampai")) ?? NOT_STARTED;
}

/** Whether financial events are being posted. If not, the books lag behind the sub-ledgers. */
export async function isKeepingBooks(ctx: Context): Promise<boolean> {
  return ctx.hasPlugin("keuangan") && (await getPembukuan(ctx)).dimulai;
}
