import { addDays, instantInZone } from "@nadi/platform/format";
import {
  defineJob,
  defineSchedule,
  inCabang,
  orNotFound,
  type Context,
  type Job,
  type JobRun,
} from "@nadi/platform/server";
import { getSender } from "../akun/akun.server";
import type { Sender } from "../akun/schema";
import type { Kampanye } from "../kampanye/schema";
import { kampanyeChanged } from "../topics";
import type { Outgoing } from "./delivery";
import { queueMessages, skipOutdated, type Pesan } from "./penerima.server";
import { deliver, pauseFor, recordDelivery, takePesan } from "./pesan.server";

const MINUTE = 60_000;
/** Far beyond any sender's time limit. */
const STALE_MINUTES = 10;
/** A job then hands over to a new one, so that a long campaign holds no worker. */
const MESSAGES_PER_JOB = 50;
const MESSAGES_PER_NOTICE = 10;

const later = (ctx: Context, minutes: number): Date => new Date(ctx.now().getTime() + minutes * MINUTE);

export function lockKampanye(ctx: Context, id: string): Promise<Kampanye> {
  return orNotFound<Kampanye>(
    ctx.db("kampanye").where({ id, cabang_id: ctx.cabang.id }).forNoKeyUpdate(),
    "Kampanye tidak ditemukan.",
  );
}

/** Gives the campaign's turn to a new job. */
export async function wake(ctx: Context, kampanye_id: string, runAt?: Date): Promise<void> {
  const job_id = await sendJob.enqueue(ctx, kampanye_id, { runAt });
  await ctx
    .db("kampanye_giliran")
    .insert({ kampanye_id, job_id })
    .onConflict(["klinik_id", "kampanye_id"])
    .merge(["job_id"]);
  ctx.publish(kampanyeChanged);
}

export function startOf(ctx: Context, { tanggal, jam, jam_mulai }: Kampanye): Date {
  return tanggal ? instantInZone(tanggal, jam ?? jam_mulai, ctx.cabang.zona) : ctx.now();
}

/** When the quiet hours end, or nothing outside them. */
function quietUntil(ctx: Context, { jam_mulai, jam_selesai }: Kampanye): Date | undefined {
  const at = (time: string, days = 0): Date =>
    instantInZone(addDays(ctx.today(), days), time, ctx.cabang.zona);
  if (ctx.now() < at(jam_mulai)) return at(jam_mulai);
  // 23.59 is the latest that can be typed, and means the whole day.
  return jam_selesai !== "23:59" && ctx.now() >= at(jam_selesai) ? at(jam_mulai, 1) : undefined;
}

/** When the account may send again, or nothing if it may now. All its campaigns share the limit. */
async function limitedUntil(ctx: Context, { id, per_menit }: Sender): Promise<Date | undefined> {
  await ctx.db("akun_pengirim").where({ id }).forNoKeyUpdate().select("id");
  const [oldest] = await ctx
    .db("pesan")
    .where({ akun_id: id })
    .where("waktu", ">", later(ctx, -1))
    .orderBy("waktu", "desc")
    .offset(per_menit - 1)
    .limit(1)
    .pluck<Date[]>("waktu");
  return oldest && new Date(oldest.getTime() + MINUTE);
}

/** Starts a campaign whose time has come. A promotion's recipients are chosen then, once. */
export async function begin(ctx: Context, kampanye: Kampanye, sender: Sender): Promise<void> {
  if (kampanye.jenis !== "promosi" || !kampanye.dimulai) await queueMessages(ctx, kampanye, sender);
  await ctx
    .db("kampanye")
    .where({ id: kampanye.id })
    .update({ status: "running", dimulai: kampanye.dimulai ?? ctx.now() });
  ctx.publish(kampanyeChanged);
}

export async function finishIfSent(ctx: Context, { id, jenis }: Kampanye): Promise<void> {
  ctx.publish(kampanyeChanged);
  if (
    jenis !== "promosi" ||
    (await ctx.db("pesan").where({ kampanye_id: id }).whereIn("status", ["queued", "sending"]).first("id"))
  )
    return;
  await ctx.db("kampanye").where({ id, status: "running" }).update({ status: "done" });
}

