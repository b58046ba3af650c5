import { recordFinancialEvent } from "@nadi/master/contract.server";
import { formatRupiah } from "@nadi/platform/format";
import { conflict, invalid, orNotFound, sqlOne, type Context } from "@nadi/platform/server";
import { stokChanged } from "../contract";
import { lockPembelian, Pembelian } from "./model.server";
import type { BayarInput } from "./schema";

async function appendPayment(
  ctx: Context,
  pembelian: Pembelian,
  { jumlah, cara, catatan }: BayarInput,
  cancelsId: string | null,
): Promise<void> {
  const { id } = await sqlOne<{ id: string }>(
    ctx.db,
    "insert into pembelian_bayar (pembelian_id, tanggal, cara, jumlah, catatan, membatalkan_id) values (?, ?, ?, ?, ?, ?) returning id",
    [pembelian.id, ctx.today(), cara, jumlah, catatan, cancelsId],
  );
  await pembelian.$query(ctx.db).patch({ dibayar: pembelian.dibayar + jumlah });
  const what = cancelsId ? "Pembatalan pembayaran" : jumlah > 0 ? "Pembayaran" : "Pengembalian dana";
  await recordFinancialEvent(ctx, {
    jenis: cancelsId ? "bayar_supplier_batal" : "bayar_supplier",
    sumber: { jenis: "pembelian_bayar", id },
    keterangan: `${what} ${pembelian.nomor}`,
    baris: [
      { pos: "utang_usaha", ref: pembelian.supplier_id, debit: jumlah },
      { pos: cara, kredit: jumlah },
    ],
  });
  ctx.publish(stokChanged);
}

/** Pays all or part of an invoice, or with `refund` takes back what a return left the supplier owing. */
export async function payPembelian(
  ctx: Context,
  id: string,
  input: BayarInput,
  { refund = false } = {},
): Promise<void> {
  const pembelian = await lockPembelian(ctx, id);
  const sign = refund ? -1 : 1;
  const open = Math.max(sign * pembelian.sisa, 0);
  if (input.jumlah > open) throw invalid("jumlah", `Melebihi sisanya, ${formatRupiah(open)}`);
  await appendPayment(ctx, pembelian, { ...input, jumlah: sign * input.jumlah }, null);
}

/** Spreads one payment over a supplier's invoices in this branch, the first due first. Gives how many it reached. */
export async function paySupplier(ctx: Context, supplierId: string, input: BayarInput): Promise<number> {
  const invoices = await Pembelian.query(ctx.db)
    .where({ supplier_id: supplierId, cabang_id: ctx.cabang.id })
    .where("sisa", ">", 0)
    .orderBy(["jatuh_tempo", "id"])
    .forNoKeyUpdate();
  const open = invoices.reduce((sum, { sisa }) => sum + sisa, 0);
  if (input.jumlah > open) throw invalid("jumlah", `Melebihi sisanya, ${formatRupiah(open)}`);
  let [left, reached] = [input.jumlah, 0];
  for (const pembelian of invoices) {
    const jumlah = Math.min(left, pembelian.sisa);
    if (jumlah === 0) break;
    await appendPayment(ctx, pembelian, { ...input, jumlah }, null);
    left -= jumlah;
    reached += 1;
  }
  return reached;
}

export async function cancelPayment(ctx: Context, id: string, alasan: string): Promise<void> {
  const payment = await orNotFound(
    ctx
      .db("pembelian_bayar")
      .where({ id, membatalkan_id: null })
      .select<(BayarInput & { pembelian_id: string })[]>("pembelian_id", "cara", "jumlah"),
  );
  const pembelian = await lockPembelian(ctx, payment.pembelian_id);
  if (pembelian.status === "cancelled") throw conflict("Pembelian ini sudah dibatalkan.");
  if (await ctx.db("pembelian_bayar").where({ membatalkan_id: id }).first<object | undefined>("id"))
    throw conflict("Pembayaran ini sudah dibatalkan.");
  await appendPayment(ctx, pembelian, { cara: payment.cara, jumlah: -payment.jumlah, catatan: alasan }, id);
}
