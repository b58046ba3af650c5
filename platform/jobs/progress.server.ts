import type { Knex } from "knex";
import { defineApi } from "../api/define-api.server";
import { orNotFound } from "../db/connect.server";
import { rooms } from "../realtime/publish.server";
import { relay } from "../realtime/relay.server";
import type { Context } from "../tenancy/context.server";
import type { JobRun } from "./job.server";
import { JOB_EVENT, type JobState } from "./state";

/** An API key acts in its maker's name, but sees only the jobs that it asked for itself. */
function ownJobs(ctx: Context, ownerId: string | null): Knex.QueryBuilder {
  const { login } = ctx;
  return ctx
    .db("job")
    .where({ created_by: ownerId, ...(login?.kind === "api_key" && { login_id: login.id }) });
}

export async function isResultOfOwnJob(ctx: Context, fileId: string): Promise<boolean> {
  const jobs = ownJobs(ctx, ctx.user?.id ?? null).whereRaw("strpos(result::text, ?) > 0", [fileId]);
  return (await jobs.limit(1).pluck<string[]>("id")).length > 0;
}

async function readJobState(ctx: Context, id: string, ownerId: string | null): Promise<JobState> {
  const { status, ...job } = await orNotFound(
    ownJobs(ctx, ownerId)
      .where({ id })
      .select<(Omit<JobState, "status"> & { status: JobState["status"] | "waiting" })[]>(
        "id as pool_id",
        "status",
        "progress",
        "message",
        "result",
        ctx.db.raw("result ->> 'url' as url"),
      ),
  );
  return { ...job, status: status === "waiting" ? "queued" : status };
}

/** Tells whoever queued the job how it stands, after commit. Its result may hold patients' data, so that is left to be fetched. */
export async function announceJob(ctx: Context, id: string, ownerId: string | null): Promise<void> {
  if (!ownerId) return;
  const { result, ...state } = await readJobState(ctx, id, ownerId);
  ctx.afterCommit(() => relay({ room: rooms.user(ownerId), event: JOB_EVENT, data: state }));
}

export function reportProgress({ transact, jobId, actor }: JobRun, percent: number): Promise<void> {
  return transact(async (ctx) => {
    await ctx
      .db("job")
      .where({ id: jobId })
      .update({ progress: Math.max(0, Math.min(99, Math.floor(percent) || 0)) });
    await announceJob(ctx, jobId, actor.user?.id ?? null);
  });
}

export const jobApi = defineApi({
  method: "GET",
  path: "jobs/:pool_id",
  summary: "Keadaan sebuah pekerjaan latar milik sendiri",
  access: "login",
  handle: async (ctx, _input, { id }) => ({
    data: await readJobState(ctx, id("pool_id"), ctx.user?.id ?? null),
  }),
});
