import { defineMigration } from "@nadi/platform/migration";

export default defineMigration(async (db) => {
  await db.table("alergi", {
    columns: `
      pasien_id uuid not null,
      zat_id uuid,
      golongan text check (golongan is null or zat_id is null),
      nama text not null,
      reaksi text,
      -- Free text from an older system, which nobody here has looked at yet.
      perlu_kode boolean not null default false,
      alasan_cabut text`,
    references: { pasien_id: "pasien", zat_id: "zat" },
    unique: { nama: { on: "pasien_id, lower(nama)", where: "alasan_cabut is null" } },
  });
  await db.table("status_alergi", {
    // What is said of a patient who has no allergy on record.
    columns: `pasien_id uuid not null, status text not null check (status in ('none', 'unavailable', 'unrecorded'))`,
    references: { pasien_id: "pasien" },
    unique: { pasien: "pasien_id" },
  });
  await db.table("asesmen", {
    columns: `
      kunjungan_id uuid not null,
      keluhan text,
      sistolik numeric, diastolik numeric, nadi numeric, napas numeric, suhu numeric, spo2 numeric,
      berat_badan numeric, tinggi_badan numeric, lingkar_perut numeric, lingkar_kepala numeric, lila numeric,
      petugas_nama text,
      alasan_koreksi text`,
    references: { kunjungan_id: "kunjungan" },
    unique: { kunjungan: "kunjungan_id" },
  });
  await db.table("catatan", {
    columns: `
      kunjungan_id uuid not null,
      status text not null default 'draft' check (status in ('draft', 'signed')),
      subjektif text, objektif text, penilaian text, rencana text,
      diagnosa jsonb not null default '[]',
      tindak_lanjut jsonb not null default '{"jenis": "pulang"}',
      tanpa_konsultasi boolean not null default false,
      penulis_id uuid,
      penulis_nama text,
      signed_at timestamptz check ((signed_at is not null) = (status = 'signed')),
      -- Kept once a signature is withdrawn, because the time to correct runs from the first.
      first_signed_at timestamptz,
      -- The newest version's. Being here, it also enters the sealed audit trail.
      hash text`,
    references: { kunjungan_id: "kunjungan", penulis_id: "users" },
    unique: { kunjungan: "kunjungan_id" },
    indexes: {
      penulis: "penulis_id, signed_at desc",
      draft: { on: "created_at", where: "status = 'draft'" },
    },
  });
  await db.table("catatan_versi", {
    kind: "ledger",
    columns: `
      catatan_id uuid not null,
      nomor integer not null,
      jenis text not null check (jenis in ('signed', 'corrected', 'addendum', 'withdrawn')),
      penulis_id uuid not null,
      penulis_nama text not null,
      alasan text check ((alasan is null) = (jenis = 'signed')),
      isi jsonb not null,
      -- How it differs from the version before, in words, for the report of amendments.
      perubahan jsonb not null,
      hash text not null`,
    references: { catatan_id: "catatan", penulis_id: "users" },
    unique: { nomor: "catatan_id, nomor" },
    indexes: { koreksi: { on: "created_at", where: "nomor > 1" } },
  });
  await db.sql(`
    create function catatan_hash(previous text, catatan uuid, jenis text, penulis uuid, nama text, at timestamptz, alasan text, isi jsonb)
      returns text language sql stable parallel safe
      return encode(sha256(convert_to(
        jsonb_build_array(previous, catatan, jenis, penulis, nama, (extract(epoch from at) * 1000)::bigint, alasan, isi)::text,
        'UTF8')), 'hex')`);
  await db.table("diagnosa", {
    // The diagnoses of each note as it is signed now, for reports and claims.
    kind: "derived",
    columns: `
      kunjungan_id uuid not null,
      urutan smallint not null,
      jenis text not null check (jenis in ('primary', 'secondary')),
      kasus text not null check (kasus in ('baru', 'lama')),
      -- The coder's code where there is one, and otherwise the doctor's.
      kode text,
      kode_dokter text,
      nama text not null,
      nama_en text`,
    references: { kunjungan_id: "kunjungan" },
    unique: { urutan: "kunjungan_id, urutan" },
    indexes: { kode: "kode" },
  });
  await db.table("koding", {
    // A coder's code for a diagnosis. It is found by what the doctor wrote, so a changed diagnosis is coded anew.
    columns: `kunjungan_id uuid not null, tertulis text not null, kode text not null`,
    references: { kunjungan_id: "kunjungan" },
    unique: { tertulis: "kunjungan_id, tertulis" },
  });
  await db.table("adendum", {
    columns: `
      kunjungan_id uuid not null,
      isi text not null,
      alasan text not null,
      salah_pasien boolean not null,
      penulis_id uuid not null,
      penulis_nama text not null,
      status text not null default 'pending' check (status in ('pending', 'approved', 'rejected')),
      pemutus_nama text check ((pemutus_nama is null) = (status = 'pending')),
      alasan_tolak text`,
    references: { kunjungan_id: "kunjungan", penulis_id: "users" },
    indexes: { pending: { on: "created_at", where: "status = 'pending'" } },
  });
  await db.table("templat_catatan", {
    columns: `user_id uuid not null, nama text not null, isi jsonb not null`,
    references: { user_id: "users" },
    unique: { nama: "user_id, lower(nama)" },
  });
  await db.table("tindakan", {
    columns: `
      kunjungan_id uuid not null,
      poli_id uuid not null,
      tarif_id uuid not null,
      nama text not null,
      kategori text not null,
      harga bigint not null,
      qty integer not null check (qty > 0),
      -- Where or how, such as a tooth. A procedure with such a detail has a row of its own.
      keterangan text,
      icd9_kode text,
      icd9_nama text,
      alasan_batal text`,
    references: { kunjungan_id: "kunjungan", poli_id: "poli", tarif_id: "tarif" },
    unique: { tarif: { on: "kunjungan_id, tarif_id", where: "alasan_batal is null and keterangan is null" } },
    indexes: {
      uncoded: { on: "created_at", where: "icd9_kode is null" },
      icd9: { on: "tarif_id, created_at desc", where: "icd9_kode is not null" },
      konsultasi: { on: "poli_id, created_at desc", where: "kategori = 'konsultasi'" },
    },
  });
  await db.table("tindakan_pelaksana", {
    columns: `tindakan_id uuid not null, karyawan_id uuid not null`,
    references: { tindakan_id: "tindakan", karyawan_id: "karyawan" },
    unique: { pelaksana: "tindakan_id, karyawan_id" },
  });
});
