import { defineMigration } from "../db/migration.server";

export default defineMigration(async (db) => {
  await db.sql(`
    -- The fraction of the millisecond fills the first random bits, so that ids sort in the order made.
    create function uuid_v7() returns uuid language plpgsql volatile as $$
    declare micros bigint := extract(epoch from clock_timestamp()) * 1000000;
    begin
      return encode(
        substring(int8send(micros / 1000) from 3)
          || int2send((28672 + micros % 1000 * 4096 / 1000)::int2)
          || substring(uuid_send(gen_random_uuid()) from 9),
        'hex');
    end $$;

    -- After a commit these settings read '' rather than null.
    create function current_klinik() returns uuid language sql stable parallel safe
      return nullif(current_setting('app.klinik', true), '')::uuid;
    create function current_user_id() returns uuid language sql stable parallel safe
      return nullif(current_setting('app.user', true), '')::uuid;
    -- With coalesce, no comparison with it could use an index under row-level security.
    create function app_now() returns timestamptz language sql stable parallel safe
      return case when current_setting('app.now', true) <> '' then current_setting('app.now', true)::timestamptz else now() end;
    create function operator_klinik() returns uuid language sql immutable parallel safe
      return '00000000-0000-7000-8000-000000000000'::uuid;

    create function bump_version() returns trigger language plpgsql as $$
    begin
      if new is distinct from old then new.version := old.version + 1; end if;
      return new;
    end $$;

    -- A ledger is changed only by a migration, or behind the product's back.
    create function audit_ledger() returns trigger language plpgsql as $$
    declare
      is_migrating boolean := coalesce(current_setting('app.migrating', true), '') <> '';
      change jsonb;
    begin
      if tg_op = 'INSERT' and is_migrating then return null; end if;
      if tg_op = 'UPDATE' then
        select jsonb_build_object('before', jsonb_object_agg(key, earlier.value), 'after', jsonb_object_agg(key, later.value))
          into change
          from jsonb_each(to_jsonb(old)) earlier join jsonb_each(to_jsonb(new)) later using (key)
         where earlier.value <> later.value;
        if change -> 'after' = 'null' then return null; end if;
      elsif tg_op = 'DELETE' then
        change := jsonb_build_object('before', to_jsonb(old));
      end if;
      insert into audit (klinik_id, action, entity, entity_id, detail, outside)
      values (coalesce(old.klinik_id, new.klinik_id), case when is_migrating then 'reseal' else lower(tg_op) end,
              tg_table_name, coalesce(old.id, new.id), change, not is_migrating);
      return null;
    end $$;

    create table klinik (
      id uuid primary key default uuid_v7(),
      created_at timestamptz not null default app_now(),
      slug text not null constraint klinik_slug unique,
      nama text not null,
      kode text not null,
      status text not null default 'active' check (status in ('unconfirmed', 'pending', 'active', 'suspended')),
      plugins text[] not null default '{}',
      allowed_plugins text[],
      settings jsonb not null default '{}'
    );
    alter table klinik enable row level security;
    create policy tenant on klinik using (id = current_klinik() or current_klinik() = operator_klinik());
    grant select, insert, update on klinik to nadi_app;
    insert into klinik (id, slug, nama, kode) values (operator_klinik(), 'operator', 'Operator Nadi', 'OP');

    create function klinik_of_slug(wanted text) returns uuid
      language sql stable security definer set search_path from current
      return (select id from klinik where slug = wanted);
  `);

  await db.table("audit", {
    kind: "ledger",
    columns: `
      action text not null,
      entity text not null,
      entity_id uuid,
      detail jsonb,
      request_id text default nullif(current_setting('app.request', true), ''),
      -- Tells a person's own work from that of their API key, and one device from another.
      login_id uuid default nullif(current_setting('app.login', true), '')::uuid,
      -- The database's own clock, which a late entry or demo data cannot set back.
      logged_at timestamptz not null default clock_timestamp(),
      -- The change came from no transaction of the product's.
      outside boolean not null default false`,
    indexes: {
      entity: "entity_id, logged_at",
      user: "created_by, logged_at",
      time: "logged_at",
      outside: { on: "id", where: "outside" },
    },
  });
  await db.table("audit_seal", {
    kind: "ledger",
    // One link of a clinic's chain: a row of any ledger or record, as it was then. See audit/chain.server.ts.
    columns: `
      seq bigint not null,
      row_id uuid not null,
      row_version integer not null,
      restarts integer not null,
      width smallint not null,
      entity text not null,
      digest text not null,
      hash text not null`,
    unique: { seq: "seq" },
    indexes: { row: "entity, row_id, seq" },
  });
  await db.sql(`
    -- The triggers write to the one, and the chain guards the other.
    drop trigger outside_insert on audit;
    drop trigger outside_insert on audit_seal;
    drop trigger outside_change on audit_seal;

    -- The trigger's arguments name the columns whose values are secret.
    create function audit_change() returns trigger language plpgsql as $$
    declare
      secrets text[] := coalesce(tg_argv, '{}');
      change jsonb;
    begin
      if tg_op = 'UPDATE' then
        if new.version = old.version then return null; end if;
        select jsonb_build_object(
                 'version', new.version,
                 'before', jsonb_object_agg(key, case when key = any(secrets) then '"***"' else earlier.value end),
                 'after', jsonb_object_agg(key, case when key = any(secrets) then '"***"' else later.value end))
          into change
          from jsonb_each(to_jsonb(old)) earlier join jsonb_each(to_jsonb(new)) later using (key)
         where earlier.value <> later.value and key <> 'version';
        if change -> 'after' = 'null' then return null; end if;
      elsif tg_op = 'DELETE' then
        change := jsonb_build_object('before', to_jsonb(old) - secrets);
      end if;
      insert into audit (klinik_id, action, entity, entity_id, detail, outside)
      values (coalesce(new.klinik_id, old.klinik_id), lower(tg_op), tg_table_name, coalesce(new.id, old.id), change,
              concat(current_setting('app.klinik', true), current_setting('app.migrating', true)) = '');
      return null;
    end $$;
  `);

  await db.table("cabang", {
    columns: `
      nama text not null,
      kode text not null,
      zona text not null default 'WIB' check (zona in ('WIB', 'WITA', 'WIT')),
      alamat text,
      telepon text,
      no_izin text,
      aktif boolean not null default true,
      settings jsonb not null default '{}'`,
    unique: { kode: "kode" },
  });
  await db.sql(`insert into cabang (klinik_id, nama, kode) values (operator_klinik(), 'Operator', 'OP')`);

  await db.table("counter", {
    kind: "derived",
    columns: `key text not null, value bigint not null`,
    unique: { key: "key" },
  });
  await db.table("once", {
    kind: "derived",
    columns: `key text not null, body_hash text not null, answer text`,
    unique: { key: "key" },
  });
});
