import { defineMigration } from "../db/migration.server";

export default defineMigration(async (db) => {
  await db.table("rekap_harian", {
    kind: "derived",
    // What a dashboard needs of one report for one finished day.
    columns: `kunci text not null, cabang_id uuid not null, tanggal date not null, baris jsonb not null`,
    references: { cabang_id: "cabang" },
    unique: { hari: "cabang_id, kunci, tanggal" },
  });
  await db.table("rekap_usang", {
    kind: "derived",
    // What is kept of this day and of all later ones no longer holds. A writer only appends, so it never waits.
    columns: `dari date not null`,
    indexes: { dari: "dari" },
  });
  // Today is never kept, so the day's ordinary work leaves no mark.
  await db.sql(`
    create function usangkan_rekap(klinik uuid, dari date) returns void language plpgsql as $$
    begin
      if dari < (greatest(app_now(), clock_timestamp()) at time zone 'Asia/Jakarta')::date then
        insert into rekap_usang (klinik_id, dari) values (klinik, dari);
      end if;
    end $$;

    create function usangkan_tanggal() returns trigger language plpgsql as $$
    begin
      perform usangkan_rekap(coalesce(new.klinik_id, old.klinik_id), least(old.tanggal, new.tanggal));
      return null;
    end $$;

    create function usangkan_semua() returns trigger language plpgsql as $$
    begin
      perform usangkan_rekap(new.klinik_id, '-infinity');
      return null;
    end $$`);
});
