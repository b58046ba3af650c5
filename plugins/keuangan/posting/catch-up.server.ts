import type { RecordedFinancialEvent } from "@nadi/master/contract.server";
import { defineJob, type Context, type JobRun } from "@nadi/platform/server";
import type { Knex } from "knex";
import { postEvents } from "./post.server";

const BATCH = 1000;
const STRAGGLER_DELAY_MS = 60_000;

/** Events that are neither in the opening balances nor in a journal, as `e`. None before the books are started. */
export function unpostedEvents(ctx: Context): Knex.QueryBuilder {
  return ctx
    .db("peristiwa_keuangan as e")
    .whereRaw(
      `(e.tanggal >= (select coalesce(mulai, '-infinity') from pembukuan where dimulai)
        or e.id > (select batas_id from pembukuan))`,
    )
    .whereRaw("not exists (select from jurnal where peristiwa_id = e.id)");
}

/** Posts the next batch. Gives the id to go on from, or nothing at the end. */
export async function postBatch(ctx: Context, afterId?: string): Promise<string | undefined> {
  const query = unpostedEvents(ctx).orderBy("e.id").limit(BATCH);
  if (afterId) query.where("e.id", ">", afterId);
  const events = await query.select<RecordedFinancialEvent[]>(
    "id",
    "cabang_id",
    "tanggal",
    "jenis",
    "keterangan",
    "baris",
  );
  if (events.length > 0) await postEvents(ctx, events);
  return events[BATCH - 1]?.id;
}

export async function postMissedAfter({ transact }: JobRun, startId?: string): Promise<void> {
  let afterId = startId;
  do afterId = await transact((ctx) => postBatch(ctx, afterId));
  while (afterId);
}

export const catchUpJob = defineJob<object>({
  name: "keuangan.catchUp",
  label: "Membukukan transaksi yang tertinggal",
  run: (job) => postMissedAfter(job),
});

/** Posts a first batch at once. A job takes the rest, and any sale that was under way at this moment. */
export async function catchUp(ctx: Context): Promise<void> {
  const hasMore = await postBatch(ctx);
  if (hasMore) await catchUpJob.enqueue(ctx, {});
  await catchUpJob.enqueue(ctx, {}, { runAt: new Date(Date.now() + STRAGGLER_DELAY_MS) });
}
