import { defineMigration } from "@nadi/platform/migration";

const VALUE = `
  angka numeric,
  pembanding text check (pembanding in ('<', '>')),
  catatan text,
  -- Tables under the value, such as a culture's isolates.
  rincian jsonb,
  sementara boolean not null default false,
  alat_id uuid,
  alat_nama text`;

const JUDGEMENT = `
  satuan text,
  metode text,
  rentang text,
  bawah numeric,
  atas numeric,
  tanda text check (tanda in ('N', 'L', 'H', 'LL', 'HH', 'A', 'AA'))`;

export default defineMigration(async (db) => {
  await db.table("lab_order", {
    columns: `
      kunjungan_id uuid not null,
      cabang_id uuid not null,
      nomor text not null,
      cito boolean not null,
      -- The patient waits for the results, and then goes back to the doctor.
      kembali boolean not null,
      lokasi text not null,
      keterangan text,
      pengirim_nama text not null,
      -- Who is alerted to a critical value or an amendment.
      pengirim_id uuid,
      badan_usaha_id uuid,
      -- The latest release.
      dirilis_at timestamptz,
      selesai_at timestamptz,
      diserahkan_at timestamptz,
      diserahkan_kepada text,
      diserahkan_oleh text`,
    references: { kunjungan_id: "kunjungan", cabang_id: "cabang", badan_usaha_id: "badan_usaha" },
    unique: { nomor: "nomor" },
    indexes: { period: "cabang_id, created_at", released: "cabang_id, dirilis_at" },
  });

  await db.table("lab_baris", {
    columns: `
      -- One panel or single test of an order, and the source of its charge.
      order_id uuid not null,
      panel_id uuid,
      nama text not null,
      tes_ids uuid[] not null,
      alasan_batal text`,
    references: { order_id: "lab_order", panel_id: "lab_panel" },
    indexes: { dibuat: "created_at" },
  });

  await db.table("lab_sampel", {
    columns: `
      order_id uuid not null,
      spesimen_id uuid not null,
      barcode text not null,
      status text not null default 'pending'
        check (status in ('pending', 'collected', 'received', 'rejected', 'cancelled')),
      ulang boolean not null default false,
      diambil_at timestamptz,
      diambil_nama text,
      diterima_at timestamptz,
      diterima_nama text`,
    references: { order_id: "lab_order", spesimen_id: "lab_spesimen" },
    unique: { barcode: "barcode" },
    indexes: { dibuat: "created_at", diambil: "diambil_at" },
  });

  await db.table("lab_penolakan", {
    kind: "ledger",
    columns: `
      sampel_id uuid not null,
      pengganti_id uuid not null,
      alasan text not null,
      catatan text,
      tes_nama text[] not null,
      petugas_nama text not null`,
    references: { sampel_id: "lab_sampel", pengganti_id: "lab_sampel" },
  });

  await db.table("lab_item", {
    columns: `
      -- One test of an order, with its chosen result.
      order_id uuid not null,
      kunjungan_id uuid not null,
      cabang_id uuid not null,
      baris_id uuid not null,
      tes_id uuid not null,
      sampel_id uuid not null,
      status text not null default 'ordered'
        check (status in ('ordered', 'received', 'resulted', 'validated', 'verified', 'released', 'cancelled')),
      hasil_id uuid,
      nilai text,
      ${VALUE},
      ${JUDGEMENT},
      diukur_at timestamptz,
      -- A delta check's or the instrument's warning, which needs an answer before validation.
      peringatan text,
      tanggapan text,
      -- The instrument's suspicion about the whole tube, which needs one answer for all its results.
      peringatan_sampel text,
      tanggapan_sampel text,
      alasan_kembali text,
      validator_id uuid,
      validator_nama text,
      divalidasi_at timestamptz,
      verifikator_id uuid,
      verifikator_nama text,
      verifikator_sip text,
      diverifikasi_at timestamptz,
      -- The released version that stands. Null while it is being amended.
      rilis_id uuid,
      -- The first release. An amendment does not move it.
      dirilis_at timestamptz,
      alasan_ralat text,
      rujuk_faskes_id uuid,
      rujuk_nama text,
      rujuk_at timestamptz,
      alasan_batal text,
      check ((status = 'cancelled') = (alasan_batal is not null)),
      check (status not in ('resulted', 'validated', 'verified', 'released') or hasil_id is not null)`,
    references: {
      order_id: "lab_order",
      kunjungan_id: "kunjungan",
      cabang_id: "cabang",
      baris_id: "lab_baris",
      tes_id: "lab_tes",
      sampel_id: "lab_sampel",
      rujuk_faskes_id: "faskes",
    },
    unique: { tes: "order_id, tes_id" },
    indexes: {
      worklist: "cabang_id, status, dirilis_at",
      diukur: "tes_id, diukur_at",
      dibuat: "created_at",
      rujuk: { on: "cabang_id, rujuk_at", where: "rujuk_at is not null" },
    },
  });

  await db.table("lab_hasil", {
    kind: "ledger",
    columns: `
      -- Every run and every typed value.
      item_id uuid not null,
      sampel_id uuid not null,
      nilai text not null,
      ${VALUE},
      satuan text,
      tanda_kultur text,
      tanda_alat text,
      tanda_sampel text,
      diukur_at timestamptz not null,
      petugas_nama text`,
    references: { item_id: "lab_item", sampel_id: "lab_sampel" },
  });

  await db.table("lab_rilis", {
    kind: "ledger",
    columns: `
      item_id uuid not null,
      versi integer not null,
      sampel_id uuid not null,
      nama text not null,
      loinc text,
      nilai text not null,
      ${VALUE},
      ${JUDGEMENT},
      rujuk_nama text,
      validator_nama text not null,
      verifikator_id uuid not null,
      verifikator_nama text not null,
      verifikator_sip text,
      alasan_ralat text`,
    references: { item_id: "lab_item", sampel_id: "lab_sampel" },
    unique: { versi: "item_id, versi" },
  });
  await db.reference("lab_item", "hasil_id", "lab_hasil");
  await db.reference("lab_item", "rilis_id", "lab_rilis");

  await db.table("lab_surat", {
    kind: "ledger",
    columns: `
      order_id uuid not null,
      versi integer not null,
      rilis_ids uuid[] not null,
      -- The tests that were still to come.
      menyusul text[] not null`,
    references: { order_id: "lab_order" },
    unique: { versi: "order_id, versi" },
  });

  await db.table("lab_kritis", {
    columns: `
      -- What the requester must be told: a critical value, or that a released one was withdrawn.
      jenis text not null default 'kritis' check (jenis in ('kritis', 'ralat')),
      item_id uuid not null,
      order_id uuid not null,
      cabang_id uuid not null,
      isi text not null,
      -- A call with read-back, or the doctor's own acknowledgement.
      diterima_at timestamptz,
      diterima_nama text,
      -- The value has been replaced or taken away.
      gugur_at timestamptz`,
    references: { item_id: "lab_item", order_id: "lab_order", cabang_id: "cabang" },
    indexes: {
      period: "cabang_id, created_at",
      open: { on: "cabang_id", where: "diterima_at is null and gugur_at is null" },
    },
  });

  await db.table("lab_panggilan", {
    kind: "ledger",
    columns: `
      kritis_id uuid not null,
      pelapor_nama text not null,
      penerima_nama text not null,
      -- Reached, and the value was read back.
      tersambung boolean not null,
      catatan text`,
    references: { kritis_id: "lab_kritis" },
  });

  await db.table("lab_lampiran", {
    columns: `
      -- An outside lab's own report on the tests of an order that were sent there.
      order_id uuid not null,
      faskes_id uuid not null,
      file_id uuid not null,
      petugas_nama text not null,
      alasan_batal text`,
    references: { order_id: "lab_order", faskes_id: "faskes", file_id: "file" },
  });

  await db.view(
    "lab_item_ringkas",
    `select i.*, t.kode, t.nama, t.jenis, t.rumus, t.masukan, t.rahasia, t.urutan, t.kategori_id,
            g.nama as kategori, g.urutan as kategori_urutan,
            s.barcode, s.diambil_at, s.diterima_at, o.nomor, o.cito
       from lab_item i
       left join lab_tes t on t.id = i.tes_id
       left join lab_kategori g on g.id = t.kategori_id
       left join lab_sampel s on s.id = i.sampel_id
       left join lab_order o on o.id = i.order_id`,
  );

  await db.view(
    "lab_rilis_ringkas",
    `select r.*, i.rilis_id is not distinct from r.id as berlaku, i.order_id, i.kunjungan_id, i.cabang_id,
            i.tes_id, k.pasien_id, t.kode, t.jenis, t.rahasia, t.urutan, g.nama as kategori,
            g.urutan as kategori_urutan, s.barcode, s.diambil_at, s.diterima_at,
            p.nama as spesimen, p.snomed as spesimen_snomed
       from lab_rilis r
       join lab_item i on i.id = r.item_id
       join kunjungan k on k.id = i.kunjungan_id
       join lab_tes t on t.id = i.tes_id
       join lab_kategori g on g.id = t.kategori_id
       join lab_sampel s on s.id = r.sampel_id
       join lab_spesimen p on p.id = s.spesimen_id`,
  );
});
