import { defineMigration } from "@nadi/platform/migration";

export default defineMigration(async (db) => {
  await db.table("lab_kategori", {
    columns: `nama text not null, urutan integer not null default 0, aktif boolean not null default true`,
    unique: { nama: "lower(nama)" },
  });

  await db.table("lab_spesimen", {
    columns: `
      -- An order's tests of one specimen share one tube.
      nama text not null,
      tabung text not null,
      snomed text,
      aktif boolean not null default true`,
    unique: { nama: "lower(nama)" },
  });

  await db.table("lab_tes", {
    columns: `
      kode text not null,
      nama text not null,
      kategori_id uuid not null,
      spesimen_id uuid not null,
      -- Without a tariff it is done only as part of a panel.
      tarif_id uuid,
      urutan integer not null default 0,
      jenis text not null check (jenis in ('angka', 'kode', 'titer', 'teks', 'kultur')),
      satuan text,
      desimal integer not null default 0,
      loinc text,
      metode text,
      persiapan text,
      pilihan text[] not null default '{}',
      pilihan_normal text[] not null default '{}',
      pilihan_kritis text[] not null default '{}',
      kritis_bawah numeric,
      kritis_atas numeric,
      -- A value outside these is a typing or instrument fault.
      wajar_bawah numeric,
      wajar_atas numeric,
      delta_batas numeric,
      delta_persen boolean not null default false,
      delta_hari integer,
      rumus text,
      masukan uuid[] not null default '{}',
      -- Kept off shared pages.
      rahasia boolean not null default false,
      aktif boolean not null default true`,
    references: { kategori_id: "lab_kategori", spesimen_id: "lab_spesimen", tarif_id: "tarif" },
    unique: { kode: "upper(kode)", nama: "lower(nama)", tarif: "tarif_id" },
  });

  await db.table("lab_rentang", {
    columns: `
      tes_id uuid not null,
      jenis_kelamin text check (jenis_kelamin in ('L', 'P')),
      -- Days of age, from the first up to but not including the second.
      umur_dari integer,
      umur_sampai integer,
      bawah numeric,
      atas numeric,
      -- These replace the test's own.
      kritis_bawah numeric,
      kritis_atas numeric`,
    references: { tes_id: "lab_tes" },
  });

  await db.table("lab_panel", {
    columns: `
      kode text not null,
      nama text not null,
      tarif_id uuid not null,
      loinc text,
      tes_ids uuid[] not null,
      aktif boolean not null default true`,
    references: { tarif_id: "tarif" },
    unique: { kode: "upper(kode)", nama: "lower(nama)", tarif: "tarif_id" },
  });
});
