import { defineMigration, type Migrator } from "@nadi/platform/migration";

async function createClientTables(db: Migrator): Promise<void> {
  await db.table("bpjs_koneksi", {
    columns: `
      cabang_id uuid not null,
      layanan text not null,
      alamat text not null,
      kode_ppk text not null,
      -- Earlier visits are never sent.
      mulai date not null,
      batas_ms integer not null check (batas_ms > 0),
      kredensial_secret text not null`,
    secrets: ["kredensial_secret"],
    references: { cabang_id: "cabang" },
    unique: { layanan: "cabang_id, layanan" },
  });
  await db.table("bpjs_log", {
    kind: "derived",
    columns: `
      cabang_id uuid not null,
      layanan text not null,
      -- The subject of the outbox that made the call, if one did.
      outbox text,
      subject text,
      method text not null,
      path text not null,
      hasil text not null check (hasil in ('ok', 'refused', 'outage')),
      kode text,
      pesan text,
      permintaan text,
      jawaban text,
      durasi_ms integer not null`,
    references: { cabang_id: "cabang" },
    indexes: { waktu: "cabang_id, created_at" },
  });
  await db.table("bpjs_kiriman", {
    kind: "derived",
    // What BPJS holds of ours, as far as we know.
    columns: `
      cabang_id uuid not null,
      subject uuid not null,
      jenis text not null,
      -- Tells a subject's several drugs or participants apart.
      kunci text not null default '',
      status text not null check (status in ('unsure', 'changing', 'sent', 'adopted')),
      -- BPJS's own number, and that within which it is unique.
      nomor text,
      lingkup text,
      isi jsonb,
      -- The control letter or SPRI that an SEP rests on. Under row-level security, no index reaches into isi.
      no_surat text generated always as (isi->'skdp'->>'noSurat') stored,
      -- Its number came from a look-up, not from the answer to our own call.
      ditemukan boolean not null default false,
      -- An SEP whose claim is paid or rejected. Lists of open claims pass over these without reading them.
      tuntas boolean not null default false`,
    references: { cabang_id: "cabang" },
    unique: { kunci: "subject, jenis, kunci" },
    indexes: {
      nomor: "cabang_id, jenis, nomor, lingkup",
      antrean: { on: "cabang_id, lingkup", where: "jenis = 'antrean'" },
      surat: { on: "no_surat", where: "no_surat is not null" },
      terbuka: { on: "cabang_id, subject", where: "jenis = 'sep' and not tuntas" },
    },
  });
  await db.table("bpjs_pemetaan", {
    columns: `
      jenis text not null,
      lokal_id text not null,
      kode text not null,
      nama text not null,
      -- What BPJS pays for a service outside capitation.
      tarif_klaim bigint check (tarif_klaim > 0)`,
    unique: { lokal: "jenis, lokal_id" },
  });
  await db.table("bpjs_peserta", {
    kind: "derived",
    // BPJS's last answer about a card.
    columns: `no_kartu text not null, nik text, isi jsonb not null, checked_at timestamptz not null`,
    unique: { kartu: "no_kartu" },
    indexes: { nik: "nik", nonaktif: { on: "no_kartu", where: "isi->>'aktif' = 'false'" } },
  });
}

