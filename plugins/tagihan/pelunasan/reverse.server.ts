import { conflict, orNotFound, sql, type Context } from "@nadi/platform/server";
import { syncFees } from "../jasa/earn.server";
import { assertBalancesHold } from "../saldo/saldo.server";
import { undoCredits } from "../kredit/ledger.server";
import { assertUncollected } from "../piutang/piutang.server";
import { announceChange, listSettledCharges, lockBill, type LockedBill } from "../tagihan/tagihan.server";
import { book } from "./book.server";

export async function reverseLocked(bill: LockedBill, id: string, alasan: string): Promise<string> {
  const { ctx } = bill;
  await assertUncollected(bill, id);
  const [reversal] = await sql<{ id: string }>(
    ctx.db,
    `with reversal as (
       insert into pelunasan (tagihan_id, cabang_id, tanggal, otomatis, membatalkan_id, alasan, sub_total,
                              diskon_jenis, diskon_nilai, diskon, ppn_jenis, ppn_nilai, ppn,
                              biaya_admin_jenis, biaya_admin_nilai, biaya_admin, pembulatan, total)
       select tagihan_id, cabang_id, :tanggal, otomatis, id, :alasan, -sub_total,
              diskon_jenis, diskon_nilai, -diskon, ppn_jenis, ppn_nilai, -ppn,
              biaya_admin_jenis, biaya_admin_nilai, -biaya_admin, -pembulatan, -total
         from pelunasan where id = :id and membatalkan_id is null
       on conflict do nothing returning id
     ), lines as (
       insert into pelunasan_baris (pelunasan_id, biaya_id, urutan, kategori, nama, satuan, qty, harga_satuan,
                                    diskon_jenis, diskon_nilai, diskon, jumlah, ppn_termasuk)
       select reversal.id, biaya_id, urutan, kategori, nama, satuan, -qty, harga_satuan,
              diskon_jenis, diskon_nilai, -diskon, -jumlah, -ppn_termasuk
         from pelunasan_baris, reversal where pelunasan_id = :id
     ), shares as (
       insert into pelunasan_bagian (pelunasan_id, penjamin_id, kedua, metode_bayar_id, referensi, pos, jumlah)
       select reversal.id, penjamin_id, kedua, metode_bayar_id, referensi, pos, -jumlah
         from pelunasan_bagian, reversal where pelunasan_id = :id
     ) select id from reversal`,
    { id, alasan, tanggal: ctx.today() },
  );
  if (!reversal) throw conflict("Pembayaran ini sudah dibatalkan.");
  // The charges of a visit or a document fall due again. A walk-in sale is undone whole.
  const [dokumen] = await ctx.db("tagihan").where({ id: bill.id }).pluck<(string | null)[]>("dokumen");
  const undone = bill.kunjunganId || dokumen ? { status: "open" } : { status: "removed", alasan };
  await ctx
    .db("biaya")
    .where({ pelunasan_id: id })
    .update({ ...undone, pelunasan_id: null });
  await book(ctx, reversal.id, "pembatalan_penjualan", "Pembatalan penjualan");
  await undoCredits(ctx, id);
  await assertBalancesHold(bill);
  await syncFees(ctx, bill.id);
  return reversal.id;
}

/** Reopens whatever was booked without passing the cashier. */
export async function reverseAutomatic(bill: LockedBill, alasan: string): Promise<void> {
  const booked = (await listSettledCharges(bill.ctx, bill.id)).filter(({ otomatis }) => otomatis);
  for (const id of new Set(booked.map(({ pelunasan_id }) => pelunasan_id)))
    await reverseLocked(bill, id, alasan);
}

/** Undoes a settlement with reversing entries, and gives the reversal's id. */
export async function reverseSettlement(
  ctx: Context,
  { id, alasan }: { id: string; alasan: string },
): Promise<string> {
  const { tagihan_id } = await orNotFound<{ tagihan_id: string }>(
    ctx.db("pelunasan").where({ id }).select("tagihan_id"),
    "Pembayaran tidak ditemukan.",
  );
  const bill = await lockBill(ctx, tagihan_id);
  const reversalId = await reverseLocked(bill, id, alasan);
  await announceChange(bill);
  return reversalId;
}
