import { formatNumber } from "@nadi/platform/format";
import { defineCheck, sql, type Context, type Contribution } from "@nadi/platform/server";
import { loadBagan } from "../pemetaan/resolve.server";
import { isKeepingBooks } from "../periode/pembukuan.server";
import { SUB_LEDGER_MOVES, SUB_LEDGERS, type SubLedger } from "./saldo.server";

/** The kinds of source whose cash the sub-ledgers hold. Another plugin's cash is known by its events alone. */
const CASH_SOURCES = [
  ...["pelunasan", "mutasi_tagihan", "pembayaran_piutang", "pembayaran_jasa", "laci", "laci_mutasi"],
  ...["stok_gerakan", "pembelian", "pembelian_bayar", "retur_supplier"],
];

/** A cash account also takes manual journals, so only what was posted by itself is compared. */
const BOOKED_CASH = `
  select cabang_id, debit - kredit as jumlah from mutasi_harian where pos = 'kas'
   union all
  select cabang_id, kredit - debit
    from peristiwa_keuangan, jsonb_to_recordset(baris) as line(pos text, debit bigint, kredit bigint)
   where pos = 'kas' and sumber_jenis <> all(:cashSources)`;

const BOOKED = "select cabang_id, debit - kredit as jumlah from mutasi_harian where akun_id = :akunId";

async function differences(ctx: Context, pos: SubLedger, akunId: string): Promise<string[]> {
  const branches = await sql<{ nama: string; rincian: number; buku: number }>(
    ctx.db,
    `select cabang.nama, sum(rincian)::bigint as rincian, sum(buku)::bigint as buku
       from (select cabang_id, jumlah as rincian, 0 as buku from ${SUB_LEDGER_MOVES} moves where pos = :pos
             union all select cabang_id, 0, jumlah from (${pos === "kas" ? BOOKED_CASH : BOOKED}) booked) sides
       join cabang on cabang.id = sides.cabang_id group by cabang.id, cabang.nama having sum(rincian) <> sum(buku)`,
    { pos, akunId, cashSources: CASH_SOURCES },
  );
  return branches.map(
    ({ nama, rincian, buku }) =>
      `${SUB_LEDGERS[pos]} di ${nama}: rincian ${formatNumber(rincian)}, buku besar ${formatNumber(buku)}`,
  );
}

function controlCheck(subject: string, ledgers: SubLedger[]): Contribution {
  return defineCheck(`${subject} sama dengan akun kontrolnya`, async (ctx) => {
    if (!(await isKeepingBooks(ctx))) return [];
    const { akunOf } = await loadBagan(ctx);
    const breaches = [];
    for (const pos of ledgers) breaches.push(...(await differences(ctx, pos, akunOf(pos).id)));
    return breaches;
  });
}

export const controlChecks = [
  controlCheck("Nilai stok", ["persediaan", "persediaan_transit"]),
  controlCheck("Piutang", ["piutang_pasien", "piutang_penjamin", "piutang_invoice", "piutang_lama"]),
  controlCheck("Utang", ["utang_usaha", "utang_jasa", "utang_lama"]),
  controlCheck("Deposit pasien", ["uang_muka", "kredit_pasien"]),
  controlCheck("Kas", ["kas"]),
];
