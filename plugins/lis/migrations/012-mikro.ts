import { defineMigration } from "@nadi/platform/migration";

export default defineMigration(async (db) => {
  await db.table("lab_antibiotik", {
    columns: `
      kode text not null,
      nama text not null,
      kelas text not null,
      potensi text,
      breakpoint jsonb not null,
      aktif boolean not null default true`,
    unique: { kode: "kode", nama: "lower(nama)" },
  });

  await db.table("lab_organisme", {
    columns: `
      nama text not null,
      kelompok text not null,
      resisten jsonb not null,
      pemicu_id uuid,
      penanda text,
      kelas_resisten jsonb not null,
      aktif boolean not null default true`,
    references: { pemicu_id: "lab_antibiotik" },
    unique: { nama: "lower(nama)" },
  });

  await db.table("lab_kultur", {
    kind: "ledger",
    columns: `
      -- The findings behind one run of a culture, as they were judged then.
      hasil_id uuid not null,
      pertumbuhan text not null,
      gram text,
      isolat jsonb not null`,
    references: { hasil_id: "lab_hasil" },
    unique: { hasil: "hasil_id" },
  });
});
