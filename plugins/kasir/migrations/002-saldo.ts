import { defineMigration } from "@nadi/platform/migration";

export default defineMigration(async (db) => {
  // The cash that registers gained or lost without a bill. What moves to or from the safe stays the clinic's cash.
  await db.view(
    "saldo_kasir",
    `select laci.cabang_id, m.tanggal, 'kas' as pos, m.jumlah
       from laci_mutasi m join laci on laci.id = m.laci_id where m.jenis not in ('dari_brankas', 'ke_brankas')
      union all select cabang_id, tanggal_tutup, 'kas', selisih from laci where selisih <> 0
      union all
     select laci.cabang_id, laci.tanggal_buka, 'kas', laci.modal - before.ditinggal
       from laci join laci before on before.id = laci.dari_laci_id`,
  );
});
