import { defineMigration } from "@nadi/platform/migration";

export default defineMigration(async (db) => {
  await db.table("lab_baku_mutu", {
    columns: `
      nama text not null,
      matriks text not null,
      peraturan text not null,
      harga bigint not null check (harga >= 0),
      parameter jsonb not null,
      aktif boolean not null default true`,
    unique: { nama: "lower(nama)" },
  });

  await db.table("lab_lingkungan", {
    columns: `
      cabang_id uuid not null,
      nomor text not null,
      status text not null default 'received' check (status in ('received', 'tested', 'verified', 'cancelled')),
      pelanggan text not null,
      lokasi text not null,
      pengambil text not null,
      diambil_at timestamptz not null,
      lapangan text,
      pengantar text,
      penerima text not null,
      kondisi text,
      -- The limits are copied, so that a later edition judges no earlier sample.
      baku_mutu_id uuid not null,
      jenis text not null,
      matriks text not null,
      peraturan text not null,
      parameter jsonb not null,
      penilaian text,
      analis_id uuid,
      analis text,
      tagihan_id uuid,
      alasan text`,
    references: { cabang_id: "cabang", baku_mutu_id: "lab_baku_mutu", tagihan_id: "tagihan" },
    unique: { nomor: "nomor" },
    indexes: { worklist: "cabang_id, status, created_at" },
  });

  await db.table("lab_lingkungan_laporan", {
    kind: "ledger",
    columns: `sampel_id uuid not null, versi integer not null, isi jsonb not null, penanda text not null`,
    references: { sampel_id: "lab_lingkungan" },
    unique: { versi: "sampel_id, versi" },
  });
});
