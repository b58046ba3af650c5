import { financialEventRecorded, recordFinancialEvent } from "@nadi/master/contract.server";
import { inCabang, listen, orNotFound, sql, type Context } from "@nadi/platform/server";
import { tagihanChanged } from "@nadi/tagihan/contract";
import { lockAffiliator } from "../mitra/mitra.server";
import { affiliatorChanged } from "../topics";
import { listStandings, type Standing } from "./standing.server";

async function bookChange(ctx: Context, standing: Standing): Promise<void> {
  const { id, affiliator_id, cabang_id, nilai, termasuk_obat, dasar, earned, booked, booked_dasar } =
    standing;
  // Paid under no rule is paid at nil, so that a rule made later does not reach back.
  if (!standing.is_fixed)
    await ctx
      .db("rujukan_affiliator")
      .where({ id })
      .update({ nilai: nilai ?? 0, termasuk_obat: termasuk_obat ?? false });
  const jumlah = earned - booked;
  const row = {
    rujukan_id: id,
    affiliator_id,
    cabang_id,
    tanggal: ctx.today(),
    dasar: dasar - booked_dasar,
    jumlah,
  };
  const entry = await orNotFound(ctx.db("komisi").insert(row).returning<{ id: string }[]>("id"));
  // A user may be working in another branch than the visit's, and may not belong to that one.
  await recordFinancialEvent(inCabang(ctx, { ...ctx.cabang, id: cabang_id }), {
    jenis: "komisi",
    sumber: { jenis: "komisi", id: entry.id },
    keterangan: jumlah > 0 ? "Komisi affiliator" : "Pembalikan komisi affiliator",
    baris: [
      { pos: "beban_komisi", debit: jumlah },
      { pos: "utang_komisi", kredit: jumlah, ref: affiliator_id },
    ],
  });
  ctx.publish(affiliatorChanged);
}

const isBehind = ({ dasar, booked_dasar }: Standing): boolean => dasar !== booked_dasar;

/** Appends what brings the ledger level with the bills. Paying, undoing and refunding all come down to this. */
export async function syncKomisi(ctx: Context, where: object): Promise<void> {
  for (const { id, affiliator_id } of (await listStandings(ctx, where)).filter(isBehind)) {
    await lockAffiliator(ctx, affiliator_id);
    const [standing] = await listStandings(ctx, { "r.id": id });
    if (standing && isBehind(standing)) await bookChange(ctx, standing);
  }
}

/** The referred visits whose debt, a patient's or a guarantor's, this event paid or brought back. */
function visitsCollectedBy(ctx: Context, eventId: string): Promise<{ kunjungan_id: string }[]> {
  return sql(
    ctx.db,
    `select r.kunjungan_id from peristiwa_keuangan e
      cross join lateral (
        select tagihan_id from mutasi_tagihan where id = e.sumber_id
         union select (select tagihan_id from piutang where id = line.piutang_id) from pembayaran_piutang_baris line
                where line.pembayaran_id = e.sumber_id) bills
       join tagihan t on t.id = bills.tagihan_id
       join rujukan_affiliator r on r.kunjungan_id = t.kunjungan_id
      where e.id = ?`,
    [eventId],
  );
}

export const komisiListeners = [
  listen(tagihanChanged, async (ctx, { kunjunganId }) => {
    // Most visits were not referred, and are spared the larger query.
    const [id] = await ctx
      .db("rujukan_affiliator")
      .where({ kunjungan_id: kunjunganId })
      .pluck<string[]>("id");
    if (id) await syncKomisi(ctx, { "r.id": id });
  }),
  listen(financialEventRecorded, async (ctx, { id, jenis, baris }) => {
    if (jenis === "penjualan" || !baris.some(({ pos }) => pos.startsWith("piutang_"))) return;
    for (const { kunjungan_id } of await visitsCollectedBy(ctx, id))
      await syncKomisi(ctx, { "r.kunjungan_id": kunjungan_id });
  }),
];
