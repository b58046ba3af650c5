import { addDays, instantInZone } from "@nadi/platform/format";
import { defineRegistry, type Context, type Contribution } from "@nadi/platform/server";

/** A result counts as new on the day that it came, and the two days after. */
const NEW_FOR_DAYS = 3;

export interface NewResult {
  id: string;
  waktu: Date;
  pasien: string;
  /** What was examined. Never the finding: that needs the patient's record to be opened. */
  pemeriksaan: string;
  kritis: boolean;
  to: string;
}

type ResultSource = (ctx: Context, since: Date) => Promise<NewResult[]>;

const sources = defineRegistry<ResultSource>("rekam-medis.newResults");

/** Lists, for the doctor's dashboard, the results of what the user ordered in this branch. */
export const defineNewResults = (source: ResultSource): Contribution => sources.add(source);

export async function listNewResults(ctx: Context): Promise<NewResult[]> {
  const since = instantInZone(addDays(ctx.today(), 1 - NEW_FOR_DAYS), "00:00", ctx.cabang.zona);
  const results: NewResult[] = [];
  for (const source of sources.enabled(ctx)) results.push(...(await source(ctx, since)));
  return results.sort((a, b) => b.waktu.getTime() - a.waktu.getTime());
}
