import { listMetodeBayar, recordFinancialEvent } from "@nadi/master/contract.server";
import { formatDate, formatRupiah, type PlainDate } from "@nadi/platform/format";
import { conflict, defineSeries, invalid, orNotFound, sql, type Context } from "@nadi/platform/server";
import type { Knex } from "knex";
import type * as v from "valibot";
import { POS_OF_METODE } from "../pelunasan/book.server";
import type { PayoutForm } from "./schema";
import { taxOn } from "./tax.server";

export const payoutSeries = defineSeries({
  id: "pembayaran_jasa",
  label: "Pembayaran jasa medis",
  pattern: "JM-{CABANG}-{YY}{MM}-{N4}",
});

export interface Unpaid {
  id: string;
  nama: string;
  dasar: number;
  jumlah: number;
  /** Proposed. */
  pajak: number;
}

interface PayoutRow {
  karyawan_id: string;
  nomor: string;
  sampai: PlainDate;
  dasar: number;
  jumlah: number;
  pajak: number;
  metode_bayar_id: string;
  pos: string;
}

export interface Payout extends PayoutRow {
  id: string;
  tanggal: PlainDate;
  created_at: Date;
  nama: string;
  alasan_batal: string | null;
}

/** This branch's payouts, without their reversing rows. */
export function payoutQuery(ctx: Context): Knex.QueryBuilder<object, Payout[]> {
  const rows = ctx
    .db("pembayaran_jasa as p")
    .join("karyawan", "karyawan.id", "p.karyawan_id")
    .leftJoin("pembayaran_jasa as reversal", "reversal.membatalkan_id", "p.id")
    .where({ "p.cabang_id": ctx.cabang.id, "p.membatalkan_id": null })
    .select("p.*", "karyawan.nama", "reversal.alasan as alasan_batal");
  return ctx.db.from<object, Payout[]>(rows.as("rows")).select<Payout[]>("*");
}

/** What each person earned in this branch up to that day, less what was paid. Who was paid for a later day is left out. */
export async function listUnpaid(ctx: Context, sampai: PlainDate): Promise<Unpaid[]> {
  const rows = await sql<Omit<Unpaid, "pajak">>(
    ctx.db,
    `select k.id, k.nama, sum(dasar)::bigint as dasar, sum(jumlah)::bigint as jumlah
       from (select karyawan_id, dasar, jumlah from jasa_total where cabang_id = :cabangId
             union all select karyawan_id, -dasar, -jumlah from jasa where cabang_id = :cabangId and tanggal > :sampai
             union all select karyawan_id, -dasar, -jumlah from pembayaran_jasa where cabang_id = :cabangId) moves
       join karyawan k on k.id = karyawan_id
      group by k.id, k.nama having sum(jumlah) <> 0 order by k.nama`,
    { cabangId: ctx.cabang.id, sampai },
  );
  const paidLater = await payoutQuery(ctx).where({ alasan_batal: null }).where("sampai", ">", sampai);
  return rows
    .filter(({ id }) => !paidLater.some(({ karyawan_id }) => karyawan_id === id))
    .map((row) => ({ ...row, pajak: Math.min(taxOn(ctx, row.dasar), Math.max(0, row.jumlah)) }));
}

async function append(
  ctx: Context,
  payout: PayoutRow & { membatalkan_id?: string; alasan?: string },
): Promise<string> {
  const row = { ...payout, cabang_id: ctx.cabang.id, tanggal: ctx.today() };
  const { id } = await orNotFound(ctx.db("pembayaran_jasa").insert(row).returning<{ id: string }[]>("id"));
  const baris = [
    { pos: "utang_jasa", debit: payout.jumlah, ref: payout.karyawan_id },
    { pos: payout.pos, kredit: payout.jumlah - payout.pajak, ref: payout.metode_bayar_id },
    { pos: "utang_pph21", kredit: payout.pajak },
  ];
  await recordFinancialEvent(ctx, {
    jenis: "pembayaran_jasa",
    sumber: { jenis: "pembayaran_jasa", id },
    keterangan: `Jasa medis ${payout.nomor}`,
    baris,
  });
  return id;
}

const lockPayee = (ctx: Context, karyawanId: string) =>
  ctx.db.raw("select pg_advisory_xact_lock(hashtextextended(?, 0))", [`jasa:${karyawanId}`]);

/** Pays by transfer, or in cash that is kept outside the registers. Gives the payout's id. */
export async function payFees(ctx: Context, input: v.InferOutput<typeof PayoutForm>): Promise<string> {
  const { karyawan_id, sampai, jumlah, pajak, metode_bayar_id } = input;
  if (sampai > ctx.today()) throw invalid("sampai", "Tanggal ini belum tiba.");
  const metode = (await listMetodeBayar(ctx)).find(
    ({ id, jenis }) => id === metode_bayar_id && (jenis === "tunai" || jenis === "transfer"),
  );
  if (!metode) throw invalid("metode_bayar_id", "Pilih tunai atau transfer.");
  await lockPayee(ctx, karyawan_id);
  const unpaid = (await listUnpaid(ctx, sampai)).find(({ id }) => id === karyawan_id);
  if (!unpaid || unpaid.jumlah <= 0)
    throw conflict(`Tidak ada jasa yang belum dibayar sampai ${formatDate(sampai)}.`);
  if (unpaid.jumlah !== jumlah)
    throw conflict(`Jasanya sekarang ${formatRupiah(unpaid.jumlah)}. Muat ulang, lalu bayar lagi.`);
  if (pajak > jumlah) throw invalid("pajak", "Pajak tidak boleh melebihi jasanya.");
  return append(ctx, {
    ...input,
    dasar: unpaid.dasar,
    pos: POS_OF_METODE[metode.jenis],
    nomor: await payoutSeries.next(ctx),
  });
}

export async function voidPayout(ctx: Context, id: string, alasan: string): Promise<void> {
  const find = (): Promise<Payout> =>
    orNotFound(payoutQuery(ctx).where({ id }), "Pembayaran tidak ditemukan.");
  await lockPayee(ctx, (await find()).karyawan_id);
  const { karyawan_id, nomor, sampai, dasar, jumlah, pajak, metode_bayar_id, pos, alasan_batal } =
    await find();
  if (alasan_batal) throw conflict("Pembayaran ini sudah dibatalkan.");
  const [later] = await payoutQuery(ctx).where({ karyawan_id, alasan_batal: null }).where("id", ">", id);
  if (later) throw conflict(`Batalkan dahulu pembayaran sesudahnya, ${later.nomor}.`);
  await append(ctx, {
    karyawan_id,
    nomor,
    sampai,
    metode_bayar_id,
    pos,
    dasar: -dasar,
    jumlah: -jumlah,
    pajak: -pajak,
    membatalkan_id: id,
    alasan,
  });
}
