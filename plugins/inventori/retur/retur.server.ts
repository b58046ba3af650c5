import { recordFinancialEvent, type FinancialLine } from "@nadi/master/contract.server";
import { Big, formatNumber, sum, type Decimal } from "@nadi/platform/format";
import { conflict, defineSeries, invalid, orNotFound, sql, type Context } from "@nadi/platform/server";
import { stokChanged } from "../contract";
import { listPembelianLines, type PembelianLine } from "../pembelian/list.server";
import { lockPembelian } from "../pembelian/model.server";
import { ensureSupplier } from "../pembelian/purchasable.server";
import { batchBalances, pickFromBatch } from "../stok/batch-stock.server";
import {
  averageCost,
  lastMovement,
  lockItems,
  postMovement,
  reversalOf,
  withinHoldings,
  type Entry,
} from "../stok/ledger.server";
import { assertKeepsStock, keepsStock, resolveLokasiId } from "../stok/lokasi.server";
import type { LooseReturInput, ReturInput } from "./schema";

export const returSeries = defineSeries({
  id: "retur_supplier",
  label: "Retur ke supplier",
  pattern: "RS-{CABANG}-{YY}{MM}-{N4}",
});

interface ReturLine {
  item_id: string | null;
  varian_id: string;
  batch_id: string | null;
  qty: Decimal;
  neto: number;
  ppn: number;
}

interface Retur {
  id: string;
  nomor: string;
}

/** A line with the name of its field in the form. */
type Asked = ReturLine & { field: string };

/** Each is credited at the net price paid, bonus goods included, and the last unit takes what is left. */
function askedLines(bought: PembelianLine[], lines: ReturInput["lines"]): Asked[] {
  const asked = lines.flatMap(({ item_id, qty }, index) => {
    if (!qty || new Big(qty).eq(0)) return [];
    const field = `lines[${index}].qty`;
    const line = bought.find(({ id }) => id === item_id);
    if (!line || lines.findIndex((other) => other.item_id === item_id) < index)
      throw invalid(field, "Baris ini tidak ada di faktur");
    if (new Big(qty).gt(line.sisa_qty))
      throw invalid(field, `Paling banyak ${formatNumber(line.sisa_qty)} ${line.satuan}`);
    const shareOf = (nilai: number): number => averageCost({ qty: line.sisa_qty, nilai }, new Big(qty));
    const { varian_id, batch_id } = line;
    return {
      field,
      item_id,
      varian_id,
      batch_id,
      qty,
      neto: shareOf(line.sisa_neto),
      ppn: shareOf(line.sisa_ppn),
    };
  });
  if (asked.length === 0) throw invalid("lines", "Isi jumlah yang diretur pada paling sedikit satu baris");
  return asked;
}

/** The goods leave their own batches at the cost they came with. */
async function entriesFor(
  ctx: Context,
  lokasiId: string,
  asked: Asked[],
  creditsVat: boolean,
): Promise<Entry[]> {
  const stocked = asked.flatMap(({ batch_id, ...line }) =>
    batch_id && keepsStock.get(ctx) ? { ...line, batch_id } : [],
  );
  const holdings = await lockItems(ctx, lokasiId, stocked);
  const balances = await batchBalances(
    ctx,
    lokasiId,
    stocked.map(({ batch_id }) => batch_id),
  );
  const entries = stocked.map(({ field, varian_id, batch_id, qty, neto, ppn }) => {
    const there = new Big(balances.get(batch_id) ?? 0);
    if (there.lt(qty)) throw invalid(field, `Batch ini tinggal ${formatNumber(there)} di lokasi ini`);
    balances.set(batch_id, there.minus(qty).toFixed());
    return {
      varian_id,
      batch_id,
      qty: new Big(qty).neg().toFixed(),
      nilai: -(creditsVat ? neto : neto + ppn),
    };
  });
  return withinHoldings(holdings, entries);
}

async function storeRetur(ctx: Context, header: object, lines: ReturLine[]): Promise<Retur> {
  const total = sum(lines.map(({ neto, ppn }) => neto + ppn));
  const retur = await orNotFound(
    ctx
      .db("retur_supplier")
      .insert({
        ...header,
        total,
        cabang_id: ctx.cabang.id,
        tanggal: ctx.today(),
        nomor: await returSeries.next(ctx),
      })
      .returning<Retur[]>(["id", "nomor"]),
  );
  await ctx.db("retur_supplier_item").insert(
    lines.map(({ item_id, varian_id, batch_id, qty, neto, ppn }) => ({
      retur_id: retur.id,
      item_id,
      varian_id,
      batch_id,
      qty,
      neto,
      ppn,
    })),
  );
  return retur;
}

