import { defineMigration } from "../db/migration.server";

export default defineMigration(async (db) => {
  await db.table("backup", {
    // Its rows are the operator's.
    kind: "derived",
    columns: `
      name text not null,
      kind text not null check (kind in ('daily', 'manual')),
      size bigint not null,
      missing_files integer not null,
      succeeded boolean not null default false`,
    unique: { name: "name" },
  });
});
