import { defineSourceDocument, type SourceDocument } from "@nadi/master/contract.server";
import { sql, type Context } from "@nadi/platform/server";
import { invoicePath } from "./paths";

/** `penagihanIds` is SQL for the collections that the source, `:id`, is on. */
const invoicesOf =
  (penagihanIds: string) =>
  async (ctx: Context, id: string): Promise<SourceDocument[]> => {
    const invoices = await sql<{ id: string; nomor: string }>(
      ctx.db,
      `select id, nomor from invoice where penagihan_id in (${penagihanIds}) order by id`,
      { id },
    );
    return invoices.map((invoice) => ({
      label: `Invoice ${invoice.nomor}`,
      path: invoicePath(invoice.id),
      permission: "invoice.read",
    }));
  };

export const sourceDocuments = [
  defineSourceDocument(
    "pelunasan",
    invoicesOf(`select penagihan_id from penagihan_baris join pelunasan_bagian share on share.id = piutang_id
                 where share.pelunasan_id = (select coalesce(membatalkan_id, id) from pelunasan where id = :id)`),
  ),
  defineSourceDocument(
    "pembayaran_piutang",
    invoicesOf("select penagihan_id from pembayaran_piutang where id = :id"),
  ),
];
