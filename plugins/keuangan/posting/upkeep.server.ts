import { defineSchedule, type Context } from "@nadi/platform/server";
import { moveStrayBalances } from "../pemetaan/pemetaan.server";
import { postAllMissed } from "./catch-up.server";

/** Merges the connections' rows of past days into one each. A row that a posting holds is left for next time. */
export async function mergeDailySums(ctx: Context): Promise<void> {
  await ctx.db.raw(
    `with taken as (
       delete from mutasi_harian
        where id = any(array(select id from mutasi_harian where lajur <> 0 and tanggal < ? for update skip locked))
       returning *)
     insert into mutasi_harian as m (tanggal, cabang_id, akun_id, pos, sifat, lajur, debit, kredit, baris)
     select tanggal, cabang_id, akun_id, pos, sifat, 0, sum(debit), sum(kredit), sum(baris)
       from taken group by tanggal, cabang_id, akun_id, pos, sifat
         on conflict (klinik_id, tanggal, cabang_id, akun_id, pos, sifat, lajur) do update
        set debit = m.debit + excluded.debit, kredit = m.kredit + excluded.kredit, baris = m.baris + excluded.baris`,
    [ctx.today()],
  );
}

/** Also mends what a sale did while the plugin was being turned on, or its mapping changed. */
export const nightlyUpkeep = defineSchedule("keuangan.upkeep", "20 18 * * *", async (job) => {
  await postAllMissed(job);
  await job.transact(moveStrayBalances);
  await job.transact(mergeDailySums);
});
