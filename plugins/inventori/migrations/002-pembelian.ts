import { defineMigration, type Migrator } from "@nadi/platform/migration";

async function createOrders(db: Migrator): Promise<void> {
  await db.table("supplier", {
    columns: `
      nama text not null,
      alamat text,
      telepon text,
      npwp text,
      -- Days from an invoice to its due date. Null when it is paid on delivery.
      termin_hari integer check (termin_hari >= 0),
      aktif boolean not null default true`,
    unique: { nama: "lower(nama)" },
  });
  await db.table("pesanan", {
    columns: `
      cabang_id uuid not null,
      nomor text not null,
      tanggal date not null,
      supplier_id uuid,
      catatan text,
      status text not null default 'draft'
        check (status in ('draft', 'submitted', 'approved', 'partial', 'received', 'closed', 'cancelled')),
      -- Why it was sent back, closed or cancelled.
      alasan text,
      disetujui_oleh uuid`,
    references: { cabang_id: "cabang", supplier_id: "supplier", disetujui_oleh: "users" },
    unique: { nomor: "nomor" },
    indexes: { status: "cabang_id, status" },
  });
  await db.table("pesanan_item", {
    columns: `
      pesanan_id uuid not null,
      urutan integer not null,
      varian_id uuid not null,
      satuan text not null,
      isi numeric not null check (isi > 0),
      qty numeric not null check (qty > 0),
      harga numeric not null check (harga >= 0)`,
    references: { pesanan_id: "pesanan", varian_id: "produk_varian" },
    unique: { varian: "pesanan_id, varian_id" },
  });
}

async function createReceipts(db: Migrator): Promise<void> {
  await db.table("pembelian", {
    columns: `
      cabang_id uuid not null,
      lokasi_id uuid not null,
      pesanan_id uuid,
      nomor text not null,
      supplier_id uuid not null,
      no_faktur text not null,
      tanggal date not null,
      -- The days on which it was booked and cancelled. The invoice's own date may be earlier.
      tanggal_catat date not null,
      tanggal_batal date,
      -- Null when it was paid on delivery.
      jatuh_tempo date,
      subtotal bigint not null check (subtotal >= 0),
      -- Null when the discount was given as an amount.
      diskon_persen numeric,
      diskon bigint not null check (diskon between 0 and subtotal),
      ppn_persen numeric not null,
      ppn bigint not null check (ppn >= 0),
      -- The clinic was registered for VAT on that day, so the VAT is a claim and not a cost.
      ppn_dikreditkan boolean not null,
      total bigint not null check (total = subtotal - diskon + ppn),
      dibayar bigint not null default 0,
      diretur bigint not null default 0,
      status text not null default 'received' check (status in ('received', 'cancelled')),
      -- Below zero when the supplier owes the clinic.
      sisa bigint generated always as (case status when 'received' then total - dibayar - diretur else 0 end) stored,
      alasan_batal text`,
    references: { cabang_id: "cabang", lokasi_id: "lokasi", pesanan_id: "pesanan", supplier_id: "supplier" },
    unique: {
      nomor: "nomor",
      faktur: { on: "supplier_id, lower(no_faktur)", where: "status <> 'cancelled'" },
    },
    indexes: { tanggal: "cabang_id, tanggal", open: { on: "cabang_id, jatuh_tempo", where: "sisa <> 0" } },
  });
  await db.table("pembelian_item", {
    kind: "ledger",
    columns: `
      pembelian_id uuid not null,
      urutan integer not null,
      varian_id uuid not null,
      -- The unit bought, and how many of the smallest unit it held on that day.
      satuan text not null,
      isi numeric not null check (isi > 0),
      qty numeric not null check (qty >= 0),
      bonus numeric not null check (bonus >= 0 and qty + bonus > 0),
      harga numeric not null check (harga >= 0),
      diskon_persen numeric not null,
      diskon2_persen numeric not null,
      jumlah bigint not null,
      -- After its share of the invoice's discount, and its share of the VAT.
      neto bigint not null,
      ppn bigint not null,
      -- What the variant's purchase price was before, for a cancellation.
      harga_beli_lama numeric,
      -- Null where stock is not kept.
      batch_id uuid,
      batch text,
      kedaluwarsa date`,
    references: { pembelian_id: "pembelian", varian_id: "produk_varian", batch_id: "stok_batch" },
  });
  await db.table("pembelian_bayar", {
    kind: "ledger",
    columns: `
      pembelian_id uuid not null,
      tanggal date not null,
      cara text not null check (cara in ('kas', 'bank')),
      metode_bayar_id uuid,
      -- Below zero for money that came back.
      jumlah bigint not null check (jumlah <> 0),
      catatan text,
      membatalkan_id uuid`,
    references: {
      pembelian_id: "pembelian",
      metode_bayar_id: "metode_bayar",
      membatalkan_id: "pembelian_bayar",
    },
    unique: { batal: "membatalkan_id" },
  });
}

async function createReturns(db: Migrator): Promise<void> {
  await db.table("retur_supplier", {
    columns: `
      cabang_id uuid not null,
      nomor text not null,
      tanggal date not null,
      supplier_id uuid not null,
      -- Null for goods that came as opening stock.
      pembelian_id uuid,
      alasan text not null,
      total bigint not null check (total >= 0),
      -- How the refund came, for goods without an invoice.
      cara text check (cara in ('kas', 'bank')),
      tanggal_batal date,
      alasan_batal text`,
    references: { cabang_id: "cabang", supplier_id: "supplier", pembelian_id: "pembelian" },
    unique: { nomor: "nomor" },
  });
  await db.table("retur_supplier_item", {
    kind: "ledger",
    columns: `
      retur_id uuid not null,
      item_id uuid,
      varian_id uuid not null,
      batch_id uuid,
      -- In the smallest unit.
      qty numeric not null check (qty > 0),
      neto bigint not null,
      ppn bigint not null`,
    references: {
      retur_id: "retur_supplier",
      item_id: "pembelian_item",
      varian_id: "produk_varian",
      batch_id: "stok_batch",
    },
  });
}

export default defineMigration(async (db) => {
  await createOrders(db);
  await createReceipts(db);
  await createReturns(db);
});
