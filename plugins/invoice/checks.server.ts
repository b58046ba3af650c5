import { defineCheck } from "@nadi/platform/server";

export const invoiceChecks = [
  defineCheck("Sisa setiap invoice sama dengan piutangnya", (ctx) =>
    ctx
      .db("invoice_ringkas as invoice")
      .whereNot({ status: "draft" })
      .whereRaw(
        "sisa <> (select coalesce(sum(sisa), 0) from piutang where penagihan_id = invoice.penagihan_id)",
      )
      .pluck<string[]>("nomor"),
  ),
  defineCheck("Total setiap invoice sama dengan kunjungan dan baris bebasnya", (ctx) =>
    ctx
      .db("invoice")
      .whereNot({ status: "draft" })
      .whereRaw(
        `total <> (select coalesce(sum(jumlah), 0) from invoice_kunjungan where invoice_id = invoice.id)
                + (select coalesce(sum(total), 0) from pelunasan where id = invoice.pelunasan_id)`,
      )
      .pluck<string[]>("nomor"),
  ),
  defineCheck("Pendapatan invoice yang batal sudah dibalik", (ctx) =>
    ctx
      .db("invoice")
      .whereNotNull("pelunasan_id")
      .whereRaw(
        "(status = 'void') <> exists (select from pelunasan where membatalkan_id = invoice.pelunasan_id)",
      )
      .pluck<string[]>("nomor"),
  ),
];
