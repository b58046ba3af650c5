import { orNotFound, type Context } from "@nadi/platform/server";
import type { Knex } from "knex";
import type { Baris, BilledVisit, Invoice, InvoiceRow } from "./schema";

const COLUMNS = [
  ...[
    "id",
    "version",
    "status",
    "nomor",
    "penjamin_id",
    "badan_usaha_id",
    "kepada",
    "alamat",
    "npwp",
    "kontak",
  ],
  ...[
    "referensi",
    "tanggal",
    "jatuh_tempo",
    "catatan",
    "diskon",
    "ppn",
    "total",
    "dibayar",
    "selisih",
    "sisa",
  ],
  ...["penagihan_id", "diterbitkan_oleh", "alasan_batal"],
];

/** This branch's invoices. */
export function invoiceQuery(ctx: Context): Knex.QueryBuilder<object, InvoiceRow[]> {
  return ctx.db<object>("invoice_ringkas").where({ cabang_id: ctx.cabang.id }).select<InvoiceRow[]>(COLUMNS);
}

/** Describes rows of `id`, `kunjungan_id`, `penjamin_id` and `jumlah`, in the order of their visits. */
export function describeVisits(
  ctx: Context,
  shares: Knex.QueryBuilder,
): Knex.QueryBuilder<object, BilledVisit[]> {
  const card = ctx.db.raw(`coalesce(
    (select max(no_kartu) from pasien_penjamin where pasien_id = k.pasien_id and penjamin_id = share.penjamin_id),
    (select max(no_pegawai) from anggota_badan_usaha member join badan_usaha company on company.id = badan_usaha_id
      where member.pasien_id = k.pasien_id and company.penjamin_id = share.penjamin_id)) as no_kartu`);
  return ctx.db
    .from<object, BilledVisit[]>(shares.as("share"))
    .join("kunjungan_ringkas as k", "k.id", "share.kunjungan_id")
    .orderBy(["k.tanggal", "k.id", "share.id"])
    .select<BilledVisit[]>(
      ...[
        "share.id",
        "share.kunjungan_id",
        "k.tanggal",
        "k.nama",
        "k.no_rm",
        "k.poli_nama as poli",
        "share.jumlah",
      ],
      card,
    ) as Knex.QueryBuilder<object, BilledVisit[]>;
}

export async function getInvoice(ctx: Context, id: string): Promise<Invoice> {
  const invoice = await orNotFound(invoiceQuery(ctx).where({ id }), "Invoice tidak ditemukan.");
  const shares = ctx
    .db("invoice_kunjungan")
    .where({ invoice_id: id })
    .select(
      "piutang_id as id",
      "kunjungan_id",
      "jumlah",
      ctx.db.raw("?::uuid as penjamin_id", [invoice.penjamin_id]),
    );
  return {
    ...invoice,
    kunjungan: await describeVisits(ctx, shares),
    baris: await ctx
      .db("invoice_baris")
      .where({ invoice_id: id })
      .orderBy("urutan")
      .select<Baris[]>("uraian", "kategori", "qty", "harga"),
  };
}
