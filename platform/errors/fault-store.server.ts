import { sqlOne } from "../db/connect.server";
import { defineLimit } from "../server/limit.server";
import { processWide } from "../server/process-wide.server";
import { runtime } from "../server/runtime.server";
import { OPERATOR_KLINIK_ID } from "../tenancy/actor.server";
import { forwardToSentry } from "./sentry.server";

/** What the operator may see of an error. It has no message, because messages quote what users typed. */
export interface Fault {
  source: "server" | "browser";
  kind: string;
  /** A route pattern or job name. */
  place: string;
  /** Positions in the code, innermost first. */
  frames: string[];
  /** The id that the user was given. */
  ref: string;
  klinikId?: string;
}

const MAX_GROUPS = 500;
const MAX_EVENTS_PER_GROUP = 100;
const MAX_PER_MINUTE = 120;
const MAX_STACK_LENGTH = 4000;

export const faultLimit = defineLimit("faults", { tries: MAX_PER_MINUTE, minutes: 1 });

const state = processWide("faultStore", () => ({
  // One at a time, so that a storm of errors holds one connection.
  queue: Promise.resolve(),
}));

/** On a transaction of its own, since the one that failed is rolled back. */
function store({ source, kind, place, frames, ref, klinikId }: Fault): Promise<void> {
  return runtime().db.transaction(async (db) => {
    await db.raw("select set_config('app.klinik', ?, true)", [OPERATOR_KLINIK_ID]);
    const { id } = await sqlOne<{ id: string }>(
      db,
      `insert into fault_group (source, kind, place, stack) values (?, ?, ?, ?)
       on conflict (klinik_id, source, kind, place) do update
         set count = fault_group.count + 1, stack = excluded.stack, last_at = now(), resolved = false
       returning id`,
      [source, kind, place, frames.join("\n").slice(0, MAX_STACK_LENGTH)],
    );
    await db("fault_event").insert({ group_id: id, ref: ref.toUpperCase(), in_klinik: klinikId });
    const oldEvents = db("fault_event")
      .where({ group_id: id })
      .orderBy("id", "desc")
      .offset(MAX_EVENTS_PER_GROUP);
    await db("fault_event").whereIn("id", oldEvents.select("id")).delete();
    const oldGroups = db("fault_group").orderBy("last_at", "desc").offset(MAX_GROUPS);
    await db("fault_group").whereIn("id", oldGroups.select("id")).delete();
  });
}

/** Lists and forwards an error. It never fails: the database may be the very thing that is down. */
export async function recordFault(fault: Fault): Promise<void> {
  if (!(await faultLimit.allows(fault.source))) return;
  const warn = (step: string) => (error: Error) =>
    runtime().log.warn(`Error ${fault.ref} was not ${step}: ${error.name}`);
  state.queue = state.queue.then(() => store(fault)).catch(warn("listed"));
  await Promise.all([state.queue, forwardToSentry(fault).catch(warn("forwarded"))]);
}
