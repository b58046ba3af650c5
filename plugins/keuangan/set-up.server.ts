import { defineSetUp, insertMany, sqlOne, type Context } from "@nadi/platform/server";
import { BAGAN_BAWAAN, KATEGORI_BIAYA_BAWAAN } from "./akun/bagan";
import { loadBagan } from "./pemetaan/resolve.server";
import { getPembukuan } from "./periode/pembukuan.server";
import { catchUp } from "./posting/catch-up.server";

async function createChart(ctx: Context): Promise<void> {
  const accounts = Object.entries(BAGAN_BAWAAN).flatMap(([kelompok, names]) =>
    Object.entries(names).map(([kode, nama]) => ({ kode, nama, kelompok, bawaan: kode })),
  );
  await insertMany(ctx.db, "akun", accounts);
  const { akun } = await loadBagan(ctx);
  const categories = Object.entries(KATEGORI_BIAYA_BAWAAN).map(([nama, kode]) => ({
    nama,
    akun_id: akun.find(({ bawaan }) => bawaan === kode)?.id,
  }));
  await insertMany(ctx.db, "kategori_biaya", categories);
}

/**
 * A clinic with no transactions yet starts at once. One with a past must first choose its cut-off, also if
 * its preset had the books on and it turned them off before their first journal.
 */
export const setUpBooks = defineSetUp(async (ctx) => {
  const { isSetUp, hasPast, hasJournals } = await sqlOne<
    Record<"isSetUp" | "hasPast" | "hasJournals", boolean>
  >(
    ctx.db,
    `select exists (select from pembukuan) as "isSetUp", exists (select from peristiwa_keuangan) as "hasPast",
            exists (select from jurnal) as "hasJournals"`,
  );
  if (!isSetUp) {
    await ctx.db("pembukuan").insert({ dimulai: !hasPast });
    await createChart(ctx);
    return;
  }
  const { dimulai, mulai } = await getPembukuan(ctx);
  if (!hasPast || !dimulai) return;
  if (hasJournals || mulai) await catchUp(ctx);
  else await ctx.db("pembukuan").update({ dimulai: false });
});
