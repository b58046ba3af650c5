import { recordFinancialEvent, type FinancialLine } from "@nadi/master/contract.server";
import { Big, type Decimal } from "@nadi/platform/format";
import { conflict, defineSeries, explainConstraint, sql, type Context } from "@nadi/platform/server";
import { isPkp } from "@nadi/tagihan/contract.server";
import { stokChanged } from "../contract";
import { assertOrdered, lockPesanan, refreshProgress } from "../pesanan/progress.server";
import { setHargaBeli } from "../produk/harga-beli.server";
import { lastMovement, postMovement, type Entry } from "../stok/ledger.server";
import { keepsStock, resolveLokasiId } from "../stok/lokasi.server";
import { prepareArrivals, withdrawalOf, type Arrival } from "../stok/receive.server";
import { priceInvoice, type PricedLine } from "./lines.server";
import { lockPembelian, Pembelian } from "./model.server";
import { ensureSupplier } from "./purchasable.server";
import type { PembelianInput } from "./schema";

export const pembelianSeries = defineSeries({
  id: "pembelian",
  label: "Pembelian",
  pattern: "PB-{CABANG}-{YY}{MM}-{N4}",
});
export const fakturConstraint = explainConstraint(
  "pembelian_faktur",
  "Faktur ini sudah pernah dicatat untuk supplier yang sama.",
  "no_faktur",
);

/** Bonus goods share the cost of those that were paid for. */
function arrivalOf(
  { varian_id, batch, kedaluwarsa, qty, bonus, isi, neto, ppn }: PricedLine,
  creditsVat: boolean,
): Arrival {
  const units = new Big(qty).plus(bonus ?? 0).times(isi);
  return { varian_id, batch, kedaluwarsa, qty: units.toFixed(), nilai: creditsVat ? neto : neto + ppn };
}

/** With VAT, as selling prices are, and without bonus goods. */
function paidPrices(
  lines: Pick<PricedLine, "varian_id" | "qty" | "isi" | "neto" | "ppn">[],
): Map<string, Decimal> {
  const paid = lines.filter(({ neto }) => neto > 0);
  return new Map(
    paid.map(({ varian_id, qty, isi, neto, ppn }) => [
      varian_id,
      new Big(neto + ppn).div(new Big(qty).times(isi)).round(4).toFixed(),
    ]),
  );
}

/** Books a purchase, or with `sign` −1 its cancellation. Where no stock moves, the goods are a cost at once. */
async function book(ctx: Context, pembelian: Pembelian, sign: 1 | -1, entries: Entry[]): Promise<void> {
  const { id, nomor, total, jatuh_tempo, supplier_id, lokasi_id } = pembelian;
  const claim = pembelian.ppn_dikreditkan ? pembelian.ppn : 0;
  const against = (change: number): FinancialLine[] => [
    { pos: "ppn_masukan", debit: sign * claim },
    // On a cancellation: sales in between were costed at an average that this purchase had moved.
    { pos: "hpp", debit: sign * (total - claim) - change },
    jatuh_tempo
      ? { pos: "utang_usaha", ref: supplier_id, kredit: sign * total }
      : { pos: "kas", kredit: sign * total },
  ];
  const sumber = { jenis: "pembelian", id };
  const keterangan = `${sign > 0 ? "Pembelian" : "Pembatalan pembelian"} ${nomor}`;
  ctx.publish(stokChanged);
  if (entries.length === 0)
    return recordFinancialEvent(ctx, {
      jenis: sign > 0 ? "pembelian" : "pembelian_batal",
      sumber,
      keterangan,
      baris: against(0),
    });
  const jenis = sign > 0 ? "purchase" : "purchase_cancel";
  await postMovement(ctx, { jenis, lokasiId: lokasi_id, sumber, keterangan, entries, against });
}

