import { formatDate, formatRupiah } from "@nadi/platform/format";
import { conflict, defineFlow, defineSeries, invalid, sqlOne, type Context } from "@nadi/platform/server";
import {
  reverseSettlement,
  sellOnAccount,
  startCollecting,
  withdrawCollection,
} from "@nadi/tagihan/contract.server";
import { lockInvoice } from "../model.server";
import { invoicePath } from "../paths";
import { getInvoice } from "../read.server";
import type { Invoice, InvoiceStatus } from "../schema";

export const invoiceSeries = defineSeries({
  id: "invoice",
  label: "Invoice",
  pattern: "INV-{CABANG}-{YY}{MM}-{N4}",
});

const flow = defineFlow<InvoiceStatus>("Invoice", {
  draft: { label: "Draf", next: ["issued"] },
  issued: { label: "Terbit", next: ["void"] },
  void: { label: "Batal", next: [] },
});

/** The visits were booked when they ended. Only the free lines are new revenue. */
async function sellFreeLines(
  ctx: Context,
  { kepada, baris, diskon, ppn }: Invoice,
  nomor: string,
): Promise<{ pelunasanId: string | null; piutangIds: string[] }> {
  if (baris.length === 0) return { pelunasanId: null, piutangIds: [] };
  const items = baris.map(({ uraian, ...line }) => ({ ...line, nama: uraian, itemId: null, kenaPpn: false }));
  return sellOnAccount(ctx, { pembeli: kepada, items, diskon, ppn, keterangan: `Invoice ${nomor}` });
}

function assertIssuable(ctx: Context, { total, tanggal, kunjungan }: Invoice): void {
  if (total === 0) throw invalid("kunjungan", "Pilih kunjungan, atau tambahkan baris yang ada nilainya.");
  if (tanggal > ctx.today()) throw invalid("tanggal", "Tanggal ini belum tiba. Simpan sebagai draf dahulu.");
  const lastVisit = kunjungan.at(-1)?.tanggal;
  if (lastVisit && tanggal < lastVisit)
    throw invalid("tanggal", `Tidak boleh sebelum kunjungan terakhirnya, ${formatDate(lastVisit)}.`);
}

/** Gives its number. */
export async function issueInvoice(ctx: Context, id: string): Promise<string> {
  const stored = await lockInvoice(ctx, id);
  flow.assertMove(stored.status, "issued");
  const invoice = await getInvoice(ctx, id);
  assertIssuable(ctx, invoice);
  const nomor = await invoiceSeries.next(ctx);
  const sale = await sellFreeLines(ctx, invoice, nomor);
  const penagihan_id = await startCollecting(ctx, {
    sumber: { jenis: "invoice", id },
    nomor,
    debitur: invoice.kepada,
    tanggal: invoice.tanggal,
    jatuh_tempo: invoice.jatuh_tempo,
    tautan: invoicePath(id),
    piutangIds: [...invoice.kunjungan.map((share) => share.id), ...sale.piutangIds],
  });
  const { owed } = await sqlOne<{ owed: number }>(
    ctx.db,
    "select sum(jumlah)::bigint as owed from penagihan_baris where penagihan_id = ?",
    [penagihan_id],
  );
  if (owed !== invoice.total)
    throw conflict(
      `Sejak draf disimpan, jumlahnya menjadi ${formatRupiah(owed)}. Periksa dan simpan lagi drafnya.`,
    );
  const issued = {
    nomor,
    penagihan_id,
    pelunasan_id: sale.pelunasanId,
    diterbitkan_oleh: ctx.user?.id ?? null,
  };
  await stored.$query(ctx.db).patch({ ...issued, status: "issued" });
  return nomor;
}

/** Its visits stay owed and can be billed again; the revenue of its free lines is reversed. */
export async function voidInvoice(ctx: Context, id: string, alasan: string): Promise<void> {
  const invoice = await lockInvoice(ctx, id);
  flow.assertMove(invoice.status, "void");
  if (invoice.penagihan_id) await withdrawCollection(ctx, invoice.penagihan_id);
  if (invoice.pelunasan_id) await reverseSettlement(ctx, { id: invoice.pelunasan_id, alasan });
  await ctx.db("invoice_kunjungan").where({ invoice_id: id }).update({ aktif: false });
  await invoice.$query(ctx.db).patch({ status: "void", alasan_batal: alasan });
}
