import type { Decimal, PlainDate } from "@nadi/platform/format";
import { RecordModel, type Context } from "@nadi/platform/server";
import type { InvoiceStatus } from "./schema";

export class InvoiceModel extends RecordModel {
  static override tableName = "invoice";

  cabang_id!: string;
  status!: InvoiceStatus;
  nomor!: string | null;
  penjamin_id!: string | null;
  badan_usaha_id!: string | null;
  kepada!: string;
  tanggal!: PlainDate;
  jatuh_tempo!: PlainDate;
  diskon!: Decimal | null;
  ppn!: Decimal | null;
  total!: number;
  penagihan_id!: string | null;
  pelunasan_id!: string | null;
  diterbitkan_oleh!: string | null;
  alasan_batal!: string | null;
}

/** One of this branch's invoices. */
export async function lockInvoice(ctx: Context, id: string): Promise<InvoiceModel> {
  return InvoiceModel.query(ctx.db)
    .findOne({ id, cabang_id: ctx.cabang.id })
    .forNoKeyUpdate()
    .throwIfNotFound();
}
