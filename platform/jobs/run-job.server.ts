import { sql, sqlOne } from "../db/connect.server";
import { toRefusal } from "../errors/faults.server";
import { conflict, isRefusal } from "../errors/refusal";
import { PLATFORM_ID } from "../plugin/manifest";
import { metrics } from "../server/metrics.server";
import { loadActor, type Actor } from "../tenancy/actor.server";
import type { Context } from "../tenancy/context.server";
import { transact } from "../tenancy/transact.server";
import { jobs } from "./job.server";
import { announceJob } from "./progress.server";

interface JobRow {
  id: string;
  name: string;
  payload: unknown;
  status: string;
  scheduled: boolean;
  attempts: number;
  cabang_id: string | null;
  created_by: string | null;
}

const DEFAULT_MAX_ATTEMPTS = 8;

/** Marks the job as running, or as waiting while its plugin is off. */
async function claim(ctx: Context, jobId: string): Promise<JobRow | undefined> {
  // The clinic's row is locked so that turning the plugin on cannot miss a job that is just being parked.
  const { plugins, allowed } = await sqlOne<{ plugins: string[]; allowed: string[] | null }>(
    ctx.db,
    "select plugins, allowed_plugins as allowed from klinik where id = ? for share",
    [ctx.klinik.id],
  );
  const running = [PLATFORM_ID, ...plugins.filter((id) => allowed?.includes(id) ?? true)];
  const [job] = await sql<JobRow>(
    ctx.db,
    `update job set status = case when plugin = any(:running) then 'running' else 'waiting' end,
                    attempts = attempts + (plugin = any(:running))::int
      where id = :jobId and status in ('queued', 'running') returning *`,
    { running, jobId },
  );
  return job?.status === "running" ? job : undefined;
}

async function recordSuccess(ctx: Context, job: JobRow, result: unknown): Promise<void> {
  const row = ctx.db("job").where({ id: job.id });
  if (job.scheduled) await row.delete();
  else
    await row.update({
      status: "done",
      progress: 100,
      message: null,
      result: JSON.stringify(result ?? null),
      finished_at: ctx.now(),
    });
  await announceJob(ctx, job.id, job.created_by);
}

async function recordFailure(ctx: Context, job: JobRow, message: string, isFinal: boolean): Promise<void> {
  const state = isFinal ? { status: "failed", finished_at: ctx.now() } : { status: "queued" };
  await ctx
    .db("job")
    .where({ id: job.id })
    .update({ ...state, message });
  const retryAt = new Date(Date.now() + 3 ** job.attempts * 1000);
  if (!isFinal) await ctx.db.raw("select queue_job(?, ?)", [job.id, retryAt]);
  await announceJob(ctx, job.id, job.created_by);
}

/** A job stays in the branch that queued it, even if its user has moved: another has other stock and credentials. */
async function actorOf({ cabang_id, created_by }: JobRow, system: Actor): Promise<Actor> {
  const cabang = cabang_id ? system.branches.find(({ id }) => id === cabang_id) : system.cabang;
  if (!cabang) throw conflict("Cabang pekerjaan ini nonaktif. Aktifkan cabangnya, lalu ulangi.");
  return { ...(await loadActor({ klinikId: system.klinik.id, userId: created_by })), cabang };
}

export async function runJob(klinikId: string, jobId: string): Promise<void> {
  const system = await loadActor({ klinikId });
  const job = await transact(system, (ctx) => claim(ctx, jobId));
  if (!job) return;
  const definition = jobs.all().find(({ item }) => item.name === job.name)?.item;
  try {
    if (!definition) throw new Error(`No job is named ${job.name}.`);
    const actor = await actorOf(job, system);
    const result = await definition.run(
      { jobId, actor, transact: (work) => transact(actor, work, { requestId: jobId }) },
      job.payload,
    );
    await transact(system, (ctx) => recordSuccess(ctx, job, result));
    metrics().jobs.inc({ name: job.name, outcome: "done" });
  } catch (error) {
    const { message } = toRefusal(error, { id: jobId, where: job.name, klinikId });
    const isFinal = isRefusal(error) || job.attempts >= (definition?.maxAttempts ?? DEFAULT_MAX_ATTEMPTS);
    metrics().jobs.inc({ name: job.name, outcome: isFinal ? "failed" : "retried" });
    await transact(system, (ctx) => recordFailure(ctx, job, message, isFinal));
  }
}
