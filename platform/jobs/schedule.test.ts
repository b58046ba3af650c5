import pg from "pg";
import { expect, inject, onTestFinished } from "vitest";
import { test } from "../testing";
import { queueForEachKlinik } from "./schedule.server";

/** A connection that sees only clinics of its own, and keeps nothing. */
async function withClinics(count) {
  const client = new pg.Client(inject("environment").DATABASE_URL);
  await client.connect();
  onTestFinished(() => client.end());
  await client.query(
    `begin;
     create temporary table klinik as
       select gen_random_uuid() as id, 'active' as status, '{}'::text[] as plugins from generate_series(1, ${count});
     create temporary table job (like public.job including defaults including indexes)`,
  );
  const waits = async () => {
    const { rows } = await client.query(
      `select extract(epoch from run_at - now())::float8 as seconds from graphile_worker._private_jobs
        where payload ->> 'jobId' in (select id::text from job) order by 1`,
    );
    return rows.map(({ seconds }) => seconds);
  };
  return { client, waits, queue: () => queueForEachKlinik(client, "platform.uji") };
}

test("a schedule starts four clinics at a time, and all of them within four minutes", async () => {
  const few = await withClinics(9);
  await few.queue();
  expect(await few.waits()).toEqual([0, 0, 0, 0, 4, 4, 4, 4, 8]);
  await few.client.query("rollback");

  const many = await withClinics(480);
  await many.queue();
  const waits = await many.waits();
  expect(waits).toHaveLength(480);
  expect(waits.at(-1)).toBe(238);
});

test("a clinic that is still at its last run is left out, but not for ever", async () => {
  const { client, queue, waits } = await withClinics(2);
  await queue();
  await client.query("update job set status = 'failed' where id = (select id from job limit 1)");

  await queue();
  expect(await waits()).toHaveLength(3);

  await client.query("update job set created_at = now() - interval '31 minutes'");
  await queue();
  expect(await waits()).toHaveLength(5);
});
