import { defineMigration } from "@nadi/platform/migration";

export default defineMigration(async (db) => {
  // The BPJS card is not here but in `pasien.no_bpjs`: a person has only one.
  await db.table("pasien_penjamin", {
    columns: `
      pasien_id uuid not null,
      penjamin_id uuid not null,
      no_kartu text not null,
      berlaku_sampai date,
      keterangan text`,
    references: { pasien_id: "pasien", penjamin_id: "penjamin" },
    unique: { kartu: "pasien_id, penjamin_id, no_kartu" },
  });
  // Rows are only added, and the newest of a kind holds. It is no ledger because a merge moves its rows.
  await db.table("persetujuan", {
    columns: `
      pasien_id uuid not null,
      jenis text not null check (jenis in ('umum', 'pemasaran')),
      setuju boolean not null,
      penanda_nama text not null,
      hubungan text not null,
      -- The wording as it was shown: [{judul, isi, jawaban}].
      butir jsonb not null,
      -- A PNG as a data URL.
      tanda_tangan text check (jenis <> 'umum' or tanda_tangan is not null)`,
    references: { pasien_id: "pasien" },
    indexes: { terbaru: "pasien_id, jenis, created_at desc, id desc, setuju" },
    secrets: ["tanda_tangan", "butir"],
  });
  await db.view(
    "persetujuan_terkini",
    `select distinct on (pasien_id, jenis) id, pasien_id, jenis, setuju, penanda_nama, created_at
       from persetujuan order by pasien_id, jenis, created_at desc, id desc`,
  );
  await db.table("badan_usaha", {
    columns: `
      nama text not null,
      npwp text,
      alamat text,
      kontak text,
      telepon text,
      email text,
      -- Pays for its members' visits.
      penjamin_id uuid,
      kontrak_sampai date,
      aktif boolean not null default true`,
    references: { penjamin_id: "penjamin" },
    unique: { nama: "lower(nama)" },
  });
  await db.table("anggota_badan_usaha", {
    columns: `
      badan_usaha_id uuid not null,
      pasien_id uuid not null,
      no_pegawai text,
      bagian text,
      hubungan text not null check (hubungan in ('karyawan', 'pasangan', 'anak'))`,
    references: { badan_usaha_id: "badan_usaha", pasien_id: "pasien" },
    unique: { pair: "badan_usaha_id, pasien_id" },
  });
});
