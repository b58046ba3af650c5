import { formatNumber } from "@nadi/platform/format";
import {
  conflict,
  explainConstraint,
  insertMany,
  invalid,
  invalidFields,
  updateVersioned,
  type Context,
} from "@nadi/platform/server";
import { sumOf, tagihanUpdated } from "@nadi/tagihan/contract";
import { InvoiceModel, lockInvoice } from "../model.server";
import { getInvoice } from "../read.server";
import { priceBaris, type BilledVisit, type InvoiceInput } from "../schema";
import { unbilledVisits } from "./unbilled.server";

const TAKEN = "Ada kunjungan yang baru saja berubah atau masuk invoice lain. Periksa lagi pilihannya.";
const MAX_TOTAL = 1e12;

export const visitConstraint = explainConstraint("invoice_kunjungan_piutang", TAKEN, "kunjungan");

type Parts = Pick<InvoiceInput, "baris"> & { kunjungan: BilledVisit[] };

async function assertRecipient(ctx: Context, { penjamin_id, badan_usaha_id }: InvoiceInput): Promise<void> {
  const exists = async (table: string, where: object): Promise<boolean> =>
    (await ctx.db(table).where(where).pluck("id")).length > 0;
  if (penjamin_id && !(await exists("penjamin", { id: penjamin_id })))
    throw invalid("penjamin_id", "Penjamin ini tidak ditemukan.");
  if (
    badan_usaha_id &&
    !(await exists("badan_usaha", { id: badan_usaha_id, ...(penjamin_id && { penjamin_id }) }))
  )
    throw invalid("badan_usaha_id", "Badan usaha ini tidak ditemukan pada penjamin itu.");
}

/** Refuses what could not be issued, and gives the chosen visits and the total. */
async function review(ctx: Context, input: InvoiceInput, id?: string): Promise<Parts & { total: number }> {
  const { baris, tanggal, jatuh_tempo } = input;
  if (jatuh_tempo < tanggal) throw invalid("jatuh_tempo", "Tidak boleh sebelum tanggal invoice.");
  await assertRecipient(ctx, input);
  const priced = priceBaris(baris, input);
  if (priced.faults.length > 0)
    throw invalidFields(Object.fromEntries(priced.faults.map(({ at, message }) => [at, [message]])));
  if (priced.sub_total > MAX_TOTAL) throw invalid("baris", "Nilainya terlalu besar.");
  if (baris.length === 0 && priced.total > 0) throw invalid("ppn", "PPN hanya untuk baris bebas.");
  const kunjungan = await unbilledVisits(ctx, { ...input, invoice_id: id }).whereIn(
    "share.id",
    input.kunjungan,
  );
  if (kunjungan.length < new Set(input.kunjungan).size) throw invalid("kunjungan", TAKEN);
  return { baris, kunjungan, total: sumOf(kunjungan, ({ jumlah }) => jumlah) + priced.total };
}

/** In words, for the audit trail and for telling a colleague's change from the user's own. */
function describe({ baris, kunjungan }: Parts): Record<string, string> {
  const amount = formatNumber(sumOf(kunjungan, ({ jumlah }) => jumlah));
  return {
    Kunjungan: `${kunjungan.length} kunjungan, ${amount}`,
    "Baris bebas": baris
      .map(({ uraian, qty, harga }) => `${uraian} ${formatNumber(qty)} × ${formatNumber(harga)}`)
      .join("; "),
  };
}

async function replaceParts(ctx: Context, invoice_id: string, { baris, kunjungan }: Parts): Promise<void> {
  await ctx.db("invoice_baris").where({ invoice_id }).delete();
  await ctx.db("invoice_kunjungan").where({ invoice_id }).delete();
  await insertMany(
    ctx.db,
    "invoice_baris",
    baris.map((line, urutan) => ({ ...line, invoice_id, urutan })),
  );
  await insertMany(
    ctx.db,
    "invoice_kunjungan",
    kunjungan.map(({ id, kunjungan_id, jumlah }) => ({ invoice_id, piutang_id: id, kunjungan_id, jumlah })),
  );
  ctx.publish(tagihanUpdated);
}

function headerOf(input: InvoiceInput): Omit<InvoiceInput, "kunjungan" | "baris"> {
  const { penjamin_id, badan_usaha_id, kepada, alamat, npwp, kontak, referensi } = input;
  const { tanggal, jatuh_tempo, catatan, diskon, ppn } = input;
  return {
    penjamin_id,
    badan_usaha_id,
    kepada,
    alamat,
    npwp,
    kontak,
    referensi,
    tanggal,
    jatuh_tempo,
    catatan,
    diskon,
    ppn,
  };
}

/** A draft books nothing, but keeps its visits off every other invoice. */
export async function createDraft(ctx: Context, input: InvoiceInput): Promise<string> {
  const { total, ...parts } = await review(ctx, input);
  const { id } = await InvoiceModel.query(ctx.db).insert({
    ...headerOf(input),
    total,
    cabang_id: ctx.cabang.id,
  });
  await replaceParts(ctx, id, parts);
  return id;
}

async function lockDraft(ctx: Context, id: string): Promise<void> {
  const { status, nomor } = await lockInvoice(ctx, id);
  if (status !== "draft")
    throw conflict(`Invoice ini sudah terbit sebagai ${nomor}, jadi tidak dapat diubah.`);
}

export async function saveDraft(
  ctx: Context,
  { id, version }: { id: string; version: number },
  input: InvoiceInput,
): Promise<void> {
  await lockDraft(ctx, id);
  const { total, ...parts } = await review(ctx, input, id);
  const children = { before: describe(await getInvoice(ctx, id)), after: describe(parts) };
  await updateVersioned(ctx, InvoiceModel, { id, version, patch: { ...headerOf(input), total }, children });
  await replaceParts(ctx, id, parts);
}

export async function discardDraft(ctx: Context, id: string): Promise<void> {
  await lockDraft(ctx, id);
  await replaceParts(ctx, id, { baris: [], kunjungan: [] });
  await ctx.db("invoice").where({ id }).delete();
}
