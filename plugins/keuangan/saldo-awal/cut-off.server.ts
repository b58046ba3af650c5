import { addDays, type PlainDate } from "@nadi/platform/format";
import { conflict, invalid, sql, type Context } from "@nadi/platform/server";
import { storeJurnal } from "../jurnal/write.server";
import { POS_LAMA } from "../lama/schema";
import { loadBagan } from "../pemetaan/resolve.server";
import { requireAllBranches } from "../periode/close.server";
import { getPembukuan } from "../periode/pembukuan.server";
import { catchUp } from "../posting/catch-up.server";
import { subLedgerBalances } from "../rincian/saldo.server";
import type { ProposedBalance } from "./schema";

/** Debts without a sub-ledger here. Left out, one paid after the cut-off would turn its account negative. */
const FROM_EVENTS = { piutang_bpjs: "Piutang BPJS", utang_komisi: "Utang komisi" };

async function eventBalances(
  ctx: Context,
  mulai: PlainDate,
  cabangId: string | null,
): Promise<ProposedBalance[]> {
  const sums = await sql<{ pos: keyof typeof FROM_EVENTS; saldo: number }>(
    ctx.db,
    `select pos, sum(debit - kredit)::bigint as saldo
       from peristiwa_keuangan, jsonb_to_recordset(baris) as line(pos text, debit bigint, kredit bigint)
      where tanggal < :mulai and pos = any(:wanted) and (:cabangId::uuid is null or cabang_id = :cabangId)
      group by pos order by pos`,
    { mulai, cabangId, wanted: Object.keys(FROM_EVENTS) },
  );
  return sums.map((sum) => ({ ...sum, label: FROM_EVENTS[sum.pos] }));
}

/** What the sub-ledgers held on the eve of the cut-off, in one branch or in all. */
export async function proposeOpening(
  ctx: Context,
  mulai: PlainDate,
  cabangId?: string,
): Promise<ProposedBalance[]> {
  const balances = await subLedgerBalances(ctx, { tanggal: addDays(mulai, -1), cabangId });
  // Old documents are entered once the books have started.
  const known = balances.filter(({ pos }) => !(pos in POS_LAMA));
  return [...known, ...(await eventBalances(ctx, mulai, cabangId ?? null))];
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
