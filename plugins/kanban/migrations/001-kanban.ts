import { defineMigration } from "@nadi/platform/migration";

export default defineMigration(async (db) => {
  await db.table("papan", {
    columns: `nama text not null, keterangan text, arsip boolean not null default false`,
  });
  await db.table("papan_anggota", {
    columns: `
      papan_id uuid not null,
      user_id uuid not null,
      peran text not null check (peran in ('pemilik', 'anggota', 'pengamat'))`,
    references: { papan_id: "papan", user_id: "users" },
    unique: { pair: "papan_id, user_id" },
  });
  await db.table("papan_kolom", {
    columns: `
      papan_id uuid not null,
      nama text not null,
      urutan integer not null,
      -- Its cards are done, so they are never due.
      selesai boolean not null default false`,
    references: { papan_id: "papan" },
  });
  await db.table("papan_label", {
    columns: `papan_id uuid not null, nama text not null, warna text not null`,
    references: { papan_id: "papan" },
    unique: { nama: "papan_id, lower(nama)" },
  });
  await db.table("papan_kartu", {
    columns: `
      papan_id uuid not null,
      -- An archived card is in no column.
      kolom_id uuid,
      urutan double precision not null,
      judul text not null,
      uraian text,
      petugas_id uuid,
      tenggat date,
      label_ids uuid[] not null default '{}'`,
    references: { papan_id: "papan", kolom_id: "papan_kolom", petugas_id: "users" },
    // Archived cards soon outnumber the others.
    indexes: {
      terpasang: { on: "papan_id", where: "kolom_id is not null" },
      tenggat: { on: "petugas_id, tenggat", where: "kolom_id is not null" },
    },
  });
  await db.table("papan_butir", {
    columns: `kartu_id uuid not null, teks text not null, selesai boolean not null default false`,
    references: { kartu_id: "papan_kartu" },
  });
  await db.table("papan_komentar", {
    columns: `kartu_id uuid not null, teks text not null`,
    references: { kartu_id: "papan_kartu" },
  });
  await db.table("papan_lampiran", {
    columns: `kartu_id uuid not null, file_id uuid not null, nama text not null`,
    references: { kartu_id: "papan_kartu", file_id: "file" },
  });
  await db.table("papan_riwayat", {
    kind: "ledger",
    columns: `kartu_id uuid not null, teks text not null, urutan bigint generated always as identity`,
    references: { kartu_id: "papan_kartu" },
  });
});
