import { defineMigration } from "@nadi/platform/migration";

export default defineMigration(async (db) => {
  await db.table("lab_kontrol", {
    columns: `
      -- One level of one lot, on one analyzer or else for a manual method.
      cabang_id uuid not null,
      alat_id uuid,
      nama text not null,
      nomor_lot text not null,
      level integer not null,
      -- The sample id under which the analyzer sends it.
      kode text not null,
      kedaluwarsa date not null,
      aktif boolean not null default true`,
    references: { cabang_id: "cabang", alat_id: "lab_alat" },
    unique: { kode: { on: "alat_id, upper(kode)", where: "aktif" } },
  });

  await db.table("lab_kontrol_target", {
    columns: `
      kontrol_id uuid not null,
      tes_id uuid not null,
      mean numeric not null,
      sd numeric not null check (sd > 0),
      aktif boolean not null default true`,
    references: { kontrol_id: "lab_kontrol", tes_id: "lab_tes" },
    unique: { tes: "kontrol_id, tes_id" },
  });

  await db.table("lab_qc", {
    columns: `
      target_id uuid not null,
      waktu timestamptz not null,
      nilai numeric not null,
      mean numeric not null,
      sd numeric not null,
      status text not null check (status in ('pass', 'warn', 'reject')),
      aturan text[] not null,
      oleh text not null,
      tindakan text,
      tindakan_oleh text,
      alasan_batal text`,
    references: { target_id: "lab_kontrol_target" },
    indexes: { series: "target_id, waktu", rejected: { on: "waktu", where: "status = 'reject'" } },
  });

  await db.view(
    "lab_qc_ringkas",
    `select q.*, t.tes_id, t.kontrol_id, k.cabang_id, k.alat_id, k.level
       from lab_qc q
       join lab_kontrol_target t on t.id = q.target_id
       join lab_kontrol k on k.id = t.kontrol_id
      where q.alasan_batal is null`,
  );

  // A new lot of the same level counts too, since changing the lot is a common remedy.
  const sameControl = `lab_qc_ringkas o
    where (o.cabang_id, o.tes_id, o.level) = (q.cabang_id, q.tes_id, q.level)
      and o.alat_id is not distinct from q.alat_id`;
  await db.view(
    "lab_qc_gagal",
    `select q.*, later.is_passed as sudah_lolos,
            (select max(o.waktu) from ${sameControl} and o.status <> 'reject' and o.waktu < q.waktu) as sejak
       from lab_qc_ringkas q,
            lateral (select exists (select from ${sameControl} and o.status = 'pass'
                                       and o.waktu >= q.waktu and (o.waktu, o.id) > (q.waktu, q.id)) as is_passed) later
      where q.status = 'reject' and (q.tindakan is null or not later.is_passed)`,
  );
});
