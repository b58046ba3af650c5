import { defineMigration } from "@nadi/platform/migration";

export default defineMigration(async (db) => {
  await db.table("shift", {
    columns: `
      nama text not null,
      kode text not null,
      -- HH:MM. A shift that does not end after its start ends on the next day.
      mulai text not null,
      selesai text not null,
      istirahat integer not null check (istirahat >= 0),
      toleransi integer not null check (toleransi >= 0),
      aktif boolean not null default true`,
    unique: { kode: "kode" },
  });
  await db.table("hari_libur", {
    columns: `tanggal date not null, nama text not null`,
    unique: { tanggal: "tanggal" },
  });
  await db.table("lokasi_kerja", {
    columns: `
      cabang_id uuid not null,
      nama text not null,
      latitude double precision not null,
      longitude double precision not null,
      radius integer not null check (radius > 0),
      aktif boolean not null default true`,
    references: { cabang_id: "cabang" },
  });
  await db.table("kepegawaian", {
    columns: `
      karyawan_id uuid not null,
      cabang_id uuid,
      lokasi_id uuid,
      jabatan text,
      status_kerja text,
      mulai_kerja date,
      akhir_kontrak date,
      jatah_cuti integer check (jatah_cuti >= 0)`,
    references: { karyawan_id: "karyawan", cabang_id: "cabang", lokasi_id: "lokasi_kerja" },
    unique: { karyawan: "karyawan_id" },
  });
  await db.table("wajah_karyawan", {
    // The row is the consent: who made it, when, and to which words.
    columns: `karyawan_id uuid not null, persetujuan text not null, ciri_secret text not null, foto_id uuid not null`,
    references: { karyawan_id: "karyawan", foto_id: "file" },
    unique: { karyawan: "karyawan_id" },
    secrets: ["ciri_secret"],
  });
  await db.table("jadwal_kerja", {
    // The hours are copied, so that editing a shift leaves the past as it was.
    columns: `
      karyawan_id uuid not null,
      cabang_id uuid not null,
      tanggal date not null,
      shift_id uuid not null,
      mulai timestamptz not null,
      selesai timestamptz not null check (selesai > mulai),
      istirahat integer not null,
      toleransi integer not null`,
    references: { karyawan_id: "karyawan", cabang_id: "cabang", shift_id: "shift" },
    unique: { hari: "karyawan_id, tanggal" },
    indexes: { bulan: "cabang_id, tanggal" },
  });
  await db.table("cuti_karyawan", {
    columns: `
      karyawan_id uuid not null,
      cabang_id uuid not null,
      jenis text not null,
      dari date not null,
      sampai date not null check (sampai >= dari),
      -- The working days in it, fixed on approval.
      hari date[] not null,
      alasan text not null,
      status text not null default 'menunggu' check (status in ('menunggu', 'disetujui', 'ditolak', 'batal')),
      keputusan text,
      diputuskan_oleh uuid`,
    references: { karyawan_id: "karyawan", cabang_id: "cabang", diputuskan_oleh: "users" },
    indexes: { akhir: "cabang_id, status, sampai" },
  });
  await db.table("absensi", {
    columns: `
      karyawan_id uuid not null,
      cabang_id uuid not null,
      -- The day on which its shift starts.
      tanggal date not null,
      jadwal_id uuid,
      -- Work beside the person's roster, all of which is overtime.
      di_luar_jadwal boolean not null default false,
      masuk timestamptz not null,
      pulang timestamptz check (pulang >= masuk),
      -- After this the clock-out counts as forgotten.
      batas_pulang timestamptz not null,
      status text not null check (status in ('sah', 'ditinjau', 'ditolak')),
      masalah text[] not null default '{}',
      terlambat integer not null,
      pulang_cepat integer not null,
      kerja integer not null,
      lembur integer not null,
      lembur_diakui integer check (lembur_diakui between 0 and lembur)`,
    references: { karyawan_id: "karyawan", cabang_id: "cabang", jadwal_id: "jadwal_kerja" },
    unique: { shift: { on: "jadwal_id", where: "status <> 'ditolak'" } },
    indexes: {
      orang: "karyawan_id, tanggal",
      hari: "cabang_id, tanggal",
      terbuka: {
        on: "cabang_id",
        where:
          "status = 'ditinjau' or status = 'sah' and (pulang is null or lembur > 0 and lembur_diakui is null)",
      },
    },
  });
  await db.table("absensi_bukti", {
    kind: "ledger",
    columns: `
      absensi_id uuid not null,
      arah text not null check (arah in ('masuk', 'pulang')),
      latitude double precision,
      longitude double precision,
      akurasi integer,
      lokasi text,
      jarak integer,
      -- No foreign key: photos are deleted in time.
      foto_id uuid,
      skor_wajah double precision,
      masalah text[] not null,
      catatan text`,
    references: { absensi_id: "absensi" },
    indexes: { foto: "foto_id" },
  });
  await db.table("absensi_riwayat", {
    kind: "ledger",
    columns: `absensi_id uuid not null, uraian text not null, alasan text`,
    references: { absensi_id: "absensi" },
  });
});
