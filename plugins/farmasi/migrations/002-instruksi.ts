import { defineMigration, type Migrator } from "@nadi/platform/migration";

async function createOrders(db: Migrator): Promise<void> {
  // A patient's drawer of one product. It serves every order of that product in one episode:
  // an emergency visit, a stay, or the one followed by the other.
  await db.table("laci_obat", {
    kind: "derived",
    columns: `
      cabang_id uuid not null,
      -- The episode's first visit.
      episode_id uuid not null,
      -- The visit that the patient is on.
      kunjungan_id uuid not null,
      varian_id uuid not null,
      -- Dispensed less returned.
      bersih numeric not null default 0 check (bersih >= 0),
      -- How many doses were given, and the exact units in them.
      dosis integer not null default 0 check (dosis >= 0),
      terpakai numeric not null default 0 check (terpakai >= 0),
      -- Opened, spoilt or taken home: gone, and still on the bill.
      habis numeric not null default 0 check (habis >= 0),
      -- Whole units left. Below zero when a dose was given that the depot has yet to book.
      sisa numeric generated always as (bersih - habis - greatest(ceil(terpakai), least(dosis, 1))) stored`,
    references: {
      cabang_id: "cabang",
      episode_id: "kunjungan",
      kunjungan_id: "kunjungan",
      varian_id: "produk_varian",
    },
    unique: { product: "episode_id, varian_id" },
    indexes: { open: { on: "cabang_id", where: "sisa <> 0" } },
  });
  await db.table("instruksi_obat", {
    columns: `
      cabang_id uuid not null,
      -- The visit on which it runs, and the one on which it was written.
      kunjungan_id uuid not null,
      ditulis_di uuid not null,
      laci_id uuid not null,
      -- The order that this one changed.
      pengganti_dari uuid,
      varian_id uuid not null,
      nama text not null,
      jenis text not null check (jenis in ('rutin', 'sekali', 'prn', 'infus')),
      cito boolean not null default false,
      waspada_tinggi boolean not null,
      dosis numeric not null check (dosis > 0),
      satuan_dosis text not null,
      -- The dose as the nurse measures it out, where that differs: 0,5 tablet, 2 ml.
      takaran text,
      -- The stock units that a dose uses up. Zero for a cream or drops, which cannot be counted.
      qty_dosis numeric not null check (qty_dosis >= 0),
      rute text not null,
      -- Between doses or bags; for an as-needed drug, the least.
      interval_menit integer check (interval_menit > 0),
      check ((jenis = 'sekali') = (interval_menit is null)),
      maks_sehari integer check (maks_sehari > 0),
      ml_per_jam numeric check (ml_per_jam > 0),
      catatan text,
      -- For a child.
      berat_badan numeric check (berat_badan > 0),
      alasan_berat text,
      aturan text not null,
      mulai timestamptz not null,
      -- When it ends or ended. No dose falls on or after it.
      sampai timestamptz,
      penulis_id uuid not null,
      penulis_nama text not null,
      dihentikan_at timestamptz,
      penghenti_nama text,
      alasan_henti text,
      peringatan_dokter text[] not null default '{}',
      alasan_dokter text,
      penelaah_nama text,
      reviewed_at timestamptz,
      peringatan_apoteker text[] not null default '{}',
      alasan_apoteker text`,
    references: {
      cabang_id: "cabang",
      kunjungan_id: "kunjungan",
      ditulis_di: "kunjungan",
      laci_id: "laci_obat",
      pengganti_dari: "instruksi_obat",
      varian_id: "produk_varian",
    },
    indexes: { running: "cabang_id, sampai", dibuat: "created_at" },
  });
  // A dose that is still to come has no row: the schedule is worked out from its order.
  await db.table("pemberian_obat", {
    columns: `
      instruksi_id uuid not null,
      kunjungan_id uuid not null,
      -- Null for an as-needed dose.
      jadwal timestamptz,
      status text not null check (status in ('given', 'held', 'refused', 'missed')),
      waktu timestamptz not null,
      petugas_nama text not null,
      saksi_id uuid check (saksi_id <> created_by),
      saksi_nama text,
      alasan text,
      check (status = 'given' or alasan is not null),
      pembatal_nama text,
      alasan_batal text`,
    references: { instruksi_id: "instruksi_obat", kunjungan_id: "kunjungan" },
    unique: { once: { on: "instruksi_id, jadwal", where: "alasan_batal is null" } },
  });
}

async function createSupply(db: Migrator): Promise<void> {
  // Each row is one charge, and one source of stock.
  await db.table("dosis_keluar", {
    columns: `
      cabang_id uuid not null,
      kunjungan_id uuid not null,
      laci_id uuid not null,
      instruksi_id uuid not null,
      lokasi_id uuid not null,
      -- Shared by the rows that were sent together.
      serah_id uuid not null,
      -- Set when it was taken for a dose that the drawer did not cover.
      pemberian_id uuid,
      tanggal date not null,
      qty numeric not null check (qty > 0),
      qty_kembali numeric not null default 0 check (qty_kembali between 0 and qty),
      -- One label for each dose that it covers: the order and the time.
      etiket jsonb not null default '[]',
      petugas_nama text not null`,
    references: {
      cabang_id: "cabang",
      kunjungan_id: "kunjungan",
      laci_id: "laci_obat",
      instruksi_id: "instruksi_obat",
      lokasi_id: "lokasi",
      pemberian_id: "pemberian_obat",
    },
    indexes: { serah: "serah_id", day: "cabang_id, tanggal" },
  });
  await db.table("dosis_kembali", {
    kind: "ledger",
    columns: `
      laci_id uuid not null,
      -- Negative when it undoes a 'habis'.
      qty numeric not null check (qty > 0 or tindakan = 'habis'),
      tindakan text not null check (tindakan in ('restock', 'write_off', 'habis')),
      alasan text not null,
      petugas_nama text not null`,
    references: { laci_id: "laci_obat" },
  });
}

export default defineMigration(async (db) => {
  await createOrders(db);
  await createSupply(db);
});
