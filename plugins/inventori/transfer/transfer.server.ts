import { recordFinancialEvent } from "@nadi/master/contract.server";
import { Big, formatNumber, type Decimal } from "@nadi/platform/format";
import {
  conflict,
  defineCheck,
  defineFlow,
  defineSeries,
  forbidden,
  invalid,
  sql,
  sqlOne,
  type Context,
} from "@nadi/platform/server";
import { stokChanged } from "../contract";
import { averageCost, lockItems, postMovement, type Entry } from "../stok/ledger.server";
import { assertKeepsStock } from "../stok/lokasi.server";
import { pickStock } from "../stok/take.server";
import {
  getTransfer,
  listRequested,
  listShipped,
  listStores,
  type ShippedLine,
  type Transfer,
} from "./read.server";
import {
  TRANSFER_STATUS,
  type Quantities,
  type SettleInput,
  type TransferInput,
  type TransferStatus,
} from "./schema";

export const transferSeries = defineSeries({
  id: "transfer_stok",
  label: "Transfer stok",
  pattern: "TS-{CABANG}-{YY}{MM}-{N4}",
});

const flow = defineFlow("Transfer ini", TRANSFER_STATUS);
const IN_TRANSIT = "persediaan_transit";

async function lockTransfer(ctx: Context, id: string): Promise<Transfer> {
  await ctx.db("transfer_stok").where({ id }).forNoKeyUpdate().select("id");
  return getTransfer(ctx, id);
}

async function move(
  ctx: Context,
  transfer: Transfer,
  status: TransferStatus,
  alasan: string | null = null,
): Promise<void> {
  flow.assertMove(transfer.status, status);
  await ctx.db("transfer_stok").where({ id: transfer.id }).update({ status, alasan });
  ctx.publish(stokChanged);
}

function post(
  ctx: Context,
  { id }: Transfer,
  movement: { jenis: "transfer_out" | "transfer_in"; lokasiId: string; keterangan: string; entries: Entry[] },
): Promise<void> {
  return postMovement(ctx, {
    ...movement,
    sumber: { jenis: "transfer_stok", id },
    against: (change) => [{ pos: IN_TRANSIT, kredit: change }],
  });
}

/** The lines that were given a quantity, with it. None may exceed its own. */
function chosen<Line extends { id: string; qty: Decimal; satuan: string }>(
  lines: Line[],
  given: Quantities,
): [Line, Big][] {
  return lines.flatMap((line): [Line, Big][] => {
    const index = given.findIndex(({ id }) => id === line.id);
    const qty = new Big(given[index]?.qty ?? 0);
    if (qty.gt(line.qty))
      throw invalid(`lines[${index}].qty`, `Paling banyak ${formatNumber(line.qty)} ${line.satuan}`);
    return qty.gt(0) ? [[line, qty]] : [];
  });
}

/** Asks for goods from one store for another. One of the two must be this branch's. */
export async function requestTransfer(
  ctx: Context,
  { dari_id, ke_id, catatan, lines }: TransferInput,
): Promise<string> {
  assertKeepsStock(ctx);
  const stores = await listStores(ctx);
  const [dari, ke] = [dari_id, ke_id].map((id) => stores.find((store) => store.id === id));
  if (!dari || !ke) throw invalid(dari ? "ke_id" : "dari_id", "Lokasi ini tidak ada atau sudah nonaktif");
  if (dari === ke) throw invalid("ke_id", "Pilih lokasi yang berbeda dari asalnya");
  if (!dari.is_here && !ke.is_here) throw invalid("ke_id", "Asal atau tujuannya harus di cabang ini");
  const { id } = await sqlOne<{ id: string }>(
    ctx.db,
    "insert into transfer_stok (tanggal, dari_id, ke_id, catatan, nomor) values (?, ?, ?, ?, ?) returning id",
    [ctx.today(), dari_id, ke_id, catatan, await transferSeries.next(ctx)],
  );
  await ctx.db("transfer_stok_item").insert(lines.map((line) => ({ ...line, transfer_id: id })));
  ctx.publish(stokChanged);
  return id;
}

/** Sends what was asked, or less. The goods keep their batch and cost, and can be sold nowhere until they arrive. */
export async function shipTransfer(ctx: Context, id: string, quantities?: Quantities): Promise<void> {
  const transfer = await lockTransfer(ctx, id);
  if (!transfer.is_sender) throw forbidden("Hanya cabang asal yang dapat mengirim barang ini.");
  await move(ctx, transfer, "shipped");
  const requested = await listRequested(ctx, id);
  const lines = chosen(requested, quantities ?? requested).map(([{ varian_id }, qty]) => ({
    varianId: varian_id,
    qty: qty.toFixed(),
  }));
  if (lines.length === 0) throw invalid("lines", "Isi jumlah yang dikirim pada paling sedikit satu baris");
  const entries = await pickStock(ctx, transfer.dari_id, { sumber: { jenis: "transfer_stok", id }, lines });
  await ctx.db("transfer_stok_batch").insert(
    entries.map(({ varian_id, batch_id, qty, nilai }) => {
      const dikirim = new Big(qty).neg().toFixed();
      return { transfer_id: id, varian_id, batch_id, dikirim, qty: dikirim, nilai: -nilai };
    }),
  );
  await post(ctx, transfer, {
    jenis: "transfer_out",
    lokasiId: transfer.dari_id,
    keterangan: `Transfer ${transfer.nomor} dikirim`,
    entries,
  });
}

