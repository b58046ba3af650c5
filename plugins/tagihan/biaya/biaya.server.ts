import { randomUUID } from "node:crypto";
import type { KunjunganSummary } from "@nadi/kunjungan/contract";
import { getKunjungan } from "@nadi/kunjungan/contract.server";
import type { Sumber } from "@nadi/master/contract";
import { Big } from "@nadi/platform/format";
import { conflict, insertOne, invalid, sqlOne, type Context } from "@nadi/platform/server";
import { biayaRemoved, biayaSet, type Biaya, type BillRef, type Charge, type ChargeItem } from "../contract";
import { priceColumns } from "../harga/price.server";
import { freezeFees, syncFees } from "../jasa/earn.server";
import { reverseLocked } from "../pelunasan/reverse.server";
import { isFinal, stayOfBill } from "../tagihan/rawat.server";
import { announceChange, BIAYA_COLUMNS, lockBillOf, type LockedBill } from "../tagihan/tagihan.server";

function checkItem({ nama, qty, harga }: ChargeItem): void {
  if (new Big(qty).lte(0)) throw invalid("qty", `Jumlah ${nama} harus lebih dari 0.`);
  if (harga < 0) throw invalid("harga", `Harga ${nama} tidak boleh negatif.`);
  if (new Big(qty).times(harga).gt(1e12)) throw invalid("qty", `Nilai ${nama} terlalu besar.`);
}

/** Adds one charge at the bill's prices, with its performers' terms. Gives its id. */
async function addBiaya(bill: LockedBill, charge: Charge, visit: KunjunganSummary | null): Promise<string> {
  const { ctx } = bill;
  const kunjunganId = visit?.id ?? null;
  const isInpatient = visit?.poli_jenis === "rawat_inap";
  const stay = isInpatient ? await stayOfBill(ctx, bill.id) : undefined;
  const isDrug = charge.kategori === "obat" || charge.kategori === "racikan";
  const item = {
    item_id: charge.itemId,
    kategori: charge.kategori,
    qty: new Big(charge.qty).toFixed(),
    harga_dasar: charge.harga,
    kelas: charge.kelas ?? stay?.kelas ?? null,
  };
  const [bhp] = await ctx.db("tarif").where({ id: charge.itemId }).pluck<number[]>("bhp");
  const row = {
    ...item,
    ...(await priceColumns(bill, item)),
    tagihan_id: bill.id,
    kunjungan_id: kunjunganId,
    sumber_jenis: charge.sumber.jenis,
    sumber_id: charge.sumber.id,
    nama: charge.nama,
    satuan: charge.satuan ?? null,
    // An inpatient's drugs are part of a medical service, which bears no VAT.
    kena_ppn: charge.kenaPpn && !(isInpatient && isDrug),
    rawat_inap: isInpatient,
    dibayar_pasien: charge.dibayarPasien ?? false,
    biaya_pokok: bhp ?? 0,
    stok_sumber_id: charge.stockSourceId,
  };
  const id = await insertOne(ctx.db, "biaya", row);
  if (charge.kategori === "tindakan" || charge.kategori === "penunjang")
    await freezeFees(ctx, { id, item_id: charge.itemId, kunjungan_id: kunjunganId }, charge.pelaksana);
  return id;
}

export function findCharge({ ctx, id }: LockedBill, sumber: Sumber): Promise<Biaya | undefined> {
  return ctx
    .db("biaya")
    .where({ tagihan_id: id, sumber_jenis: sumber.jenis, sumber_id: sumber.id })
    .whereNot({ status: "removed" })
    .first<Biaya | undefined>(BIAYA_COLUMNS);
}

export async function isPaidAtCashier(ctx: Context, { pelunasan_id }: Biaya): Promise<boolean> {
  if (!pelunasan_id) return false;
  return (await ctx.db("pelunasan").where({ id: pelunasan_id, otomatis: false }).pluck("id")).length > 0;
}

/** No money changed hands for a charge that was booked by itself, so that booking is undone and made anew. */
export async function reopen(bill: LockedBill, biaya: Biaya): Promise<void> {
  if (await isPaidAtCashier(bill.ctx, biaya))
    throw conflict(`${biaya.nama} sudah dibayar. Minta kasir membatalkan pembayarannya dahulu.`);
  if (biaya.pelunasan_id) await reverseLocked(bill, biaya.pelunasan_id, "Biaya diubah");
}

