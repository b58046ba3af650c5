import { addDays, weekdayOf } from "@nadi/platform/format";
import { defineDemo, type Context, type Demo } from "@nadi/platform/server";
import { receivePayment } from "@nadi/tagihan/contract.server";
import * as v from "valibot";
import { createDraft } from "./draf/draft.server";
import { listRecipients } from "./draf/recipients.server";
import { listUnbilled, unbilledVisits } from "./draf/unbilled.server";
import { getInvoice, invoiceQuery } from "./read.server";
import { InvoiceForm, type InvoiceRow } from "./schema";
import { issueInvoice } from "./terbit/issue.server";

const MONDAY = 1;
const TERM = 14;
const TRANSFER_FEE = 6500;

function draft(ctx: Context, fields: object): Promise<string> {
  const dates = { tanggal: ctx.today(), jatuh_tempo: addDays(ctx.today(), TERM) };
  return createDraft(ctx, v.parse(InvoiceForm, { ...dates, ...fields }));
}

async function pay(ctx: Context, { penagihan_id }: InvoiceRow, jumlah: number, fee = 0): Promise<void> {
  if (!penagihan_id) return;
  await receivePayment(ctx, {
    ...{ untuk: "penagihan", id: penagihan_id, tanggal: null, metode_bayar_id: null, catatan: null },
    jumlah: jumlah - fee,
    potongan: fee > 0 ? [{ jenis: "beban_bank", jumlah: fee }] : [],
  });
}

/** A company that is late with the rest of one invoice, and a draft for its next. */
async function billCompany(ctx: Context): Promise<void> {
  const company = (await listRecipients(ctx)).find(({ badan_usaha_id }) => badan_usaha_id);
  if (!company) return;
  const to = { ...company, alamat: company.alamat ?? "Kawasan Industri Blok C-7" };
  const checkUp = await draft(ctx, {
    ...to,
    referensi: "PO-0418",
    tanggal: addDays(ctx.today(), -TERM - 5),
    jatuh_tempo: addDays(ctx.today(), -5),
    baris: [
      { uraian: "Pemeriksaan kesehatan berkala di lokasi", kategori: "tindakan", qty: 24, harga: 125_000 },
      { uraian: "Transportasi tim medis", kategori: "lain", qty: 1, harga: 350_000 },
    ],
  });
  await issueInvoice(ctx, checkUp);
  await pay(ctx, await getInvoice(ctx, checkUp), 2_000_000);
  await draft(ctx, {
    ...to,
    baris: [{ uraian: "Pelatihan pertolongan pertama", kategori: "lain", qty: 1, harga: 1_500_000 }],
  });
}

async function billGuarantors(ctx: Context): Promise<void> {
  for (const { id: penjamin_id, nama } of await listUnbilled(ctx)) {
    const visits = await unbilledVisits(ctx, { penjamin_id }).where(
      "k.tanggal",
      "<",
      addDays(ctx.today(), -2),
    );
    if (visits.length === 0) continue;
    const to = { penjamin_id, kepada: nama, kontak: "Bagian klaim" };
    await issueInvoice(ctx, await draft(ctx, { ...to, kunjungan: visits.map(({ id }) => id) }));
  }
}

async function takePayments(ctx: Context, { random }: Demo): Promise<void> {
  const due = await invoiceQuery(ctx)
    .where({ tanggal: addDays(ctx.today(), -9), dibayar: 0 })
    .where("sisa", ">", TRANSFER_FEE * 2);
  for (const invoice of due) {
    if (random.chance(0.3)) await pay(ctx, invoice, Math.round(invoice.sisa / 2));
    else await pay(ctx, invoice, invoice.sisa, TRANSFER_FEE);
  }
}

export default defineDemo({
  async setUp(demo) {
    if (demo.isFirstCabang) await demo.as("keuangan", billCompany);
  },
  async day(demo) {
    if (weekdayOf(demo.date) === MONDAY) await demo.as("keuangan", billGuarantors);
    await demo.as("keuangan", (ctx) => takePayments(ctx, demo));
  },
});
