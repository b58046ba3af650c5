import { defineMigration } from "@nadi/platform/migration";

function addressColumns(prefix: string): string {
  return `
    ${prefix}alamat text,
    ${prefix}rt text,
    ${prefix}rw text,
    ${prefix}kode_pos text,
    ${prefix}negara text,
    ${prefix}wilayah_kode text collate "C",
    ${prefix}wilayah_nama text[] check ((${prefix}wilayah_nama is null) = (${prefix}wilayah_kode is null))`;
}

const DIGITS = `regexp_replace(new.telepon, '\\D', '', 'g')`;
const LOCAL = `regexp_replace(${DIGITS}, '^(08|6208|8)', '628')`;

/** An Indonesian mobile number, or a foreign one typed with its plus. A landline is none. */
const MOBILE = `case when ${LOCAL} ~ '^628\\d{8,11}$' then ${LOCAL}
  when new.telepon ~ '^\\+[^06]|^\\+6[^2]' and length(${DIGITS}) between 9 and 15 then ${DIGITS} end`;

// Under row-level security only comparisons and `^@` can use an index, and `^@` needs the C collation.
export default defineMigration(async (db) => {
  await db.table("pasien", {
    columns: `
      no_rm text collate "C" not null,
      nama text not null,
      tgl_lahir date not null,
      -- The birth date was worked out from an estimated age.
      lahir_perkiraan boolean not null default false,
      jenis_kelamin text not null check (jenis_kelamin in ('L', 'P')),
      -- Set when the sex above is only provisional.
      keterangan_kelamin text,
      nik text collate "C" check (nik ~ '^[0-9]{16}$'),
      no_bpjs text collate "C" check (no_bpjs ~ '^[0-9]{13}$'),
      no_paspor text,
      tempat_lahir text,
      jam_lahir text,
      nama_ibu text,
      ibu_id uuid,
      agama text,
      pendidikan text,
      pekerjaan text,
      status_kawin text,
      gol_darah text,
      suku text,
      bahasa text,
      telepon text,
      -- The same number as WhatsApp wants it.
      seluler text,
      telepon_rumah text,
      email text,
      ${addressColumns("")},
      ${addressColumns("domisili_")},
      pj_nama text,
      pj_hubungan text,
      pj_telepon text,
      pj_alamat text,
      foto_id uuid,
      meninggal boolean not null default false,
      waktu_meninggal timestamptz check (waktu_meninggal is null or meninggal),
      -- A merged record stays, so that its number is never given again and the merge can be undone.
      digabung_ke uuid check (digabung_ke <> id),
      -- A hash of the imported row. It recognises that row again after the patient has been edited.
      sidik_impor text collate "C"`,
    references: { ibu_id: "pasien", digabung_ke: "pasien" },
    unique: { no_rm: "no_rm", nik: { on: "nik", where: "nik is not null" } },
    indexes: {
      no_bpjs: { on: "no_bpjs", include: "digabung_ke", where: "no_bpjs is not null" },
      sidik_impor: { on: "sidik_impor", where: "sidik_impor is not null" },
      lahir: "tgl_lahir",
      nama: "nama",
      dibuat: "created_at",
      peserta: { on: "nama", where: "no_bpjs is not null" },
      // Few distinct values make an index small, and counting it quick.
      hidup: { on: "jenis_kelamin, tgl_lahir", where: "not meninggal and digabung_ke is null" },
      meninggal: { on: "id", where: "meninggal" },
    },
  });
  // A generated column would make every save look like a change to the trigger that counts versions.
  await db.sql(`
    create function isi_seluler() returns trigger language plpgsql as $$
    begin
      new.seluler := ${MOBILE};
      return new;
    end $$;
    create trigger seluler before insert or update of telepon on pasien for each row execute function isi_seluler()`);
  await db.table("pasien_token", {
    kind: "derived",
    columns: `pasien_id uuid not null, token text collate "C" not null, nama_norm text not null`,
    references: { pasien_id: "pasien" },
    indexes: { search: { on: "token, pasien_id", include: "nama_norm" } },
  });
  await db.table("penggabungan", {
    kind: "ledger",
    columns: `
      pasien_id uuid not null,
      pasien_asal_id uuid not null,
      alasan text not null,
      -- Every change that the merge made, in order: [{table, ids, before, after}].
      perubahan jsonb not null`,
    references: { pasien_id: "pasien", pasien_asal_id: "pasien" },
  });
  await db.table("pemisahan", {
    kind: "ledger",
    columns: `penggabungan_id uuid not null, alasan text not null`,
    references: { penggabungan_id: "penggabungan" },
    unique: { penggabungan: "penggabungan_id" },
  });
  await db.table("bukan_ganda", {
    columns: `pasien_id uuid not null, pasien_lain_id uuid not null check (pasien_id < pasien_lain_id)`,
    references: { pasien_id: "pasien", pasien_lain_id: "pasien" },
    unique: { pair: "pasien_id, pasien_lain_id" },
  });
});
