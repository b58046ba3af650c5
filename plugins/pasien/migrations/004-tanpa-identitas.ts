import { defineMigration } from "@nadi/platform/migration";

export default defineMigration(async (db) => {
  await db.sql("alter table pasien add tanpa_identitas boolean not null default false");
  await db.sql("create index pasien_tanpa_identitas on pasien (klinik_id, id) where tanpa_identitas");
});
