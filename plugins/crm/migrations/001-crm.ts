import { defineMigration, type Migrator } from "@nadi/platform/migration";

async function createContacts(db: Migrator): Promise<void> {
  await db.table("segmen", {
    columns: `nama text not null, kriteria jsonb not null`,
    unique: { nama: "lower(nama)" },
  });
  await db.table("catatan_kontak", {
    columns: `pasien_id uuid not null, isi text not null`,
    references: { pasien_id: "pasien" },
  });
  await db.table("sumber_pasien", {
    columns: `pasien_id uuid not null, sumber text not null`,
    references: { pasien_id: "pasien" },
    unique: { pasien: "pasien_id" },
  });
}

async function createMessages(db: Migrator): Promise<void> {
  await db.table("akun_pengirim", {
    columns: `
      nama text not null,
      jenis text not null check (jenis in ('whatsapp', 'email', 'manual')),
      pengaturan jsonb not null,
      kredensial_secret text not null,
      -- WhatsApp's approved templates, as last fetched.
      templat jsonb not null default '[]',
      per_menit integer not null check (per_menit > 0),
      aktif boolean not null default true`,
    unique: { nama: "lower(nama)" },
    secrets: ["kredensial_secret", "templat"],
  });
  await db.table("kampanye", {
    columns: `
      cabang_id uuid not null,
      nama text not null,
      -- A promotion is sent once. The others are reminders, which keep finding recipients.
      jenis text not null check (jenis in ('promosi', 'janji', 'kontrol', 'survei')),
      akun_id uuid not null,
      segmen_id uuid,
      hari integer not null,
      -- A reminder that also goes to those who were never asked.
      tanpa_persetujuan boolean not null check (not (tanpa_persetujuan and jenis in ('promosi', 'survei'))),
      subjek text,
      isi text not null,
      -- The template, and what fills each of its blanks.
      templat jsonb,
      parameter jsonb not null,
      tanggal date,
      jam text,
      jam_mulai text not null,
      jam_selesai text not null,
      status text not null default 'draft' check (status in ('draft', 'scheduled', 'running', 'paused', 'done', 'stopped')),
      alasan_jeda text,
      -- Where the server is reached, for the links in its messages.
      origin text,
      -- When a promotion's recipients were chosen.
      dimulai timestamptz`,
    references: { cabang_id: "cabang", akun_id: "akun_pengirim", segmen_id: "segmen" },
  });
  await db.table("kampanye_giliran", {
    kind: "derived",
    // The one job that may send a campaign's messages. Any other that wakes up leaves.
    columns: `kampanye_id uuid not null, job_id uuid not null`,
    references: { kampanye_id: "kampanye" },
    unique: { kampanye: "kampanye_id" },
  });
  await db.table("pesan", {
    kind: "derived",
    columns: `
      kampanye_id uuid not null,
      akun_id uuid not null,
      pasien_id uuid not null,
      -- What may be told only once: a promotion's address, or a reminder's occasion.
      kunci text not null,
      -- The appointment or visit that a reminder is about.
      perihal_id uuid,
      tujuan text not null,
      status text not null default 'queued'
        check (status in ('queued', 'sending', 'sent', 'delivered', 'read', 'failed', 'unknown', 'skipped')),
      keterangan text,
      percobaan integer not null default 0,
      -- When it was last handed to the sender.
      waktu timestamptz,
      wamid text,
      -- The signed link with which its reader opts out.
      link_id uuid`,
    references: { kampanye_id: "kampanye", akun_id: "akun_pengirim", pasien_id: "pasien" },
    unique: { sekali: "kampanye_id, kunci" },
    indexes: {
      status: "kampanye_id, status, percobaan, id",
      laju: "akun_id, waktu",
      wamid: { on: "wamid", where: "wamid is not null" },
      link: { on: "link_id", where: "link_id is not null" },
    },
  });
}

export default defineMigration(async (db) => {
  await createContacts(db);
  await createMessages(db);
  await db.table("survei", {
    columns: `
      kunjungan_id uuid not null,
      link_id uuid not null,
      dijawab timestamptz,
      nilai integer check (nilai between 1 and 5),
      nilai_dokter integer check (nilai_dokter between 1 and 5),
      nilai_tunggu integer check (nilai_tunggu between 1 and 5),
      komentar text,
      rendah boolean not null default false,
      tindak_lanjut text,
      check ((dijawab is null) = (nilai is null))`,
    references: { kunjungan_id: "kunjungan" },
    unique: { kunjungan: "kunjungan_id", link: "link_id" },
    indexes: { keluhan: { on: "dijawab", where: "rendah and tindak_lanjut is null" } },
  });
});
