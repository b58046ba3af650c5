import type { MetodeBayar } from "@nadi/master/contract";
import { listMetodeBayar, recordFinancialEvent } from "@nadi/master/contract.server";
import { formatDate, formatRupiah } from "@nadi/platform/format";
import { conflict, invalid, orNotFound, sqlOne, type Context } from "@nadi/platform/server";
import { stokChanged } from "../contract";
import { lockPembelian, Pembelian } from "./model.server";
import type { BayarInput } from "./schema";

/** The clinic's bank accounts, as the payment methods that the books map to them. */
export async function listRekening(ctx: Context): Promise<Pick<MetodeBayar, "id" | "nama">[]> {
  const methods = await listMetodeBayar(ctx);
  return methods.filter(({ jenis }) => jenis === "transfer").map(({ id, nama }) => ({ id, nama }));
}

async function withRekening(ctx: Context, input: BayarInput): Promise<BayarInput> {
  if (input.cara !== "bank" || !input.metode_bayar_id) return { ...input, metode_bayar_id: null };
  if ((await listRekening(ctx)).some(({ id }) => id === input.metode_bayar_id)) return input;
  throw invalid("metode_bayar_id", "Rekening ini tidak tersedia.");
}

async function appendPayment(
  ctx: Context,
  pembelian: Pembelian,
  { jumlah, cara, catatan, metode_bayar_id = null, ...input }: BayarInput,
  cancelsId: string | null,
): Promise<void> {
  const tanggal = input.tanggal ?? ctx.today();
  if (tanggal > ctx.today()) throw invalid("tanggal", "Tanggal ini belum tiba.");
  if (input.tanggal && tanggal < pembelian.tanggal_catat)
    throw invalid(
      "tanggal",
      `Paling awal ${formatDate(pembelian.tanggal_catat)}, saat ${pembelian.nomor} dicatat.`,
    );
  const { id } = await sqlOne<{ id: string }>(
    ctx.db,
    `insert into pembelian_bayar (pembelian_id, tanggal, cara, metode_bayar_id, jumlah, catatan, membatalkan_id)
     values (?, ?, ?, ?, ?, ?, ?) returning id`,
    [pembelian.id, tanggal, cara, metode_bayar_id, jumlah, catatan, cancelsId],
  );
  await pembelian.$query(ctx.db).patch({ dibayar: pembelian.dibayar + jumlah });
  const what = cancelsId ? "Pembatalan pembayaran" : jumlah > 0 ? "Pembayaran" : "Pengembalian dana";
  await recordFinancialEvent(ctx, {
    jenis: cancelsId ? "bayar_supplier_batal" : "bayar_supplier",
    sumber: { jenis: "pembelian_bayar", id },
    keterangan: `${what} ${pembelian.nomor}`,
    tanggal,
    baris: [
      { pos: "utang_usaha", ref: pembelian.supplier_id, debit: jumlah },
      { pos: cara, ref: metode_bayar_id, kredit: jumlah },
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
  await appendPayment(
    ctx,
    pembelian,
    { ...(await withRekening(ctx, input)), jumlah: sign * input.jumlah },
    null,
  );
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
  const payment = await withRekening(ctx, input);
  let [left, reached] = [input.jumlah, 0];
  for (const pembelian of invoices) {
    const jumlah = Math.min(left, pembelian.sisa);
    if (jumlah === 0) break;
    await appendPayment(ctx, pembelian, { ...payment, jumlah }, null);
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
      .select<(BayarInput & { pembelian_id: string })[]>("pembelian_id", "cara", "metode_bayar_id", "jumlah"),
  );
  const pembelian = await lockPembelian(ctx, payment.pembelian_id);
  if (pembelian.status === "cancelled") throw conflict("Pembelian ini sudah dibatalkan.");
  if (await ctx.db("pembelian_bayar").where({ membatalkan_id: id }).first<object | undefined>("id"))
    throw conflict("Pembayaran ini sudah dibatalkan.");
  await appendPayment(ctx, pembelian, { ...payment, jumlah: -payment.jumlah, catatan: alasan }, id);
}
