import { defineMigration } from "../db/migration.server";

export default defineMigration(async (db) => {
  await db.table("job", {
    kind: "derived",
    columns: `
      name text not null,
      plugin text not null,
      cabang_id uuid,
      -- The login or API key that asked for it.
      login_id uuid default nullif(current_setting('app.login', true), '')::uuid,
      payload jsonb not null default 'null',
      -- A job is 'waiting' while its plugin is off.
      status text not null default 'queued' check (status in ('queued', 'waiting', 'running', 'done', 'failed')),
      scheduled boolean not null default false,
      attempts integer not null default 0,
      progress integer not null default 0 check (progress between 0 and 100),
      message text,
      result jsonb,
      finished_at timestamptz`,
    references: { cabang_id: "cabang" },
    indexes: { status: "status, id", login: { on: "login_id", where: "login_id is not null" } },
  });
  // The app's role cannot touch the queue's own tables. This adds a job for the current clinic only.
  await db.sql(`
    create function queue_job(job_id uuid, run_at timestamptz) returns void
    language plpgsql security definer set search_path from current as $$
    begin
      perform graphile_worker.add_job(
        'job', json_build_object('klinikId', current_klinik(), 'jobId', job_id), run_at => run_at);
    end $$;
  `);
});