async function linesInTransit(ctx: Context, { id, status }: Transfer): Promise<ShippedLine[]> {
  if (status !== "shipped" && status !== "short")
    throw conflict(
      `Transfer ini berstatus "${TRANSFER_STATUS[status].label}": tidak ada barang dalam perjalanan.`,
    );
  return (await listShipped(ctx, id)).filter(({ qty }) => new Big(qty).gt(0));
}

/** Takes in what has arrived. The rest stays in transit until it arrives too, or is settled. */
export async function receiveTransfer(ctx: Context, id: string, quantities: Quantities): Promise<void> {
  const transfer = await lockTransfer(ctx, id);
  if (!transfer.is_receiver) throw forbidden("Hanya cabang tujuan yang dapat menerima barang ini.");
  const travelling = await linesInTransit(ctx, transfer);
  const arrived = chosen(travelling, quantities);
  if (arrived.length === 0) throw invalid("lines", "Isi jumlah yang diterima pada paling sedikit satu baris");
  const entries: Entry[] = [];
  for (const [line, part] of arrived) {
    const [qty, nilai] = [part.toFixed(), averageCost(line, part)];
    entries.push({ varian_id: line.varian_id, batch_id: line.batch_id, qty, nilai });
    await sql(
      ctx.db,
      "update transfer_stok_batch set diterima = diterima + :qty, qty = qty - :qty, nilai = nilai - :nilai where id = :id",
      { id: line.id, qty, nilai },
    );
  }
  await lockItems(ctx, transfer.ke_id, entries);
  await post(ctx, transfer, {
    jenis: "transfer_in",
    lokasiId: transfer.ke_id,
    keterangan: `Transfer ${transfer.nomor} diterima`,
    entries,
  });
  const isWhole = arrived.filter(([line, part]) => part.eq(line.qty)).length === travelling.length;
  await move(ctx, transfer, isWhole ? "done" : "short");
}

/** Ends a transfer whose goods, or the rest of them, will not arrive: they are back with the sender, or lost. */
export async function settleTransfer(
  ctx: Context,
  id: string,
  { nasib, alasan }: SettleInput,
): Promise<void> {
  const transfer = await lockTransfer(ctx, id);
  if (!transfer.is_sender) throw forbidden("Sisa kiriman diselesaikan oleh cabang asal.");
  const entries = await linesInTransit(ctx, transfer);
  await ctx.db("transfer_stok_batch").where({ transfer_id: id }).update({ qty: 0, nilai: 0 });
  const keterangan = `Sisa transfer ${transfer.nomor} ${nasib}: ${alasan}`;
  await move(ctx, transfer, "done", keterangan);
  if (nasib === "kembali") {
    await lockItems(ctx, transfer.dari_id, entries);
    return post(ctx, transfer, { jenis: "transfer_in", lokasiId: transfer.dari_id, keterangan, entries });
  }
  const lost = entries.reduce((sum, { nilai }) => sum + nilai, 0);
  await ctx.db("transfer_stok").where({ id }).update({ nilai_hilang: lost, tanggal_hilang: ctx.today() });
  const baris = [
    { pos: "kerugian_persediaan", debit: lost },
    { pos: IN_TRANSIT, kredit: lost },
  ];
  await recordFinancialEvent(ctx, {
    jenis: "transfer_hilang",
    sumber: { jenis: "transfer_stok", id },
    keterangan,
    baris,
  });
}

export async function cancelTransfer(ctx: Context, id: string, alasan: string): Promise<void> {
  await move(ctx, await lockTransfer(ctx, id), "cancelled", alasan);
}

export const transitCheck = defineCheck(
  "Barang dalam perjalanan sama dengan pos persediaan transit",
  async (ctx) => {
    const { gap } = await sqlOne<{ gap: number }>(
      ctx.db,
      `select ((select coalesce(sum(nilai), 0) from transfer_stok_batch)
             - (select coalesce(sum(debit - kredit), 0)
                  from peristiwa_keuangan, jsonb_to_recordset(baris) as line(pos text, debit bigint, kredit bigint)
                 where pos = ?))::bigint as gap`,
      [IN_TRANSIT],
    );
    return gap === 0 ? [] : [`Selisih ${formatNumber(gap)}`];
  },
);
