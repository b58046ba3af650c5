import { defineMigration } from "@nadi/platform/migration";

export default defineMigration(async (db) => {
  await db.table("lab_rl38", {
    columns: `
      nomor text not null check (nomor ~ '^[0-9]{1,2}([.][0-9]{1,2}){0,2}$'),
      nama text not null,
      -- LOINC or catalogue codes, so that a row needs no test to exist yet.
      kode text,
      -- Counts only this result.
      hasil text,
      aktif boolean not null default true`,
    unique: { nomor: "nomor" },
  });
});
