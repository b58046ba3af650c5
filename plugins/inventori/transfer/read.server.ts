import type { Decimal, PlainDate } from "@nadi/platform/format";
import { orNotFound, sql, type Context } from "@nadi/platform/server";
import type { Knex } from "knex";
import type { TransferStatus } from "./schema";

export interface Transfer {
  id: string;
  nomor: string;
  tanggal: PlainDate;
  status: TransferStatus;
  dari_id: string;
  dari: string;
  ke_id: string;
  ke: string;
  /** This branch sends it, receives it, or both. */
  is_sender: boolean;
  is_receiver: boolean;
  catatan: string | null;
  alasan: string | null;
}

export interface RequestedLine {
  id: string;
  varian_id: string;
  nama: string;
  satuan: string;
  qty: Decimal;
}

/** Its `qty` and `nilai` are what is still in transit. */
export interface ShippedLine extends RequestedLine {
  batch_id: string;
  batch: string;
  kedaluwarsa: PlainDate | null;
  dikirim: Decimal;
  diterima: Decimal;
  nilai: number;
}

export interface Store {
  id: string;
  /** With its branch's name, if that is another. */
  nama: string;
  is_here: boolean;
  aktif: boolean;
}

/** The stores of every branch. */
function storeQuery(ctx: Context): Knex.QueryBuilder<object, Store[]> {
  const columns = ctx.db.raw(
    `lokasi.id, lokasi.aktif, cabang_id = :here as is_here,
     lokasi.nama || case when cabang_id = :here then '' else ' (' || cabang.nama || ')' end as nama`,
    { here: ctx.cabang.id },
  );
  return ctx
    .db<object>("lokasi")
    .join("cabang", "cabang.id", "cabang_id")
    .select<Store[]>(columns) as Knex.QueryBuilder<object, Store[]>;
}

export async function listStores(ctx: Context): Promise<Store[]> {
  return storeQuery(ctx).where("lokasi.aktif", true).orderByRaw("is_here desc, utama desc, lokasi.nama");
}

/** The transfers from or to this branch. */
export function transferQuery(ctx: Context): Knex.QueryBuilder<object, Transfer[]> {
  return ctx
    .db<object>("transfer_stok as transfer")
    .join(storeQuery(ctx).as("dari"), "dari.id", "dari_id")
    .join(storeQuery(ctx).as("ke"), "ke.id", "ke_id")
    .whereRaw("(dari.is_here or ke.is_here)")
    .select<Transfer[]>(
      ...[
        "transfer.id",
        "nomor",
        "tanggal",
        "status",
        "dari_id",
        "ke_id",
        "dari.nama as dari",
        "ke.nama as ke",
      ],
      ...["dari.is_here as is_sender", "ke.is_here as is_receiver", "catatan", "alasan"],
    ) as Knex.QueryBuilder<object, Transfer[]>;
}

export function getTransfer(ctx: Context, id: string): Promise<Transfer> {
  return orNotFound(transferQuery(ctx).where("transfer.id", id));
}

export function listRequested(ctx: Context, transferId: string): Promise<RequestedLine[]> {
  return sql(
    ctx.db,
    `select line.id, varian_id, nama, satuan, qty from transfer_stok_item line join produk_jual item on item.id = varian_id
      where transfer_id = ? order by nama, line.id`,
    [transferId],
  );
}

export function listShipped(ctx: Context, transferId: string): Promise<ShippedLine[]> {
  return sql(
    ctx.db,
    `select line.id, line.varian_id, nama, satuan, batch_id, batch.nomor as batch, kedaluwarsa, dikirim, diterima, qty, nilai
       from transfer_stok_batch line join produk_jual item on item.id = line.varian_id join stok_batch batch on batch.id = batch_id
      where transfer_id = ? order by nama, kedaluwarsa, line.id`,
    [transferId],
  );
}