/** Nothing when this job should end. A turn without a message skipped one. */
async function takeTurn(
  ctx: Context,
  id: string,
  jobId: string,
): Promise<{ sender: Sender; message?: Outgoing } | void> {
  const kampanye = await lockKampanye(ctx, id);
  const hasTurn: unknown = await ctx
    .db("kampanye_giliran")
    .where({ kampanye_id: id, job_id: jobId })
    .first("id");
  if (!hasTurn || !["scheduled", "running"].includes(kampanye.status)) return;
  const sender = await getSender(ctx, kampanye.akun_id);
  if (kampanye.status === "scheduled") {
    if (startOf(ctx, kampanye) > ctx.now()) return wake(ctx, id, startOf(ctx, kampanye));
    await begin(ctx, kampanye, sender);
  }
  const pesan = await ctx
    .db("pesan")
    .where({ kampanye_id: id, status: "queued" })
    .orderBy(["percobaan", "id"])
    .first<Pesan | undefined>();
  if (!pesan) return finishIfSent(ctx, kampanye);
  if (sender.jenis === "manual") return;
  if (!sender.aktif) return pauseFor(ctx, id, `Akun ${sender.nama} nonaktif.`);
  const waitUntil = quietUntil(ctx, kampanye) ?? (await limitedUntil(ctx, sender));
  if (waitUntil) return wake(ctx, id, waitUntil);
  return { sender, message: await takePesan(ctx, kampanye, sender, pesan) };
}

/** Wakes it again, unless another job has been given the turn meanwhile. */
async function handOver(ctx: Context, id: string, jobId: string, minutes: number): Promise<void> {
  await lockKampanye(ctx, id);
  if (await ctx.db("kampanye_giliran").where({ kampanye_id: id, job_id: jobId }).first("id"))
    await wake(ctx, id, later(ctx, minutes));
}

export async function sendQueued(
  { transact, jobId }: Pick<JobRun, "transact" | "jobId">,
  id: string,
): Promise<void> {
  for (let count = 1; count <= MESSAGES_PER_JOB; count++) {
    const turn = await transact((ctx) => takeTurn(ctx, id, jobId));
    if (!turn) return;
    const { sender, message } = turn;
    if (!message) continue;
    const delivery = await deliver(sender, message);
    await transact(async (ctx) => {
      await recordDelivery(ctx, id, message, delivery);
      if (count % MESSAGES_PER_NOTICE === 1) ctx.publish(kampanyeChanged);
    });
    // A sender in trouble is given a rest, so that an outage does not use up the whole queue.
    if (delivery.outcome === "busy" || delivery.outcome === "unknown")
      return transact((ctx) => handOver(ctx, id, jobId, 2));
  }
  await transact((ctx) => handOver(ctx, id, jobId, 0));
}

export const sendJob: Job<string> = defineJob<string>({
  name: "crm.kirim",
  label: "Kirim kampanye",
  run: sendQueued,
});

/** Finds what this branch's reminders are due for, and takes up whatever a crash left behind. */
export async function tendCampaigns(ctx: Context): Promise<void> {
  const live = ctx
    .db("kampanye")
    .where({ cabang_id: ctx.cabang.id })
    .whereIn("status", ["scheduled", "running"])
    .orderBy("id");
  for (const id of await live.pluck<string[]>("id")) {
    const kampanye = await lockKampanye(ctx, id);
    if (kampanye.status === "scheduled") {
      if (startOf(ctx, kampanye) <= ctx.now()) await wake(ctx, id);
      continue;
    }
    const sender = await getSender(ctx, kampanye.akun_id);
    if (kampanye.jenis !== "promosi") {
      await skipOutdated(ctx, kampanye);
      await queueMessages(ctx, kampanye, sender);
    }
    if (!(await ctx.db("pesan").where({ kampanye_id: id, status: "queued" }).first("id")))
      await finishIfSent(ctx, kampanye);
    else if (sender.jenis !== "manual" && !quietUntil(ctx, kampanye)) await wake(ctx, id);
  }
}

export async function giveUpStale(ctx: Context): Promise<void> {
  await ctx
    .db("pesan")
    .whereIn("kampanye_id", ctx.db("kampanye").select("id"))
    .where({ status: "sending" })
    .where("waktu", "<", later(ctx, -STALE_MINUTES))
    .update({
      status: "unknown",
      keterangan: "Server berhenti saat mengirim. Tidak diulang, agar tidak terkirim dua kali.",
    });
}

export const upkeepSchedule = defineSchedule("crm.pengingat", "*/15 * * * *", async ({ actor, transact }) => {
  await transact(giveUpStale);
  for (const cabang of actor.branches) await transact((ctx) => tendCampaigns(inCabang(ctx, cabang)));
});