/** Records an invoice and puts its goods into a store of this branch. With an order, it receives all or part of it. */
export async function recordPembelian(
  ctx: Context,
  input: PembelianInput,
  pesananId: string | null = null,
): Promise<{ id: string; nomor: string }> {
  const pesanan = pesananId ? await lockPesanan(ctx, pesananId) : null;
  const { lines, totals } = await priceInvoice(ctx, input, { isOrdered: pesanan !== null });
  if (pesanan) await assertOrdered(ctx, pesanan, lines);
  const supplier_id = pesanan?.supplier_id ?? (await ensureSupplier(ctx, input.supplier));
  const lokasi_id = await resolveLokasiId(ctx, input.lokasi_id);
  const ppn_dikreditkan = isPkp.get(ctx);
  const arrivals = lines.map((line) => arrivalOf(line, ppn_dikreditkan));
  const entries = keepsStock.get(ctx) ? await prepareArrivals(ctx, lokasi_id, arrivals) : [];
  const oldPrices = await setHargaBeli(ctx, paidPrices(lines));
  const { no_faktur, tanggal, jatuh_tempo } = input;
  const pembelian = await Pembelian.query(ctx.db).insert({
    ...{ ...totals, supplier_id, lokasi_id, no_faktur, tanggal, jatuh_tempo, ppn_dikreditkan },
    cabang_id: ctx.cabang.id,
    tanggal_catat: ctx.today(),
    pesanan_id: pesananId,
    diskon: totals.diskon.result,
    diskon_persen: totals.diskon.kind === "percent" ? totals.diskon.value : null,
    ppn_persen: input.ppn_persen ?? "0",
    dibayar: jatuh_tempo ? 0 : totals.total,
    nomor: await pembelianSeries.next(ctx),
  });
  await ctx.db("pembelian_item").insert(
    lines.map((line, urutan) => ({
      ...line,
      bonus: line.bonus ?? 0,
      diskon_persen: line.diskon_persen ?? 0,
      diskon2_persen: line.diskon2_persen ?? 0,
      batch_id: entries[urutan]?.batch_id ?? null,
      harga_beli_lama: oldPrices.get(line.varian_id) ?? null,
      pembelian_id: pembelian.id,
      urutan,
    })),
  );
  await book(ctx, pembelian, 1, entries);
  if (pesanan) await refreshProgress(ctx, pesanan);
  return { id: pembelian.id, nomor: pembelian.nomor };
}

/** Takes back the purchase prices that an invoice set, and so the prices by margin, unless they have changed since. */
async function restorePrices(ctx: Context, pembelianId: string): Promise<void> {
  const lines = await sql<PricedLine & Record<"harga_beli" | "harga_beli_lama", Decimal | null>>(
    ctx.db,
    `select varian_id, qty, isi, neto, ppn, harga_beli_lama, varian.harga_beli
       from pembelian_item line join produk_varian varian on varian.id = line.varian_id
      where pembelian_id = ? order by line.urutan`,
    [pembelianId],
  );
  const paid = paidPrices(lines);
  const restored = new Map<string, Decimal>();
  for (const { varian_id, harga_beli, harga_beli_lama } of lines) {
    if (harga_beli && harga_beli_lama && new Big(harga_beli).eq(paid.get(varian_id) ?? -1))
      restored.set(varian_id, harga_beli_lama);
  }
  await setHargaBeli(ctx, restored);
}

/** For an invoice that was typed wrongly. Its batches must still be on the shelf, and its order is open again. */
export async function cancelPembelian(ctx: Context, id: string, alasan: string): Promise<void> {
  const pembelian = await lockPembelian(ctx, id);
  if (pembelian.status === "cancelled") throw conflict("Pembelian ini sudah dibatalkan.");
  if (
    await ctx
      .db("retur_supplier")
      .where({ pembelian_id: id, alasan_batal: null })
      .first<object | undefined>("id")
  )
    throw conflict("Faktur ini sudah diretur. Batalkan returnya dahulu.");
  if (pembelian.dibayar !== (pembelian.jatuh_tempo ? 0 : pembelian.total))
    throw conflict("Faktur ini sudah memiliki pembayaran. Batalkan pembayarannya dahulu.");
  const pesanan = pembelian.pesanan_id ? await lockPesanan(ctx, pembelian.pesanan_id) : null;
  await pembelian
    .$query(ctx.db)
    .patch({ status: "cancelled", alasan_batal: alasan, tanggal_batal: ctx.today() });
  const receipt = await lastMovement(ctx, { jenis: "pembelian", id });
  await book(ctx, pembelian, -1, receipt ? await withdrawalOf(ctx, receipt) : []);
  await restorePrices(ctx, id);
  if (pesanan) await refreshProgress(ctx, pesanan);
}
