import { defineMigration } from "@nadi/platform/migration";

const kelas = (column: string): string =>
  `${column} text check (${column} in ('vip', '1', '2', '3', 'intensif'))`;

const lastOf = (column: string): string =>
  `(array_agg(${column} order by mulai desc, selesai desc nulls first))[1] as ${column}`;

export default defineMigration(async (db) => {
  await db.table("kelas_rawat", {
    // Both prices are tariffs, so that price lists and fees apply to them.
    columns: `${kelas("kelas")} not null, kamar_tarif_id uuid not null, visite_tarif_id uuid not null`,
    references: { kamar_tarif_id: "tarif", visite_tarif_id: "tarif" },
    unique: { kelas: "kelas" },
  });
  await db.table("bangsal", {
    columns: `cabang_id uuid not null, nama text not null`,
    references: { cabang_id: "cabang" },
    unique: { nama: "cabang_id, lower(nama)" },
  });
  await db.table("kamar", {
    columns: `
      bangsal_id uuid not null,
      nama text not null,
      ${kelas("kelas")} not null,
      -- With 'sejenis' the first occupant decides.
      untuk text not null check (untuk in ('sejenis', 'L', 'P', 'campur')),
      -- A day's rate, where it differs from the class's.
      harga bigint check (harga >= 0)`,
    references: { bangsal_id: "bangsal" },
    unique: { nama: "bangsal_id, lower(nama)" },
  });
  await db.table("tempat_tidur", {
    columns: `
      kamar_id uuid not null,
      nama text not null,
      kondisi text not null default 'ready' check (kondisi in ('ready', 'cleaning', 'closed'))`,
    references: { kamar_id: "kamar" },
    unique: { nama: "kamar_id, lower(nama)" },
  });
  await db.table("tempat_tidur_buka", {
    // The days on which a bed counts for the indicators: from `mulai`, up to the day before `selesai`.
    columns: `tempat_tidur_id uuid not null, ${kelas("kelas")} not null, mulai date not null, selesai date check (selesai >= mulai)`,
    references: { tempat_tidur_id: "tempat_tidur" },
    unique: { kini: { on: "tempat_tidur_id", where: "selesai is null" } },
  });

  await db.table("admisi", {
    columns: `
      cabang_id uuid not null,
      pasien_id uuid not null,
      -- The visit that asked. Null when the patient came to the desk with a letter.
      asal_id uuid,
      dokter_id uuid,
      indikasi text not null,
      ${kelas("kelas")},
      cito boolean not null default false,
      rencana date,
      status text not null default 'waiting' check (status in ('waiting', 'admitted', 'cancelled')),
      -- Made by a signed note, and so withdrawn with it.
      dari_catatan boolean not null default false,
      -- The bed that is kept for the patient.
      tempat_tidur_id uuid check (tempat_tidur_id is null or status = 'waiting'),
      alasan_batal text check ((status = 'cancelled') = (alasan_batal is not null))`,
    references: {
      cabang_id: "cabang",
      pasien_id: "pasien",
      asal_id: "kunjungan",
      dokter_id: "dokter",
      tempat_tidur_id: "tempat_tidur",
    },
    unique: { dipesan: "tempat_tidur_id" },
    indexes: { daftar: "cabang_id, status, created_at" },
  });
  await db.table("rawat_inap", {
    columns: `
      -- Patient, responsible doctor and guarantor are the visit's.
      kunjungan_id uuid not null,
      cabang_id uuid not null,
      admisi_id uuid,
      -- For a baby born here: the mother's stay.
      ibu_id uuid,
      no_rawat text not null,
      indikasi text not null,
      status text not null default 'admitted' check (status in ('admitted', 'discharged', 'cancelled')),
      masuk_at timestamptz not null,
      ${kelas("hak_kelas")},
      pj_nama text,
      pj_hubungan text,
      pj_telepon text,
      -- Who gave the general consent, and when.
      persetujuan_nama text,
      persetujuan_at timestamptz,
      -- The doctor's order to discharge.
      boleh_pulang_at timestamptz,
      boleh_pulang_nama text,
      keluar_at timestamptz check (keluar_at >= masuk_at),
      cara_keluar text check (cara_keluar in ('persetujuan', 'rujuk', 'aps', 'kabur', 'meninggal')),
      catatan_keluar text,
      check ((status = 'discharged') = (keluar_at is not null and cara_keluar is not null))`,
    references: { kunjungan_id: "kunjungan", cabang_id: "cabang", admisi_id: "admisi", ibu_id: "kunjungan" },
    unique: { kunjungan: "kunjungan_id", no_rawat: "no_rawat" },
    indexes: {
      daftar: "cabang_id, status, keluar_at",
      dirawat: { on: "cabang_id", where: "status = 'admitted'" },
    },
  });
  await db.table("rawat_inap_bed", {
    columns: `
      kunjungan_id uuid not null,
      -- Null while a baby rooms in with its mother.
      tempat_tidur_id uuid,
      ${kelas("kelas")} not null,
      -- Differs from the room's class while the patient is parked there.
      ${kelas("kelas_tagih")} not null,
      -- The room's own rate, if it had one and it applies.
      harga bigint,
      mulai timestamptz not null,
      selesai timestamptz check (selesai >= mulai)`,
    references: { kunjungan_id: "kunjungan", tempat_tidur_id: "tempat_tidur" },
    unique: {
      satu_pasien: { on: "tempat_tidur_id", where: "selesai is null" },
      satu_bed: { on: "kunjungan_id", where: "selesai is null" },
    },
    indexes: { periode: "selesai" },
  });
  await db.table("rawat_inap_riwayat", {
    kind: "ledger",
    columns: `kunjungan_id uuid not null, uraian text not null, alasan text, petugas_nama text`,
    references: { kunjungan_id: "kunjungan" },
  });

  await db.view(
    "tempat_tidur_ringkas",
    `select t.id, t.klinik_id, b.cabang_id, t.nama, t.kamar_id, kamar.nama as kamar_nama, kamar.kelas, kamar.untuk,
            kamar.harga, kamar.bangsal_id, b.nama as bangsal_nama, held.kunjungan_id, a.id as admisi_id,
            case when held.id is null then a.pasien_id else k.pasien_id end as pasien_id,
            case when held.id is not null then 'occupied' when t.kondisi = 'closed' then 'closed'
                 when t.kondisi = 'cleaning' then 'cleaning' when a.id is not null then 'reserved' else 'free' end as status
       from tempat_tidur t
       join kamar on (kamar.klinik_id, kamar.id) = (t.klinik_id, t.kamar_id)
       join bangsal b on (b.klinik_id, b.id) = (t.klinik_id, kamar.bangsal_id)
       left join rawat_inap_bed held on (held.klinik_id, held.tempat_tidur_id) = (t.klinik_id, t.id) and held.selesai is null
       left join kunjungan k on (k.klinik_id, k.id) = (t.klinik_id, held.kunjungan_id)
       left join admisi a on (a.klinik_id, a.tempat_tidur_id) = (t.klinik_id, t.id)`,
  );
  // Every stay has these rows. A query that uses none of a left join's columns skips it, if that is sure to give one
  // row, as an aggregate is.
  await db.view(
    "rawat_inap_ringkas",
    `select r.kunjungan_id as id, r.klinik_id, r.cabang_id, r.admisi_id, r.ibu_id, r.no_rawat, r.indikasi, r.status,
            r.masuk_at, r.keluar_at, r.cara_keluar, r.catatan_keluar, r.hak_kelas, r.pj_nama, r.pj_hubungan, r.pj_telepon,
            r.persetujuan_nama, r.persetujuan_at, r.boleh_pulang_at, r.boleh_pulang_nama,
            k.pasien_id, k.no_rm, k.no_antrean, k.nama, k.tgl_lahir, k.lahir_perkiraan, k.jenis_kelamin, k.asal_id, k.induk_id,
            k.dokter_id, k.dokter_nama, k.penjamin_id, k.penjamin_nama, k.penjamin_jenis,
            own.kelas, own.kelas_tagih, own.tempat_tidur_id, t.nama as bed_nama, kamar.nama as kamar_nama,
            kamar.bangsal_id, b.nama as bangsal_nama
       from rawat_inap r
       left join kunjungan_ringkas k on (k.klinik_id, k.id) = (r.klinik_id, r.kunjungan_id)
       left join lateral (select ${["kelas", "kelas_tagih", "tempat_tidur_id"].map(lastOf).join(", ")} from rawat_inap_bed
                           where (klinik_id, kunjungan_id) = (r.klinik_id, r.kunjungan_id)) own on true
       -- A baby who rooms in lies where its mother does.
       left join lateral (select ${lastOf("tempat_tidur_id")} from rawat_inap_bed
                           where (klinik_id, kunjungan_id) = (r.klinik_id, r.ibu_id)) ibu on true
       left join tempat_tidur t on t.klinik_id = r.klinik_id
        and t.id = case when own.tempat_tidur_id is null then ibu.tempat_tidur_id else own.tempat_tidur_id end
       left join kamar on (kamar.klinik_id, kamar.id) = (t.klinik_id, t.kamar_id)
       left join bangsal b on (b.klinik_id, b.id) = (t.klinik_id, kamar.bangsal_id)`,
  );
});
