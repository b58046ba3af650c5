/** Turns each schedule into one job for every clinic. */
import { parseCronItems, type CronItem, type ParsedCronItem } from "graphile-worker";
import type pg from "pg";
import { jobs } from "./job.server";
import { pluginOfJob } from "./queue.server";

const DAY_MS = 86_400_000;
const CLINICS_AT_ONCE = 4;

/**
 * Needs the worker's own connection, the only one that sees every clinic. All at once, the jobs would hold up
 * the desks, so they start a few at a time, within four minutes. A clinic that is still at its last run is
 * left out, lest its runs take every worker.
 */
export async function queueForEachKlinik(client: pg.ClientBase, name: string): Promise<void> {
  await client.query(
    `with added as (
       insert into job (klinik_id, name, plugin, scheduled)
       select id, $1, $2, true from klinik k
        where status = 'active' and ($2 = 'platform' or $2 = any(plugins))
          and not exists (select from job where klinik_id = k.id and name = $1 and status in ('queued', 'running')
                             and created_at > now() - interval '30 minutes' offset 0)
       returning klinik_id, id),
     turns as (
       select *, (row_number() over (order by klinik_id) - 1) / ${CLINICS_AT_ONCE} * ${CLINICS_AT_ONCE}
                 * least(interval '1 second', interval '4 minutes' / count(*) over ()) as wait
         from added)
     select graphile_worker.add_job('job', json_build_object('klinikId', klinik_id, 'jobId', id),
                                    priority => 1, run_at => now() + wait)
       from turns`,
    [name, pluginOfJob(name)],
  );
}

/** A daily job that fell while every worker was off runs at the next start, as many clinics switch off at night. */
function scheduleOf(name: string, cron: string): CronItem {
  const options = { backfillPeriod: /^\d+ \d+ /.test(cron) ? DAY_MS : 0 };
  return { task: "schedule", match: cron, identifier: name, payload: { name }, options };
}

export function schedules(): ParsedCronItem[] {
  return parseCronItems(
    jobs.all().flatMap(({ item: { name, cron } }) => (cron ? [scheduleOf(name, cron)] : [])),
  );
}
