import { defineMigration } from "@nadi/platform/migration";

export default defineMigration(async (db) => {
  // Its patient's record was made from what someone outside the clinic typed.
  await db.sql("alter table janji add pasien_baru boolean not null default false");
});
