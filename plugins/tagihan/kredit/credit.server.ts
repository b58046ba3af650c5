import type { Sumber } from "@nadi/master/contract";
import { Big, formatNumber, roundRupiah, type Decimal } from "@nadi/platform/format";
import { conflict, sqlOne, type Context } from "@nadi/platform/server";
import { dropCharge, findCharge, isPaidAtCashier, reopen } from "../biaya/biaya.server";
import type { Biaya, BillRef } from "../contract";
import { syncFees } from "../jasa/earn.server";
import { assertUncollected } from "../piutang/piutang.server";
import { setOffCredit } from "../saldo/saldo.server";
import { announceChange, lockBillOf, type LockedBill } from "../tagihan/tagihan.server";
import { appendCredit } from "./ledger.server";

interface Return {
  /** The charge's source. */
  sumber: Sumber;
  qty: Decimal;
  /** Names the document, never the patient. */
  keterangan: string;
}

/** A settled line, with the terms of its settlement. */
interface PaidLine {
  pelunasan_id: string;
  jumlah: number;
  ppn_termasuk: number;
  sub_total: number;
  diskon: number;
  ppn: number;
  ditanggung: number;
  kedua: number;
  coverable: number;
  credited: Decimal;
}

function readPaidLine(ctx: Context, { id, pelunasan_id }: Biaya): Promise<PaidLine> {
  return sqlOne(
    ctx.db,
    `select line.pelunasan_id, line.jumlah, line.ppn_termasuk, l.sub_total, l.diskon, l.ppn,
            (select coalesce(sum(jumlah), 0)::bigint from pelunasan_bagian
              where pelunasan_id = l.id and penjamin_id is not null) as ditanggung,
            (select coalesce(sum(jumlah), 0)::bigint from pelunasan_bagian where pelunasan_id = l.id and kedua) as kedua,
            (select coalesce(sum(other.jumlah), 0)::bigint from pelunasan_baris other join biaya on biaya.id = other.biaya_id
              where other.pelunasan_id = l.id and not biaya.dibayar_pasien) as coverable,
            (select coalesce(sum(qty), 0) from kredit where pelunasan_id = l.id and biaya_id = line.biaya_id) as credited
       from pelunasan_baris line join pelunasan l on l.id = line.pelunasan_id
      where line.pelunasan_id = ? and line.biaya_id = ?`,
    [pelunasan_id, id],
  );
}

const partOf = (amount: number, part: Big.BigSource, whole: number): Big =>
  whole > 0 ? new Big(amount).times(part).div(whole) : new Big(0);

/** What each payer really gave for the whole line. The cart's discount and PPN fall on the patient. */
function netShares(biaya: Biaya, paid: PaidLine): { pasien: Big; penjamin: Big; ppn: Big } {
  const penjamin = partOf(paid.ditanggung, biaya.dibayar_pasien ? 0 : paid.jumlah, paid.coverable);
  const own = new Big(paid.jumlah).minus(penjamin);
  const cartPpn = partOf(paid.ppn, paid.jumlah, paid.sub_total);
  return {
    pasien: own.minus(partOf(paid.diskon, own, paid.sub_total - paid.ditanggung)).plus(cartPpn),
    penjamin,
    ppn: cartPpn.plus(paid.ppn_termasuk),
  };
}

function assertWithin({ nama }: Biaya, qty: Decimal, left: Big): void {
  if (left.lt(qty)) throw conflict(`${nama} yang masih tertagih hanya ${formatNumber(left)}.`);
}

async function creditPaid(bill: LockedBill, biaya: Biaya, { qty, keterangan }: Return): Promise<number> {
  const paid = await readPaidLine(bill.ctx, biaya);
  assertWithin(biaya, qty, new Big(biaya.qty).minus(paid.credited));
  const shares = netShares(biaya, paid);
  // The difference of running totals, so that several returns add up to exactly what was paid.
  const upTo = (amount: Big, units: Big.BigSource): number => roundRupiah(amount.times(units).div(biaya.qty));
  const returned = (amount: Big): number =>
    upTo(amount, new Big(paid.credited).plus(qty)) - upTo(amount, paid.credited);
  const bagian_pasien = returned(shares.pasien);
  const bagian_penjamin =
    paid.ditanggung > 0 ? returned(shares.pasien.plus(shares.penjamin)) - bagian_pasien : 0;
  if (bagian_penjamin !== 0) await assertUncollected(bill, paid.pelunasan_id);
  await appendCredit(bill.ctx, {
    tagihan_id: bill.id,
    pelunasan_id: paid.pelunasan_id,
    biaya_id: biaya.id,
    qty,
    bagian_pasien,
    bagian_penjamin,
    bagian_kedua: roundRupiah(partOf(bagian_penjamin, paid.kedua, paid.ditanggung)),
    ppn: returned(shares.ppn),
    keterangan,
  });
  await syncFees(bill.ctx, bill.id);
  await setOffCredit(bill);
  return bagian_pasien;
}

async function shrinkUnpaid(bill: LockedBill, biaya: Biaya, { qty, keterangan }: Return): Promise<number> {
  assertWithin(biaya, qty, new Big(biaya.qty));
  await reopen(bill, biaya);
  const left = new Big(biaya.qty).minus(qty);
  if (left.eq(0)) await dropCharge(bill, biaya, keterangan);
  else await bill.ctx.db("biaya").where({ id: biaya.id }).update({ qty: left.toFixed(), alasan: keterangan });
  return 0;
}

/** Takes back part of a charge, and gives what the clinic owes the patient for it: nothing unless it was paid. */
export async function creditCharge(ctx: Context, returned: Return & BillRef): Promise<number> {
  const bill = await lockBillOf(ctx, returned);
  const biaya = await findCharge(bill, returned.sumber);
  if (!biaya) throw conflict("Biaya ini sudah tidak ada di tagihan.");
  const owed = await ((await isPaidAtCashier(ctx, biaya)) ? creditPaid : shrinkUnpaid)(bill, biaya, returned);
  await announceChange(bill);
  return owed;
}
