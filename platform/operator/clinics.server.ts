import type { Knex } from "knex";
import { audit } from "../audit/audit.server";
import { orNotFound } from "../db/connect.server";
import { conflict } from "../errors/refusal";
import { resumeWaitingJobs } from "../jobs/queue.server";
import type { ListPage, ListQuery } from "../lists/list-query";
import { paginate } from "../lists/paginate.server";
import { sendMail } from "../mail/mail.server";
import { withRequired } from "../plugin/requires.server";
import { closeSockets, rooms } from "../realtime/publish.server";
import { shellChanged } from "../realtime/topics";
import { LOGIN_PATH } from "../screens/paths";
import { OPERATOR_KLINIK_ID, type Klinik } from "../tenancy/actor.server";
import type { Context } from "../tenancy/context.server";
import { setUpPlugin } from "../tenancy/set-up.server";
import { actInKlinik } from "./as-operator.server";
import { toPluginLimit } from "./plugin-limit.server";
import { clinicsChanged } from "./paths";
import { KLINIK_STATUS } from "./schema";

type Status = Klinik["status"];

export interface KlinikRow {
  id: string;
  slug: string;
  nama: string;
  status: Status;
  created_at: Date;
  allowed_plugins: string[] | null;
  kontak_nama: string | null;
  kontak_email: string | null;
  kontak_telepon: string | null;
  alasan: string | null;
}

export type KlinikWithUsage = KlinikRow & { branches: number; users: number; active_at: Date | null };

const CONTACT = ["kontak_nama", "kontak_email", "kontak_telepon"];
const COLUMNS = ["id", "slug", "nama", "status", "created_at", "allowed_plugins", "alasan", ...CONTACT];

export function klinikQuery(ctx: Context): Knex.QueryBuilder<object, KlinikRow[]> {
  return ctx.db<object>("klinik").whereNot("id", OPERATOR_KLINIK_ID).select<KlinikRow[]>(COLUMNS);
}

export function lockKlinik(ctx: Context, id: string): Promise<KlinikRow> {
  return orNotFound(klinikQuery(ctx).where({ id }).forNoKeyUpdate(), "Klinik tidak ditemukan.");
}

export function listClinics(
  ctx: Context,
  { status, ...list }: Partial<ListQuery> & { status: Status | null },
): Promise<ListPage<KlinikWithUsage>> {
  const query = klinikQuery(ctx)
    .joinRaw("cross join lateral klinik_usage(klinik.id) usage")
    .select("usage.*")
    .where(status ? { status } : {});
  const rules = { search: ["nama", "slug", ...CONTACT], sort: { created_at: "created_at" } };
  return paginate(query, { ...list, descending: true }, rules);
}

export async function countClinics(ctx: Context): Promise<Record<Status, number>> {
  const rows = await klinikQuery(ctx)
    .clearSelect()
    .groupBy("status")
    .select<{ status: Status; count: number }[]>("status", ctx.db.raw("count(*)"));
  const counts = { unconfirmed: 0, pending: 0, active: 0, suspended: 0 };
  for (const { status, count } of rows) counts[status] = count;
  return counts;
}

/** Both the operator's trail and the clinic's own say what was done to it. */
async function changeKlinik(
  ctx: Context,
  id: string,
  action: string,
  change: Partial<KlinikRow>,
): Promise<void> {
  await ctx.db("klinik").where({ id }).update(change);
  const entry = { action, entity: "klinik", id, detail: change };
  await audit(ctx, entry);
  await actInKlinik(ctx, id, (inKlinik) => audit(inKlinik, entry));
  ctx.publish(clinicsChanged);
}

/** The states from which each can be reached. */
const REACHED_FROM: Record<Exclude<Status, "unconfirmed">, Status[]> = {
  pending: ["unconfirmed"],
  active: ["pending", "suspended"],
  suspended: ["unconfirmed", "pending", "active"],
};

export async function moveKlinik(
  ctx: Context,
  id: string,
  status: keyof typeof REACHED_FROM,
  alasan: string | null = null,
): Promise<KlinikRow> {
  const klinik = await lockKlinik(ctx, id);
  if (!REACHED_FROM[status].includes(klinik.status))
    throw conflict(`Status ${klinik.nama} saat ini "${KLINIK_STATUS[klinik.status].label}".`);
  await changeKlinik(ctx, id, "klinik.status", { status, alasan });
  return klinik;
}

/** Approves a clinic or ends its suspension, and tells whether its contact was mailed. */
export async function activateKlinik(ctx: Context, id: string, origin: string): Promise<boolean> {
  const { nama, kontak_email: to } = await moveKlinik(ctx, id, "active");
  const text = `${nama} sudah aktif. Masuk dengan email dan kata sandi Anda:\n\n${origin}${LOGIN_PATH}`;
  return to !== null && sendMail(ctx, { to, subject: "Klinik Anda sudah aktif di Nadi", text });
}

export async function suspendKlinik(ctx: Context, id: string, alasan: string): Promise<void> {
  const { nama, status, kontak_email: to } = await moveKlinik(ctx, id, "suspended", alasan);
  const text = `${nama} ditangguhkan oleh operator, dengan alasan:\n\n${alasan}\n\nData klinik tetap tersimpan.`;
  if (to && status !== "unconfirmed")
    await sendMail(ctx, { to, subject: "Klinik Anda di Nadi ditangguhkan", text });
  ctx.afterCommit(() => closeSockets(rooms.klinik(id)));
}

/** The clinic's own switches are kept, so a plugin comes back as it was when its limit is lifted. */
export async function limitPlugins(ctx: Context, id: string, ticked: string[]): Promise<void> {
  const { allowed_plugins: before } = await lockKlinik(ctx, id);
  await changeKlinik(ctx, id, "klinik.limit", { allowed_plugins: toPluginLimit(ticked) });
  await actInKlinik(ctx, id, async (inKlinik) => {
    for (const plugin of withRequired(ticked)) {
      if (!before || before.includes(plugin) || !inKlinik.hasPlugin(plugin)) continue;
      // A branch may have been added meanwhile.
      await setUpPlugin(inKlinik, plugin);
      await resumeWaitingJobs(inKlinik, plugin);
    }
    inKlinik.publish(shellChanged);
  });
}