export async function dropCharge(bill: LockedBill, biaya: Biaya, alasan: string): Promise<void> {
  await bill.ctx.db("biaya").where({ id: biaya.id }).update({ status: "removed", alasan });
  bill.ctx.emit(biayaRemoved, { sumber: { jenis: biaya.sumber_jenis, id: biaya.sumber_id }, alasan });
}

/** Adds the source's charge, or changes its quantity. The price stays as first made, unless the item is another. */
export async function setCharge(ctx: Context, charge: Charge & BillRef): Promise<void> {
  checkItem(charge);
  const bill = await lockBillOf(ctx, charge);
  const kunjunganId = "tagihanId" in charge ? bill.kunjunganId : charge.kunjunganId;
  const kunjungan = kunjunganId ? await getKunjungan(ctx, kunjunganId) : null;
  if (kunjungan?.status === "cancelled") throw conflict("Kunjungan ini sudah dibatalkan.");
  const stored = await findCharge(bill, charge.sumber);
  const isSameItem =
    stored?.item_id === charge.itemId && (!charge.isRepriced || stored.harga_dasar === charge.harga);
  if (stored && isSameItem && new Big(stored.qty).eq(charge.qty)) return;
  const isLowered = stored && isSameItem && new Big(stored.qty).gt(charge.qty);
  if (kunjungan && !isLowered && !charge.passesLock && (await isFinal(ctx, bill.id)))
    throw conflict(
      `Tagihan rawat inap ${kunjungan.nama} sudah dikunci. Minta kasir membuka kuncinya dahulu.`,
    );
  if (stored) await reopen(bill, stored);

  if (stored && isSameItem) {
    await ctx
      .db("biaya")
      .where({ id: stored.id })
      .update({ qty: new Big(charge.qty).toFixed() });
  } else {
    if (stored) await dropCharge(bill, stored, `Diganti dengan ${charge.nama}`);
    await addBiaya(bill, charge, kunjungan);
  }
  bill.ctx.emit(biayaSet, charge);
  await announceChange(bill);
}

/** Does nothing if the source has no charge. */
export async function removeCharge(
  ctx: Context,
  { sumber, alasan, ...ref }: BillRef & { sumber: Sumber; alasan: string },
): Promise<void> {
  const bill = await lockBillOf(ctx, ref);
  const stored = await findCharge(bill, sumber);
  if (!stored) return;
  await reopen(bill, stored);
  await dropCharge(bill, stored, alasan);
  await announceChange(bill);
}

/** Gives the source's charge other performers. Those who stay keep their terms, and fees already earned follow. */
export async function setPelaksana(
  ctx: Context,
  { sumber, pelaksana, ...ref }: BillRef & { sumber: Sumber; pelaksana: string[] },
): Promise<void> {
  const bill = await lockBillOf(ctx, ref);
  const stored = await findCharge(bill, sumber);
  if (!stored) return;
  await freezeFees(
    ctx,
    { ...stored, kunjungan_id: "kunjunganId" in ref ? ref.kunjunganId : null },
    pelaksana,
  );
  await syncFees(bill.ctx, bill.id);
}

/** A bill without a visit, at this branch's prices. Gives each item's charge and source, in order. */
export async function openWalkInBill(
  ctx: Context,
  { pembeli, items }: { pembeli: string | null; items: ChargeItem[] },
): Promise<{ id: string; charges: { id: string; sumber: Sumber }[] }> {
  items.forEach(checkItem);
  const { id } = await sqlOne<{ id: string }>(
    ctx.db,
    "insert into tagihan (cabang_id, pembeli) values (?, ?) returning id",
    [ctx.cabang.id, pembeli],
  );
  const charges = [];
  for (const item of items) {
    const sumber = { jenis: "penjualan", id: randomUUID() };
    // Plain goods leave the shelf together, under the bill; a preparation's ingredients under its own charge.
    const stockSourceId = item.kategori === "obat" ? id : sumber.id;
    charges.push({
      id: await addBiaya({ id, kunjunganId: null, ctx }, { ...item, sumber, stockSourceId }, null),
      sumber,
    });
  }
  return { id, charges };
}
