import { defineMigration } from "@nadi/platform/migration";

export default defineMigration(async (db) => {
  await db.table("operasi_kamar", {
    columns: `
      cabang_id uuid not null,
      nama text not null,
      -- The store that its supplies come from. By default, the branch's main one.
      lokasi_id uuid,
      aktif boolean not null default true`,
    references: { cabang_id: "cabang", lokasi_id: "lokasi" },
    unique: { nama: "cabang_id, lower(nama)" },
  });

  await db.table("operasi_paket", {
    columns: `
      nama text not null,
      menit integer not null check (menit > 0),
      icd9_kode text,
      tarif_id uuid not null,
      tarif_anestesi_id uuid,
      tarif_tim_id uuid,
      tarif_kamar_id uuid,
      templat text,
      aktif boolean not null default true`,
    references: {
      tarif_id: "tarif",
      tarif_anestesi_id: "tarif",
      tarif_tim_id: "tarif",
      tarif_kamar_id: "tarif",
    },
    unique: { nama: "lower(nama)" },
  });

  await db.table("operasi", {
    columns: `
      cabang_id uuid not null,
      nomor text not null,
      -- The visit that asked for it, and the one that it is done and charged under. They are the same until sign-in.
      asal_id uuid not null,
      kunjungan_id uuid not null,
      paket_id uuid not null,
      tindakan text not null,
      icd9_kode text,
      sisi text check (sisi in ('kiri', 'kanan', 'keduanya')),
      diagnosis text not null,
      cito boolean not null,
      tanggal_usul date,
      catatan text,
      operator_id uuid not null,
      -- Null when the surgeon works under local anaesthesia.
      anestesi_id uuid check (anestesi_id <> operator_id),
      -- Assistants and nurses: [{ karyawan_id, nama, peran }].
      tim jsonb not null default '[]',
      status text not null default 'requested'
        check (status in ('requested', 'scheduled', 'running', 'recovery', 'done', 'cancelled')),
      kamar_id uuid,
      mulai timestamptz,
      selesai timestamptz check (selesai >= mulai),
      alasan_geser text,
      masuk_at timestamptz,
      insisi_at timestamptz,
      keluar_at timestamptz,
      pindah_at timestamptz,
      tujuan text,
      -- The record's procedure that carries the surgeon's charge.
      tindakan_id uuid,
      alasan_batal text,
      diubah_at timestamptz not null default app_now(),
      check (status in ('requested', 'cancelled') or num_nulls(kamar_id, mulai, selesai) = 0),
      check ((status = 'cancelled') = (alasan_batal is not null))`,
    references: {
      cabang_id: "cabang",
      asal_id: "kunjungan",
      kunjungan_id: "kunjungan",
      paket_id: "operasi_paket",
      operator_id: "dokter",
      anestesi_id: "dokter",
      kamar_id: "operasi_kamar",
      tindakan_id: "tindakan",
    },
    unique: { nomor: "nomor", kamar_dipakai: { on: "kamar_id", where: "status = 'running'" } },
    indexes: {
      worklist: "cabang_id, status, mulai",
      day: "cabang_id, (case when masuk_at is null then mulai else masuk_at end)",
      ends: "selesai",
    },
  });

  // One row for each room and doctor, so that one doctor cannot be a surgeon here and an anaesthetist there.
  await db.table("operasi_slot", {
    kind: "derived",
    columns: `operasi_id uuid not null, pemakai_id uuid not null, waktu tstzrange not null`,
    references: { operasi_id: "operasi" },
  });
  await db.sql(`
    -- A range of one id compares ids in a GiST index without the btree_gist extension.
    create type uuid_range as range (subtype = uuid);
    alter table operasi_slot add constraint operasi_slot_bentrok exclude using gist (
      uuid_range(klinik_id, klinik_id, '[]') with &&, uuid_range(pemakai_id, pemakai_id, '[]') with &&, waktu with &&
    );
    create function operasi_hold_slots() returns trigger language plpgsql as $$
    begin
      delete from operasi_slot where klinik_id = new.klinik_id and operasi_id = new.id;
      if new.status not in ('requested', 'cancelled') then
        insert into operasi_slot (klinik_id, operasi_id, pemakai_id, waktu)
        select new.klinik_id, new.id, pemakai_id, tstzrange(new.mulai, new.selesai)
          from unnest(array[new.kamar_id, new.operator_id, new.anestesi_id]) as pemakai_id
         where pemakai_id is not null;
      end if;
      return null;
    end $$;
    create trigger slots after insert or update of status, kamar_id, operator_id, anestesi_id, mulai, selesai on operasi
      for each row execute function operasi_hold_slots()`);

  const ofOperasi = { operasi_id: "operasi" };

  await db.table("operasi_riwayat", {
    kind: "ledger",
    columns: `operasi_id uuid not null, uraian text not null, petugas_nama text`,
    references: ofOperasi,
  });

  await db.table("operasi_persetujuan", {
    kind: "ledger",
    columns: `
      operasi_id uuid not null,
      jenis text not null check (jenis in ('bedah', 'anestesi')),
      -- The procedure and side that were explained.
      paket_id uuid not null,
      sisi text,
      tindakan text not null,
      keputusan text not null check (keputusan in ('setuju', 'menolak', 'darurat')),
      pemberi_informasi text not null,
      informasi text not null,
      penanda_nama text,
      hubungan text,
      saksi_nama text,
      -- Null when it was signed on paper.
      tanda_tangan text,
      petugas_nama text not null,
      check (keputusan = 'darurat' or penanda_nama is not null)`,
    references: { ...ofOperasi, paket_id: "operasi_paket" },
  });

  await db.table("operasi_pra_anestesi", {
    kind: "ledger",
    columns: `
      operasi_id uuid not null,
      asa text not null,
      darurat boolean not null,
      mallampati text not null,
      berat_badan numeric not null,
      riwayat text,
      pemeriksaan text,
      puasa text,
      teknik text not null,
      instruksi text,
      kesimpulan text not null check (kesimpulan in ('layak', 'tunda')),
      dokter_nama text not null`,
    references: ofOperasi,
  });

  await db.table("operasi_tilik", {
    columns: `
      operasi_id uuid not null,
      fase text not null check (fase in ('sign_in', 'time_out', 'sign_out')),
      waktu timestamptz not null,
      -- The questions and answers in the words of their day: [[question, answer]].
      butir jsonb not null,
      hitungan jsonb not null default '[]',
      penyelesaian text,
      catatan text,
      alasan_susulan text,
      petugas_nama text not null,
      alasan_batal text`,
    references: ofOperasi,
    unique: { fase: { on: "operasi_id, fase", where: "alasan_batal is null" } },
  });

  await db.table("operasi_anestesi", {
    columns: `
      operasi_id uuid not null,
      waktu timestamptz not null,
      jenis text not null check (jenis in ('vital', 'obat', 'cairan', 'keluaran', 'kejadian')),
      sistolik integer,
      diastolik integer,
      nadi integer,
      napas integer,
      spo2 integer,
      etco2 integer,
      suhu numeric,
      nama text,
      jumlah numeric,
      satuan text,
      rute text,
      petugas_nama text not null,
      alasan_batal text`,
    references: ofOperasi,
  });

  await db.table("operasi_pemulihan", {
    kind: "ledger",
    columns: `
      operasi_id uuid not null,
      waktu timestamptz not null,
      skala text not null check (skala in ('aldrete', 'steward', 'bromage')),
      nilai integer[] not null,
      skor integer not null,
      petugas_nama text not null`,
    references: ofOperasi,
  });

  await db.table("operasi_pemakaian", {
    columns: `
      operasi_id uuid not null,
      -- Null when no stock is kept of it.
      varian_id uuid,
      nama text not null,
      qty numeric not null check (qty > 0),
      satuan text,
      jenis text not null check (jenis in ('bahan', 'paket', 'implan')),
      no_seri text check (jenis <> 'implan' or no_seri is not null),
      alasan_batal text`,
    references: ofOperasi,
  });

  await db.table("operasi_laporan", {
    kind: "ledger",
    columns: `
      operasi_id uuid not null,
      jenis text not null check (jenis in ('operasi', 'anestesi')),
      versi integer not null,
      -- The form's answers, from which a correction starts.
      isian jsonb not null,
      -- All that was signed, as it prints.
      dokumen jsonb not null,
      alasan_ralat text,
      penanda_nama text not null,
      no_sip text,
      check ((versi > 1) = (alasan_ralat is not null))`,
    references: ofOperasi,
    unique: { versi: "operasi_id, jenis, versi" },
  });
});
