import { defineMigration } from "@nadi/platform/migration";

export default defineMigration(async (db) => {
  await db.table("dugaan_ganda", {
    kind: "derived",
    // Two records that share this token, and a card or the sound of their name. `pasien_id` is the newer.
    columns: `pasien_id uuid not null, pasien_lain_id uuid not null check (pasien_id > pasien_lain_id), token text collate "C" not null`,
    references: { pasien_id: "pasien", pasien_lain_id: "pasien" },
    unique: { pair: "pasien_id, pasien_lain_id, token" },
    indexes: { token: "token" },
  });
});
