import { defineMigration } from "../db/migration.server";

export default defineMigration(async (db) => {
  await db.sql(`
    -- Who signed the clinic up, and why it is suspended.
    alter table klinik
      add kontak_nama text, add kontak_email text, add kontak_telepon text, add alasan text;

    -- All that the operator learns of a clinic's use. It answers nobody else.
    create function klinik_usage(wanted uuid) returns table (branches bigint, users bigint, active_at timestamptz)
    language sql stable security definer set search_path from current as $$
      select (select count(*) from cabang where klinik_id = wanted and aktif),
             (select count(*) from users where klinik_id = wanted and aktif),
             (select max(active_at) from login where klinik_id = wanted)
       where current_klinik() = operator_klinik()
    $$;
    -- Counts only: the operator learns how much a clinic works, never on what.
    create function klinik_activity(wanted uuid, since timestamptz, until timestamptz)
    returns table (changes bigint, people bigint, failed_jobs bigint)
    language sql stable security definer set search_path from current as $$
      select * from (
        select count(*), count(distinct created_by),
               (select count(*) from job where klinik_id = wanted and status = 'failed')
          from audit where klinik_id = wanted and logged_at >= since and logged_at < until
      ) counts where current_klinik() = operator_klinik()
    $$;
  `);
  await db.table("pengumuman", {
    columns: `judul text not null, isi text not null, published_at timestamptz`,
    shared: true,
  });
  await db.table("fault_group", {
    kind: "derived",
    columns: `
      source text not null check (source in ('server', 'browser')),
      kind text not null,
      place text not null,
      stack text not null,
      count bigint not null default 1,
      last_at timestamptz not null default now(),
      resolved boolean not null default false`,
    unique: { key: "source, kind, place" },
  });
  await db.table("fault_event", {
    kind: "derived",
    columns: `
      group_id uuid not null,
      -- The id that the user was given.
      ref text not null,
      in_klinik uuid,
      foreign key (klinik_id, group_id) references fault_group (klinik_id, id) on delete cascade`,
    indexes: { group: "group_id, id", ref: "ref" },
  });
});
