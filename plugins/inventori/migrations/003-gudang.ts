import { defineMigration, type Migrator } from "@nadi/platform/migration";

async function createIssues(db: Migrator): Promise<void> {
  await db.table("pengeluaran_bhp", {
    columns: `
      cabang_id uuid not null,
      nomor text not null,
      lokasi_id uuid not null,
      tanggal date not null,
      unit text,
      catatan text,
      status text not null default 'draft' check (status in ('draft', 'issued', 'cancelled')),
      alasan_batal text`,
    references: { cabang_id: "cabang", lokasi_id: "lokasi" },
    unique: { nomor: "nomor" },
  });
  await db.table("tarif_bhp", {
    columns: `tarif_id uuid not null, varian_id uuid not null, qty numeric not null check (qty > 0)`,
    references: { tarif_id: "tarif", varian_id: "produk_varian" },
    unique: { pair: "tarif_id, varian_id" },
  });
  await db.table("tindakan_bhp", {
    kind: "derived",
    // One for each charge that uses consumables. It is the source of their stock movements.
    columns: `
      cabang_id uuid not null,
      sumber_jenis text not null,
      sumber_id uuid not null,
      -- Null for a procedure sold at the counter.
      kunjungan_id uuid,
      tarif_id uuid not null,
      qty numeric not null check (qty >= 0),
      -- What the store did not have, in words.
      kurang text`,
    references: { cabang_id: "cabang", tarif_id: "tarif" },
    unique: { sumber: "sumber_id, sumber_jenis" },
    indexes: { kurang: { on: "cabang_id", where: "kurang is not null" } },
  });
}

async function createCounts(db: Migrator): Promise<void> {
  await db.table("opname", {
    columns: `
      cabang_id uuid not null,
      lokasi_id uuid not null,
      kategori_id uuid,
      nomor text not null,
      tanggal date not null,
      status text not null default 'counting' check (status in ('counting', 'submitted', 'posted', 'cancelled')),
      -- Everyone who entered a count or handed it in. None of them may approve it.
      penghitung uuid[] not null default '{}',
      disetujui_oleh uuid,
      catatan text`,
    references: {
      cabang_id: "cabang",
      lokasi_id: "lokasi",
      kategori_id: "produk_kategori",
      disetujui_oleh: "users",
    },
    // Two open counts of one store would post one difference twice.
    unique: { nomor: "nomor", open: { on: "lokasi_id", where: "status in ('counting', 'submitted')" } },
  });
  await db.table("opname_item", {
    columns: `
      opname_id uuid not null,
      varian_id uuid not null,
      batch_id uuid not null,
      hitung numeric not null check (hitung >= 0),
      -- What the ledger held at the moment of counting.
      buku numeric not null,
      dihitung_at timestamptz not null`,
    references: { opname_id: "opname", varian_id: "produk_varian", batch_id: "stok_batch" },
    unique: { batch: "opname_id, batch_id" },
  });
}

async function createTransfers(db: Migrator): Promise<void> {
  await db.table("transfer_stok", {
    columns: `
      nomor text not null,
      tanggal date not null,
      dari_id uuid not null,
      ke_id uuid not null check (ke_id <> dari_id),
      status text not null default 'requested' check (status in ('requested', 'shipped', 'short', 'done', 'cancelled')),
      catatan text,
      -- The cost of what never arrived, and when it was written off.
      nilai_hilang bigint,
      tanggal_hilang date,
      alasan text`,
    references: { dari_id: "lokasi", ke_id: "lokasi" },
    unique: { nomor: "nomor" },
    indexes: { status: "status" },
  });
  await db.table("transfer_stok_item", {
    kind: "ledger",
    columns: `transfer_id uuid not null, varian_id uuid not null, qty numeric not null check (qty > 0)`,
    references: { transfer_id: "transfer_stok", varian_id: "produk_varian" },
  });
  await db.table("transfer_stok_batch", {
    columns: `
      transfer_id uuid not null,
      varian_id uuid not null,
      batch_id uuid not null,
      dikirim numeric not null check (dikirim > 0),
      diterima numeric not null default 0,
      -- What is still in transit, and its cost.
      qty numeric not null check (qty >= 0),
      nilai bigint not null check (nilai >= 0 and (qty > 0 or nilai = 0))`,
    references: { transfer_id: "transfer_stok", varian_id: "produk_varian", batch_id: "stok_batch" },
    indexes: { transit: { on: "varian_id", where: "qty > 0" } },
  });
}

export default defineMigration(async (db) => {
  await createIssues(db);
  await createCounts(db);
  await createTransfers(db);
  await db.table("stok_batch_catatan", {
    kind: "ledger",
    // Corrections, holds and releases.
    columns: `batch_id uuid not null, perubahan text not null, alasan text not null`,
    references: { batch_id: "stok_batch" },
  });
});
