import { addDays, type PlainDate } from "@nadi/platform/format";
import { conflict, invalid, type Context } from "@nadi/platform/server";
import { storeJurnal } from "../jurnal/write.server";
import { POS_LAMA } from "../lama/schema";
import { loadBagan } from "../pemetaan/resolve.server";
import { requireAllBranches } from "../periode/close.server";
import { getPembukuan } from "../periode/pembukuan.server";
import { catchUp } from "../posting/catch-up.server";
import { subLedgerBalances, type SubLedgerBalance } from "../rincian/saldo.server";

/** What the sub-ledgers held on the eve of the cut-off, in one branch or in all. */
export async function proposeOpening(
  ctx: Context,
  mulai: PlainDate,
  cabangId?: string,
): Promise<SubLedgerBalance[]> {
  const balances = await subLedgerBalances(ctx, { tanggal: addDays(mulai, -1), cabangId });
  // Those are entered once the books have started.
  return balances.filter(({ pos }) => !(pos in POS_LAMA));
}

/** Opens each branch with its proposed balances, and posts every event from the cut-off on. */
export async function startBooks(ctx: Context, mulai: PlainDate): Promise<void> {
  const cabangIds = await requireAllBranches(ctx);
  if ((await getPembukuan(ctx, { lock: true })).dimulai) throw conflict("Pembukuan sudah dimulai.");
  if (mulai > ctx.today()) throw invalid("mulai", "Tanggal ini belum tiba.");
  await ctx.db("pembukuan").update({ dimulai: true, mulai, batas_id: ctx.db.raw("uuid_v7()") });
  const bagan = await loadBagan(ctx);
  for (const cabang_id of cabangIds) {
    const balances = (await proposeOpening(ctx, mulai, cabang_id)).filter(({ saldo }) => saldo !== 0);
    if (balances.length === 0) continue;
    const capital = { pos: "saldo_awal", saldo: -balances.reduce((sum, { saldo }) => sum + saldo, 0) };
    await storeJurnal(ctx, bagan, {
      jenis: "saldo_bawaan",
      cabang_id,
      tanggal: addDays(mulai, -1),
      keterangan: "Saldo awal dari transaksi sebelum pembukuan dimulai",
      baris: [...balances, capital].map(({ pos, saldo }) => ({
        akun_id: bagan.akunOf(pos).id,
        jumlah: saldo,
        pos,
      })),
    });
  }
  await catchUp(ctx);
}