/** Books a return's goods and its `money`. What the two differ by is a cost. */
async function book(
  ctx: Context,
  { id, nomor }: Retur,
  {
    lokasiId,
    entries,
    money,
    isUndo = false,
  }: { lokasiId?: string; entries: Entry[]; money: FinancialLine[]; isUndo?: boolean },
): Promise<void> {
  const credit = sum(money.map(({ debit = 0, kredit = 0 }) => debit - kredit));
  const against = (change: number): FinancialLine[] => [...money, { pos: "hpp", kredit: credit + change }];
  const sumber = { jenis: "retur_supplier", id };
  const keterangan = `${isUndo ? "Pembatalan retur" : "Retur"} ke supplier ${nomor}`;
  ctx.publish(stokChanged);
  if (lokasiId && entries.length > 0)
    return postMovement(ctx, { jenis: "supplier_return", lokasiId, sumber, keterangan, entries, against });
  await recordFinancialEvent(ctx, {
    jenis: isUndo ? "retur_pembelian_batal" : "retur_pembelian",
    sumber,
    keterangan,
    baris: against(0),
  });
}

/** Sends goods of an invoice back, expired or held ones too, and lowers what is owed on it. */
export async function returnToSupplier(ctx: Context, input: ReturInput): Promise<Retur> {
  const pembelian = await lockPembelian(ctx, input.pembelian_id);
  const { id: pembelian_id, supplier_id, ppn_dikreditkan } = pembelian;
  if (pembelian.status === "cancelled") throw conflict("Pembelian ini sudah dibatalkan.");
  const asked = askedLines(await listPembelianLines(ctx, pembelian_id), input.lines);
  const lokasiId = await resolveLokasiId(ctx, input.lokasi_id ?? pembelian.lokasi_id);
  const entries = await entriesFor(ctx, lokasiId, asked, ppn_dikreditkan);
  const retur = await storeRetur(ctx, { supplier_id, pembelian_id, alasan: input.alasan }, asked);
  const [neto, ppn] = [sum(asked.map((line) => line.neto)), sum(asked.map((line) => line.ppn))];
  await pembelian.$query(ctx.db).patch({ diretur: pembelian.diretur + neto + ppn });
  const money = [
    { pos: "utang_usaha", ref: supplier_id, debit: neto + ppn },
    { pos: "ppn_masukan", kredit: ppn_dikreditkan ? ppn : 0 },
  ];
  await book(ctx, retur, { lokasiId, entries, money });
  return retur;
}

/** Sends back goods that have no invoice here. What the supplier refunds is received at once. */
export async function returnWithoutInvoice(
  ctx: Context,
  batchId: string,
  input: LooseReturInput,
): Promise<Retur> {
  assertKeepsStock(ctx);
  const lokasiId = await resolveLokasiId(ctx, input.lokasi_id);
  const entry = await pickFromBatch(ctx, lokasiId, batchId, input.qty);
  const header = {
    supplier_id: await ensureSupplier(ctx, input.supplier),
    alasan: input.alasan,
    cara: input.cara,
  };
  const retur = await storeRetur(ctx, header, [
    { ...entry, item_id: null, qty: input.qty, neto: input.dana, ppn: 0 },
  ]);
  await book(ctx, retur, { lokasiId, entries: [entry], money: [{ pos: input.cara, debit: input.dana }] });
  return retur;
}

/** Puts the goods back on the shelf, and the debt or the refund back as it was. */
export async function cancelRetur(ctx: Context, id: string, alasan: string): Promise<void> {
  const retur = await orNotFound(
    ctx
      .db("retur_supplier")
      .where({ id, cabang_id: ctx.cabang.id })
      .forNoKeyUpdate()
      .select<(Retur & { pembelian_id: string | null; total: number; alasan_batal: string | null })[]>("*"),
  );
  if (retur.alasan_batal) throw conflict("Retur ini sudah dibatalkan.");
  if (retur.pembelian_id) {
    const pembelian = await lockPembelian(ctx, retur.pembelian_id);
    await pembelian.$query(ctx.db).patch({ diretur: pembelian.diretur - retur.total });
  }
  await ctx.db("retur_supplier").where({ id }).update({ alasan_batal: alasan, tanggal_batal: ctx.today() });
  const movement = await lastMovement(ctx, { jenis: "retur_supplier", id });
  const entries = movement ? await reversalOf(ctx, movement) : [];
  if (movement) await lockItems(ctx, movement.lokasi_id, entries);
  const money = await sql<FinancialLine>(
    ctx.db,
    `select pos, ref, kredit as debit, debit as kredit
       from peristiwa_keuangan, jsonb_to_recordset(baris) as line(pos text, ref text, debit bigint, kredit bigint)
      where sumber_id = ? and jenis = 'retur_pembelian' and pos not in ('persediaan', 'hpp')`,
    [movement?.id ?? id],
  );
  await book(ctx, retur, { lokasiId: movement?.lokasi_id, entries, money, isUndo: true });
}
