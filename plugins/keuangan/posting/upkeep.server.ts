import { defineSchedule, type Context } from "@nadi/platform/server";
import { moveStrayBalances } from "../pemetaan/pemetaan.server";
import { postMissedAfter } from "./catch-up.server";

/** How far back the night looks for an event that was not posted. Turning the books on looks at all of them. */
const RECENT_DAYS = 7;

/** Merges the connections' rows into one for each key. A row that a posting holds is left for next time. */
async function mergeRows(ctx: Context, table: string, key: string, condition = "true"): Promise<void> {
  await ctx.db.raw(
    `with taken as (
       delete from ${table}
        where id = any(array(select id from ${table} where lajur <> 0 and ${condition} for update skip locked))
       returning *)
     insert into ${table} as m (${key}, lajur, debit, kredit, baris)
     select ${key}, 0, sum(debit), sum(kredit), sum(baris) from taken group by ${key}
         on conflict (klinik_id, ${key}, lajur) do update
        set debit = m.debit + excluded.debit, kredit = m.kredit + excluded.kredit, baris = m.baris + excluded.baris`,
    { today: ctx.today() },
  );
}

export async function mergeDailySums(ctx: Context): Promise<void> {
  await mergeRows(ctx, "mutasi_harian", "tanggal, cabang_id, akun_id, pos, sifat", "tanggal < :today");
  await mergeRows(ctx, "mutasi_total", "cabang_id, akun_id, pos, sifat");
}

/** The id after which the recent events begin, whatever date they bear. */
export async function lastOldEventId(ctx: Context): Promise<string | undefined> {
  const [id] = await ctx
    .db("peristiwa_keuangan")
    .whereRaw("created_at < app_now() - make_interval(days => ?)", [RECENT_DAYS])
    .orderBy("id", "desc")
    .limit(1)
    .pluck<string[]>("id");
  return id;
}

/** Also mends what a sale did while the plugin was being turned on, or its mapping changed. */
export const nightlyUpkeep = defineSchedule("keuangan.upkeep", "20 18 * * *", async (job) => {
  await postMissedAfter(job, await job.transact(lastOldEventId));
  await job.transact(moveStrayBalances);
  await job.transact(mergeDailySums);
});
