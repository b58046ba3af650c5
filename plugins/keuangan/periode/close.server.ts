import { addDays, formatMonth, type PlainDate } from "@nadi/platform/format";
import { audit, conflict, forbidden, invalid, sql, sqlOne, type Context } from "@nadi/platform/server";
import { LABA_RUGI } from "../akun/kelompok";
import { jurnalChanged } from "../contract";
import { listStanding } from "../jurnal/read.server";
import { storeJurnal, storeReversal } from "../jurnal/write.server";
import { loadBagan } from "../pemetaan/resolve.server";
import { postBatch } from "../posting/catch-up.server";
import { readableBranches } from "../scope.server";
import { isYearEnd, monthEnd, monthStart } from "./dates";
import { getPembukuan } from "./pembukuan.server";

/** Starting and closing the books act on every branch. */
export async function requireAllBranches(ctx: Context): Promise<string[]> {
  const all = await ctx.db("cabang").pluck<string[]>("id");
  if ((await readableBranches(ctx)).length < all.length)
    throw forbidden("Hanya pengguna yang bekerja di semua cabang yang dapat melakukan ini.");
  return all;
}

/** The last days of the months that have ended and are still open, oldest first. */
export async function listClosable(ctx: Context): Promise<PlainDate[]> {
  const { dimulai, ditutup_sampai } = await getPembukuan(ctx);
  const { first } = await sqlOne<{ first: PlainDate | null }>(
    ctx.db,
    "select min(tanggal) as first from jurnal",
  );
  const start = ditutup_sampai ? addDays(ditutup_sampai, 1) : first;
  const ends: PlainDate[] = [];
  if (!dimulai || !start) return ends;
  for (let end = monthEnd(start); end < ctx.today(); end = monthEnd(addDays(end, 1))) ends.push(end);
  return ends;
}

/** The day that an adjustment is offered for: the end of last month, for as long as that is open. */
export async function findAdjustmentDay(ctx: Context): Promise<PlainDate | null> {
  return (await listClosable(ctx)).at(-1) ?? null;
}

/** Empties each branch's revenue and expense accounts into retained earnings. */
async function closeYear(ctx: Context, tanggal: PlainDate): Promise<void> {
  const bagan = await loadBagan(ctx);
  const balances = await sql<{ cabang_id: string; akun_id: string; saldo: number }>(
    ctx.db,
    `select cabang_id, akun_id, sum(debit - kredit)::bigint as saldo from mutasi_harian join akun on akun.id = akun_id
      where tanggal <= ? and kelompok = any(?)
      group by cabang_id, akun_id, kode having sum(debit - kredit) <> 0 order by cabang_id, kode`,
    [tanggal, LABA_RUGI],
  );
  for (const cabang_id of new Set(balances.map((row) => row.cabang_id))) {
    const own = balances.filter((row) => row.cabang_id === cabang_id);
    await storeJurnal(ctx, bagan, {
      jenis: "penutup",
      cabang_id,
      tanggal,
      keterangan: `Tutup tahun ${tanggal.slice(0, 4)}`,
      baris: [
        ...own.map(({ akun_id, saldo }) => ({ akun_id, jumlah: -saldo })),
        { akun_id: bagan.akunOf("saldo_laba").id, jumlah: own.reduce((sum, { saldo }) => sum + saldo, 0) },
      ],
    });
  }
}

/** Closes the month of that day and all before it. Closing December carries the year's profit forward. */
export async function closePeriod(ctx: Context, day: PlainDate): Promise<void> {
  await requireAllBranches(ctx);
  await getPembukuan(ctx, { lock: true });
  const sampai = monthEnd(day);
  if (sampai >= ctx.today()) throw invalid("sampai", `${formatMonth(sampai)} belum berakhir.`);
  if (await postBatch(ctx)) throw conflict("Transaksi yang tertinggal masih dibukukan. Coba lagi sebentar.");
  const months = (await listClosable(ctx)).filter((end) => end <= sampai);
  if (months.length === 0)
    throw invalid("sampai", `${formatMonth(sampai)} sudah ditutup, atau belum memiliki jurnal.`);
  // Waits for postings under way in those months. Today's sales hold another month's lock.
  await ctx.db.raw("select pg_advisory_xact_lock(kunci_bulan(bulan)) from unnest(?::date[]) bulan", [months]);
  for (const end of months.filter(isYearEnd)) await closeYear(ctx, end);
  await ctx.db("pembukuan").update({ ditutup_sampai: sampai });
  ctx.publish(jurnalChanged);
}

/** Opens the last closed month, which the caller names so that a repeat opens no other. */
export async function reopenPeriod(ctx: Context, day: PlainDate, alasan: string): Promise<void> {
  await requireAllBranches(ctx);
  const { ditutup_sampai: tanggal } = await getPembukuan(ctx, { lock: true });
  if (tanggal !== monthEnd(day))
    throw conflict("Hanya bulan terakhir yang ditutup yang dapat dibuka kembali.");
  await ctx.db("pembukuan").update({ ditutup_sampai: addDays(monthStart(tanggal), -1) });
  await audit(ctx, {
    action: "reopen",
    entity: "pembukuan",
    detail: { bulan: formatMonth(tanggal), alasan },
  });
  const bagan = await loadBagan(ctx);
  for (const closing of await listStanding(ctx, { jenis: "penutup", tanggal }))
    await storeReversal(ctx, bagan, closing, { tanggal, alasan });
  ctx.publish(jurnalChanged);
}