async function createQueueTables(db: Migrator): Promise<void> {
  await db.table("bpjs_akun_masuk", {
    // The account with which Mobile JKN calls a branch.
    columns: `
      cabang_id uuid not null,
      jenis text not null check (jenis in ('fktp', 'rs')),
      username text not null,
      sandi_secret text not null`,
    secrets: ["sandi_secret"],
    references: { cabang_id: "cabang" },
    unique: { jenis: "cabang_id, jenis" },
  });
  await db.table("bpjs_booking", {
    // An appointment as Mobile JKN made it.
    columns: `
      cabang_id uuid not null,
      jenis text not null default 'fktp' check (jenis in ('fktp', 'rs')),
      -- At a hospital: BPJS's kind of visit, and the referral or control letter.
      jenis_kunjungan integer,
      referensi text,
      janji_id uuid not null,
      no_kartu text not null,
      kode_poli text not null,
      poli_id uuid not null,
      tanggal date not null,
      nomor integer not null,
      no_antrean text not null,
      -- The visit that it became, and why that visit no longer stands for it.
      kunjungan_id uuid,
      alasan_lepas text,
      -- BPJS knows that it is cancelled.
      batal boolean not null default false`,
    references: { cabang_id: "cabang", janji_id: "janji", poli_id: "poli", kunjungan_id: "kunjungan" },
    unique: { janji: "janji_id" },
    indexes: {
      hari: "cabang_id, tanggal",
      kartu: "no_kartu, tanggal",
      kunjungan: "kunjungan_id",
      referensi: "referensi",
    },
  });
}

async function createPrimaryCareTables(db: Migrator): Promise<void> {
  await db.table("bpjs_pcare", {
    // What PCare asks of a visit and the medical record does not hold.
    columns: `kunjungan_id uuid not null, kesadaran text, prognosa text, rujukan jsonb`,
    references: { kunjungan_id: "kunjungan" },
    unique: { kunjungan: "kunjungan_id" },
  });
  await db.table("bpjs_kegiatan", {
    columns: `
      cabang_id uuid not null,
      tanggal date not null,
      kelompok text not null,
      club_id text not null,
      kegiatan text not null,
      materi text not null,
      pembicara text not null,
      lokasi text not null,
      keterangan text,
      biaya bigint not null check (biaya >= 0),
      alasan_batal text`,
    references: { cabang_id: "cabang" },
  });
  await db.table("bpjs_kegiatan_peserta", {
    columns: `kegiatan_id uuid not null, no_kartu text not null, nama text not null`,
    references: { kegiatan_id: "bpjs_kegiatan" },
    unique: { kartu: "kegiatan_id, no_kartu" },
  });
}

async function createMoneyTables(db: Migrator): Promise<void> {
  await db.table("bpjs_kapitasi", {
    columns: `
      cabang_id uuid not null,
      -- YYYY-MM.
      bulan text not null,
      tanggal date not null,
      peserta integer not null check (peserta > 0),
      jumlah bigint not null check (jumlah > 0),
      metode_bayar_id uuid not null,
      alasan_batal text`,
    references: { cabang_id: "cabang", metode_bayar_id: "metode_bayar" },
    unique: { bulan: { on: "cabang_id, bulan", where: "alasan_batal is null" } },
  });
  await db.table("bpjs_nonkapitasi", {
    columns: `
      cabang_id uuid not null,
      bulan text not null,
      tanggal date not null,
      -- What we billed for its services, and what BPJS's tariffs make of them.
      tagihan bigint not null,
      jumlah bigint not null check (jumlah > 0),
      status text not null default 'submitted' check (status in ('submitted', 'paid', 'cancelled')),
      dibayar bigint check (dibayar between 0 and jumlah),
      metode_bayar_id uuid,
      -- The source of the payment's financial event, new for each payment.
      pembayaran_id uuid,
      alasan text,
      check ((status = 'paid') = (dibayar is not null))`,
    references: { cabang_id: "cabang", metode_bayar_id: "metode_bayar" },
  });
  await db.table("bpjs_nonkapitasi_baris", {
    // A charge, with the quantity and the covered amount that it had when it was claimed.
    columns: `
      klaim_id uuid not null,
      biaya_id uuid not null,
      qty numeric not null,
      tagihan bigint not null,
      jumlah bigint not null`,
    references: { klaim_id: "bpjs_nonkapitasi", biaya_id: "biaya" },
    unique: { biaya: "biaya_id" },
  });
}

export default defineMigration(async (db) => {
  await createClientTables(db);
  await createQueueTables(db);
  await createPrimaryCareTables(db);
  await createMoneyTables(db);
});
