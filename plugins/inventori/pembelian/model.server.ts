import type { Decimal, PlainDate } from "@nadi/platform/format";
import { RecordModel, type Context } from "@nadi/platform/server";

export class Pembelian extends RecordModel {
  static override tableName = "pembelian";
  cabang_id!: string;
  lokasi_id!: string;
  pesanan_id!: string | null;
  nomor!: string;
  supplier_id!: string;
  no_faktur!: string;
  tanggal!: PlainDate;
  tanggal_catat!: PlainDate;
  tanggal_batal!: PlainDate | null;
  jatuh_tempo!: PlainDate | null;
  subtotal!: number;
  diskon_persen!: Decimal | null;
  diskon!: number;
  ppn_persen!: Decimal;
  ppn!: number;
  ppn_dikreditkan!: boolean;
  total!: number;
  dibayar!: number;
  diretur!: number;
  sisa!: number;
  status!: "received" | "cancelled";
  alasan_batal!: string | null;
}

/** One of this branch's purchases. */
export async function lockPembelian(ctx: Context, id: string): Promise<Pembelian> {
  return Pembelian.query(ctx.db).findOne({ id, cabang_id: ctx.cabang.id }).forNoKeyUpdate().throwIfNotFound();
}
