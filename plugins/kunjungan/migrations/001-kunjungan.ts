import { defineMigration } from "@nadi/platform/migration";

export default defineMigration(async (db) => {
  await db.table("kunjungan", {
    columns: `
      cabang_id uuid not null,
      pasien_id uuid not null,
      poli_id uuid not null,
      dokter_id uuid,
      penjamin_id uuid not null,
      tanggal date not null,
      -- When the patient arrived, which for a late entry is before the row was made.
      waktu timestamptz not null default app_now(),
      -- Null for a visit that joined no queue.
      nomor integer,
      -- Its own unit keeps it, for as long as it takes: a stay, or an emergency.
      tanpa_antrean boolean not null default false,
      -- As printed and called: the poli's prefix and the number.
      no_antrean text not null,
      -- Why the patient goes first, as worklists show it.
      prioritas text,
      status text not null default 'active' check (status in ('active', 'done', 'cancelled')),
      alasan_batal text,
      sumber text not null default 'loket',
      -- Set for a well visit.
      kegiatan_sehat text,
      -- The question of an internal referral, or what a well visit was about.
      keterangan text,
      -- For an internal referral: the visit that it came from, and the first of the chain, whose bill it shares.
      -- A stay with a bill of its own has only the former.
      asal_id uuid,
      induk_id uuid check (induk_id is null or asal_id is not null),
      -- The outside facility that referred the patient.
      faskes_perujuk_id uuid,
      -- Set when it was entered afterwards, from paper.
      alasan_susulan text,
      cara_pulang text,
      tgl_kontrol date,
      check ((status = 'cancelled') = (alasan_batal is not null))`,
    references: {
      cabang_id: "cabang",
      pasien_id: "pasien",
      poli_id: "poli",
      dokter_id: "dokter",
      penjamin_id: "penjamin",
      asal_id: "kunjungan",
      induk_id: "kunjungan",
      faskes_perujuk_id: "faskes",
    },
    unique: { nomor: "poli_id, tanggal, nomor" },
    indexes: {
      hari: "cabang_id, tanggal, id",
      pasien: "pasien_id, tanggal, status",
      datang: { on: "tanggal, pasien_id", where: "status <> 'cancelled'" },
      terbuka: { on: "cabang_id, tanggal", where: "status = 'active'" },
      lama: { on: "cabang_id", where: "status = 'active' and (alasan_susulan is not null or tanpa_antrean)" },
      kontrol: { on: "cabang_id, tgl_kontrol", where: "tgl_kontrol is not null" },
    },
  });
  await db.table("kunjungan_tahap", {
    columns: `
      kunjungan_id uuid not null,
      kode text not null,
      status text not null check (status in ('waiting', 'serving', 'held', 'done', 'skipped')),
      -- When it got its present status.
      since timestamptz not null,
      started_at timestamptz,
      finished_at timestamptz,
      -- The doctor sent the patient here, and waits for them to come back.
      holds_poli boolean not null default false,
      kembali boolean not null default false`,
    references: { kunjungan_id: "kunjungan" },
    unique: { kode: "kunjungan_id, kode" },
    indexes: { terbuka: { on: "kode, since", where: "status in ('waiting', 'serving', 'held')" } },
  });
  await db.table("kunjungan_perubahan", {
    kind: "ledger",
    columns: `
      kunjungan_id uuid not null,
      jenis text not null,
      uraian text not null,
      alasan text not null,
      -- A move leaves its old number unused in this poli.
      poli_lama_id uuid,
      nomor_lama integer,
      -- The stages that a closing ended.
      tahap text[]`,
    references: { kunjungan_id: "kunjungan", poli_lama_id: "poli" },
  });
  await db.table("dokter_pengganti", {
    columns: `poli_id uuid not null, tanggal date not null, dokter_id uuid not null, pengganti_id uuid not null`,
    references: { poli_id: "poli", dokter_id: "dokter", pengganti_id: "dokter" },
    unique: { hari: "poli_id, tanggal, dokter_id" },
  });
  await db.table("janji", {
    columns: `
      cabang_id uuid not null,
      pasien_id uuid not null,
      poli_id uuid not null,
      dokter_id uuid not null,
      penjamin_id uuid,
      tanggal date not null,
      -- HH:MM, in the branch's zone.
      jam text not null,
      -- What the patient quotes, or types at a kiosk.
      kode text not null,
      status text not null default 'booked' check (status in ('booked', 'arrived', 'no_show', 'cancelled')),
      catatan text,
      alasan_batal text,
      kunjungan_id uuid check ((kunjungan_id is not null) = (status = 'arrived')),
      -- The visit whose follow-up it is.
      asal_id uuid`,
    references: {
      cabang_id: "cabang",
      pasien_id: "pasien",
      poli_id: "poli",
      dokter_id: "dokter",
      penjamin_id: "penjamin",
      kunjungan_id: "kunjungan",
      asal_id: "kunjungan",
    },
    unique: { kode: "kode", sekali: { on: "pasien_id, poli_id, tanggal", where: "status = 'booked'" } },
    indexes: { hari: "cabang_id, tanggal", menunggu: { on: "tanggal", where: "status = 'booked'" } },
  });
  // Every visit has these rows. A left join is dropped from a query that uses none of its columns.
  await db.view(
    "kunjungan_ringkas",
    `select k.id, k.klinik_id, k.cabang_id, k.tanggal, k.nomor, k.no_antrean, k.prioritas, k.status, k.alasan_batal,
            k.sumber, k.kegiatan_sehat, k.keterangan, k.asal_id, k.induk_id, k.faskes_perujuk_id, k.alasan_susulan,
            k.tanpa_antrean, k.cara_pulang, k.tgl_kontrol, k.waktu, k.created_at, k.pasien_id, p.no_rm, p.nama, p.tgl_lahir,
            p.lahir_perkiraan, p.jenis_kelamin, p.meninggal,
            k.poli_id, poli.nama as poli_nama, poli.jenis as poli_jenis, k.dokter_id, dokter.nama as dokter_nama,
            k.penjamin_id, penjamin.nama as penjamin_nama, penjamin.jenis as penjamin_jenis
       from kunjungan k
       left join pasien p on p.id = k.pasien_id
       left join poli on poli.id = k.poli_id
       left join penjamin on penjamin.id = k.penjamin_id
       left join dokter on dokter.id = k.dokter_id`,
  );
});
