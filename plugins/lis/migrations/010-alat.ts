import { defineMigration } from "@nadi/platform/migration";

export default defineMigration(async (db) => {
  await db.table("lab_alat", {
    columns: `
      cabang_id uuid not null,
      nama text not null,
      preset text not null,
      profil jsonb not null,
      -- The address that the bridge dials. Without one it listens.
      host text,
      port integer not null,
      aktif boolean not null default true`,
    references: { cabang_id: "cabang" },
    unique: {
      nama: "cabang_id, lower(nama)",
      port: { on: "cabang_id, coalesce(host, ''), port", where: "aktif" },
    },
  });

  await db.table("lab_alat_status", {
    kind: "derived",
    columns: `
      alat_id uuid not null,
      dilapor_at timestamptz not null,
      tersambung boolean not null,
      antrean integer not null,
      masalah text`,
    references: { alat_id: "lab_alat" },
    unique: { alat: "alat_id" },
  });

  await db.table("lab_alat_kode", {
    columns: `
      alat_id uuid not null,
      kode text not null,
      -- Without a test the code is passed over.
      tes_id uuid,
      -- The unit that the factor was set for.
      satuan text,
      faktor numeric not null default 1 check (faktor > 0),
      terjemahan text`,
    references: { alat_id: "lab_alat", tes_id: "lab_tes" },
    unique: { kode: "alat_id, kode" },
  });

  await db.table("lab_pesan", {
    kind: "ledger",
    columns: `
      alat_id uuid not null,
      diterima_at timestamptz not null,
      -- Byte for byte, without the link's framing.
      isi bytea not null,
      jenis text not null,
      sampel text not null,
      balasan text`,
    references: { alat_id: "lab_alat" },
    indexes: { newest: "alat_id, diterima_at", log: "diterima_at, id" },
  });

  await db.table("lab_kiriman", {
    kind: "derived",
    columns: `
      -- One value of a message, and what became of it.
      pesan_id uuid not null,
      alat_id uuid not null,
      -- The same for a value that is sent again.
      sidik text not null,
      diterima_at timestamptz not null,
      sampel text not null,
      kontrol boolean not null,
      utuh boolean not null,
      kode text not null,
      nama text not null,
      nilai text not null,
      satuan text not null,
      tanda text,
      tanda_sampel text,
      status text not null default 'waiting'
        check (status in ('waiting', 'recorded', 'control', 'skipped', 'dismissed')),
      sebab text,
      keterangan text,
      item_id uuid,
      constraint lab_kiriman_kontrol check (not (kontrol and item_id is not null))`,
    references: { pesan_id: "lab_pesan", alat_id: "lab_alat", item_id: "lab_item" },
    unique: { sidik: "alat_id, sidik" },
    indexes: { waiting: { on: "alat_id, kode", where: "status = 'waiting'" } },
  });
});
