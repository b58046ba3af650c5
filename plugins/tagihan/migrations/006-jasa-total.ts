import { defineMigration } from "@nadi/platform/migration";

export default defineMigration(async (db) => {
  await db.table("jasa_total", {
    kind: "derived",
    // All that a person has earned in a branch, from which what is unpaid on a day is counted back.
    columns: `
      cabang_id uuid not null,
      karyawan_id uuid not null,
      -- Connections add to different rows, so that one doctor's bills seldom wait for each other.
      lajur integer not null,
      dasar bigint not null,
      jumlah bigint not null`,
    unique: { kunci: "cabang_id, karyawan_id, lajur" },
  });
  await db.sql(`
    create function jumlahkan_jasa() returns trigger language plpgsql as $$
    begin
      insert into jasa_total as t (klinik_id, cabang_id, karyawan_id, lajur, dasar, jumlah)
      values (new.klinik_id, new.cabang_id, new.karyawan_id, pg_backend_pid() % 61, new.dasar, new.jumlah)
          on conflict (klinik_id, cabang_id, karyawan_id, lajur) do update
         set dasar = t.dasar + excluded.dasar, jumlah = t.jumlah + excluded.jumlah;
      return null;
    end $$;
    create trigger jumlahkan after insert on jasa for each row execute function jumlahkan_jasa()`);
});
