import { defineMigration } from "@nadi/platform/migration";

export default defineMigration(async (db) => {
  await db.table("affiliator", {
    columns: `
      nama text not null,
      email text not null,
      telepon text not null,
      keterangan text,
      bank text not null,
      no_rekening text not null,
      atas_nama text not null,
      status text not null default 'pending' check (status in ('pending', 'active', 'inactive', 'rejected')),
      alasan text,
      kode text check ((kode is not null) = (status in ('active', 'inactive'))),
      user_id uuid`,
    references: { user_id: "users" },
    unique: { email: { on: "email", where: "status <> 'rejected'" }, kode: "kode", user: "user_id" },
  });
  await db.table("aturan_komisi", {
    columns: `
      affiliator_id uuid,
      poli_id uuid,
      untuk text not null check (untuk in ('semua', 'baru', 'lama')),
      -- As typed: up to 100 a percentage, above that an amount.
      nilai numeric not null check (nilai >= 0),
      termasuk_obat boolean not null,
      aktif boolean not null default true`,
    references: { affiliator_id: "affiliator", poli_id: "poli" },
    unique: {
      sasaran: {
        on: "coalesce(affiliator_id, klinik_id), coalesce(poli_id, klinik_id), untuk",
        where: "aktif",
      },
    },
  });
  await db.table("rujukan_affiliator", {
    columns: `
      affiliator_id uuid not null,
      janji_id uuid,
      kunjungan_id uuid check (num_nonnulls(janji_id, kunjungan_id) > 0),
      sumber text not null check (sumber in ('situs', 'portal', 'loket')),
      -- All that the affiliator is shown of the patient.
      inisial text not null,
      -- The rule as it stood when the bill was first paid.
      nilai numeric,
      termasuk_obat boolean check ((termasuk_obat is null) = (nilai is null))`,
    references: { affiliator_id: "affiliator", janji_id: "janji", kunjungan_id: "kunjungan" },
    unique: { janji: "janji_id", kunjungan: "kunjungan_id" },
  });
  await db.table("komisi", {
    kind: "ledger",
    // Each row is a change: negative for a refund.
    columns: `
      rujukan_id uuid not null,
      affiliator_id uuid not null,
      cabang_id uuid not null,
      tanggal date not null,
      dasar bigint not null,
      jumlah bigint not null`,
    references: { rujukan_id: "rujukan_affiliator", affiliator_id: "affiliator", cabang_id: "cabang" },
    indexes: { tanggal: "cabang_id, tanggal" },
  });
  await db.table("pencairan_komisi", {
    columns: `
      affiliator_id uuid not null,
      cabang_id uuid not null,
      nomor text not null,
      jumlah bigint not null check (jumlah > 0),
      -- The account as it stood when this was asked for, so that what is approved is what is paid.
      rekening text not null,
      status text not null default 'requested' check (status in ('requested', 'approved', 'paid', 'rejected', 'voided')),
      pajak bigint not null default 0 check (pajak between 0 and jumlah),
      metode_bayar_id uuid,
      referensi text,
      tanggal_bayar date,
      alasan text`,
    references: { affiliator_id: "affiliator", cabang_id: "cabang", metode_bayar_id: "metode_bayar" },
    unique: {
      nomor: "nomor",
      terbuka: { on: "affiliator_id, cabang_id", where: "status in ('requested', 'approved')" },
    },
  });
});
