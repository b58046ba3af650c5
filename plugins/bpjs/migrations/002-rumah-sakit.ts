import { defineMigration } from "@nadi/platform/migration";

export default defineMigration(async (db) => {
  await db.table("bpjs_sep", {
    // What staff asked for. BPJS's number is in bpjs_kiriman.
    columns: `kunjungan_id uuid not null, isian jsonb not null, petugas text not null, alasan_batal text`,
    references: { kunjungan_id: "kunjungan" },
    unique: { kunjungan: "kunjungan_id" },
  });
  await db.table("bpjs_pengajuan", {
    // An accepted request: 1 to backdate an SEP, 2 to waive the fingerprint.
    columns: `kunjungan_id uuid not null, jenis text not null check (jenis in ('1', '2')), alasan text not null`,
    references: { kunjungan_id: "kunjungan" },
    unique: { jenis: "kunjungan_id, jenis" },
  });
  await db.table("bpjs_surat", {
    columns: `
      kunjungan_id uuid not null,
      jenis text not null check (jenis in ('kontrol', 'spri', 'rujukan')),
      isian jsonb not null,
      petugas text not null,
      alasan_batal text`,
    references: { kunjungan_id: "kunjungan" },
    indexes: { kunjungan: "kunjungan_id" },
  });
  await db.table("bpjs_klaim", {
    columns: `
      kunjungan_id uuid not null,
      no_sep text not null,
      status text not null
        check (status in ('draft', 'grouped', 'final', 'sent', 'pending', 'dispute', 'approved', 'paid', 'rejected')),
      -- The coder's form, and what the grouper made of it.
      isian jsonb not null,
      hasil jsonb,
      -- BPJS's share of the bill, and the group's tariff.
      tagihan bigint not null,
      tarif bigint,
      dibayar bigint check (dibayar between 0 and tarif),
      -- BPJS's verdict, and the batch (FPK) with which it is paid.
      disetujui bigint check (disetujui between 0 and tarif),
      no_fpk text,
      -- VClaim lists a claim as pending until it is verified again, also after it was resubmitted.
      pernah_ditahan boolean not null default false,
      -- The receivable, and its payment.
      penagihan_id uuid,
      pembayaran_id uuid,
      catatan text,
      check ((penagihan_id is null) = (status in ('draft', 'grouped'))),
      check (status <> 'approved' or (disetujui is not null and no_fpk is not null)),
      check ((dibayar is not null) = (status in ('paid', 'rejected')))`,
    references: { kunjungan_id: "kunjungan", penagihan_id: "penagihan" },
    unique: { kunjungan: "kunjungan_id" },
    indexes: { sep: "no_sep", fpk: "no_fpk" },
  });
  await db.table("bpjs_klaim_riwayat", {
    kind: "ledger",
    columns: `kunjungan_id uuid not null, waktu timestamptz not null, uraian text not null, petugas text`,
    references: { kunjungan_id: "kunjungan" },
    indexes: { kunjungan: "kunjungan_id" },
  });
});
