import { defineMigration } from "@nadi/platform/migration";

export default defineMigration(async (db) => {
  await db.table("dokumen_lama", {
    // What was owed to or by a clinic when it moved in.
    columns: `
      cabang_id uuid not null,
      pos text not null check (pos in ('piutang_lama', 'utang_lama')),
      pihak text not null,
      nomor text not null,
      tanggal date not null,
      jatuh_tempo date,
      jumlah bigint not null check (jumlah > 0),
      alasan_batal text`,
    references: { cabang_id: "cabang" },
    unique: { nomor: { on: "cabang_id, pos, lower(pihak), lower(nomor)", where: "alasan_batal is null" } },
  });
  await db.table("dokumen_lama_mutasi", {
    kind: "ledger",
    // Each change to what is left of one, and the journal that booked it.
    columns: `dokumen_id uuid not null, jurnal_id uuid not null, tanggal date not null, jumlah bigint not null`,
    references: { dokumen_id: "dokumen_lama", jurnal_id: "jurnal" },
  });
  await db.view(
    "saldo_keuangan",
    `select cabang_id, m.tanggal, pos, case pos when 'piutang_lama' then m.jumlah else -m.jumlah end as jumlah
       from dokumen_lama_mutasi m join dokumen_lama d on d.id = m.dokumen_id`,
  );
});
