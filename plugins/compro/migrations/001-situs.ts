import { defineMigration } from "@nadi/platform/migration";

export default defineMigration(async (db) => {
  await db.table("situs_gambar", {
    columns: `keterangan text not null, kecil_id uuid not null, besar_id uuid not null`,
    references: { kecil_id: "file", besar_id: "file" },
  });
  await db.table("situs", {
    columns: `
      terbit boolean not null default false,
      tema text not null default 'segar' check (tema in ('segar', 'anggun', 'tegas')),
      warna text not null default '#0f766e' check (warna ~ '^#[0-9a-f]{6}$'),
      -- The home page's sections as visitors see them, and as they are being edited.
      beranda jsonb not null,
      draf jsonb,
      navigasi jsonb not null,
      whatsapp text,
      email text,
      instagram text,
      jam_buka text,
      terima_janji boolean not null default true,
      hari_janji integer not null default 14,
      seo_judul text,
      seo_deskripsi text,
      seo_gambar_id uuid,
      diindeks boolean not null default true,
      domain text,
      domain_bukti text,
      domain_sah boolean not null default false`,
    references: { seo_gambar_id: "situs_gambar" },
  });
  await db.table("situs_halaman", {
    columns: `
      jenis text not null check (jenis in ('artikel', 'halaman')),
      judul text not null,
      slug text not null,
      ringkasan text,
      seo_judul text,
      isi text not null,
      sampul_id uuid,
      -- Null for a draft; in the future while it is scheduled.
      terbit_pada timestamptz,
      diubah_pada timestamptz not null default app_now(),
      -- Edits to a published page that visitors do not see yet.
      draf jsonb`,
    references: { sampul_id: "situs_gambar" },
    unique: { slug: "jenis, slug" },
  });
  await db.table("situs_alih", {
    columns: `jenis text not null, slug text not null, halaman_id uuid not null`,
    references: { halaman_id: "situs_halaman" },
    unique: { slug: "jenis, slug" },
  });
  await db.table("situs_janji", {
    columns: `
      janji_id uuid not null,
      token_hash text not null,
      -- As typed. The visitor is shown nothing from the patient's record.
      nama text not null,
      kode_referal text`,
    references: { janji_id: "janji" },
    unique: { token: "token_hash" },
    secrets: ["token_hash"],
  });
  await db.sql(`
    create unique index situs_satu on situs (klinik_id);
    create unique index situs_domain on situs (domain) where domain_sah;

    create function situs_of_host(wanted text) returns text
      language sql stable security definer set search_path from current
      return (select slug from situs join klinik on klinik.id = klinik_id where domain_sah and domain = wanted);
  `);
});
