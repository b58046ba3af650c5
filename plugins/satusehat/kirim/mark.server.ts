import { addDays, type PlainDate } from "@nadi/platform/format";
import { outboxChanged } from "@nadi/platform/plugin";
import { isId } from "@nadi/platform/schema";
import { defineJob, defineSchedule, deliverySql, inCabang, type Context } from "@nadi/platform/server";
import type { Knex } from "knex";
import { IS_DUE } from "../facts/due";
import { listKoneksi } from "../koneksi/koneksi.server";
import { MASTERS_SUBJECT, outbox } from "./outbox.server";

const SWEPT_DAYS = 3;
const RETRIED_DAYS = 30;

type Narrow = (visits: Knex.QueryBuilder) => Knex.QueryBuilder;

interface Marked {
  id: string;
  cabang_id: string;
  backlog: boolean;
}

/** A context for each branch that has started sending. The outbox reads only a branch's id. */
export async function startedBranches(ctx: Context): Promise<Context[]> {
  const started = (await listKoneksi(ctx)).filter(({ status }) => status !== "siap");
  return started.map(({ cabang_id }) => inCabang(ctx, { ...ctx.cabang, id: cabang_id }));
}

const IS_OPEN_STAY = "(k.status = 'active' and k.tanpa_antrean)";

/**
 * Queues the visits `k` that a query keeps, each in its own branch. Gives how many. Unless it is urgent,
 * those of earlier days are a backlog, so that a past month never holds up today.
 */
export async function markVisits(ctx: Context, narrow: Narrow, { isUrgent = false } = {}): Promise<number> {
  const branches = await startedBranches(ctx);
  if (branches.length === 0) return 0;
  const visits = await narrow(ctx.db("kunjungan as k")).select<Marked[]>(
    "k.id",
    "k.cabang_id",
    ctx.db.raw(`? and k.tanggal < ? and not ${IS_OPEN_STAY} as backlog`, [!isUrgent, ctx.today()]),
  );
  for (const branch of branches) {
    for (const backlog of [false, true]) {
      const ids = visits
        .filter((visit) => visit.cabang_id === branch.cabang.id && visit.backlog === backlog)
        .map(({ id }) => id);
      if (ids.length > 0) await outbox.mark(branch, ids, { backlog });
    }
  }
  return visits.length;
}

const WAS_QUEUED = `exists ${deliverySql(outbox.name, "k")}`;

/** For listeners: once for all of an action's events. A visit that is not due yet costs no job. */
export function markVisitLater(ctx: Context, kunjunganId: string): void {
  ctx.afterListeners(`satusehat:${kunjunganId}`, async () => {
    await markVisits(
      ctx,
      (visits) => visits.where("k.id", kunjunganId).whereRaw(`(${WAS_QUEUED} or ${IS_DUE})`),
      { isUrgent: true },
    );
  });
}

/** Also their children's, who go by the mother's NIK. Older visits stay for the bulk send. */
export async function markPatients(ctx: Context, pasienIds: string[]): Promise<void> {
  await markVisits(ctx, (visits) =>
    visits
      .whereIn(
        "k.pasien_id",
        ctx.db("pasien").whereIn("id", pasienIds).orWhereIn("ibu_id", pasienIds).select("id"),
      )
      .whereRaw(WAS_QUEUED),
  );
}

/** Those that name a member of staff or a list's item, whether they waited on it or were sent with it. */
export async function markUsing(ctx: Context, id: string, orCause = ""): Promise<number> {
  const using = await ctx
    .db("satusehat_kunjungan")
    .whereRaw("? = any(memakai) or kendala @> ?", [id, JSON.stringify([{ jenis: orCause }])])
    .pluck<string[]>("kunjungan_id");
  // One whose delivery is under way may have read the old value, and has no outcome yet.
  const underWay = await ctx
    .db("outbox")
    .where({ name: outbox.name, status: "pending" })
    .whereNotNull("holder")
    .pluck<string[]>("subject");
  return markVisits(ctx, (visits) =>
    visits.whereRaw("k.id = any(?)", [[...using, ...underWay.filter(isId)]]),
  );
}

/** The branch's due visits of those days that do not stand whole at SatuSehat. */
export function markUnsent(ctx: Context, from: PlainDate, to: PlainDate): Promise<number> {
  return markVisits(ctx, (visits) =>
    visits
      .where("k.cabang_id", ctx.cabang.id)
      .whereBetween("k.tanggal", [from, to])
      .whereRaw(IS_DUE)
      .whereRaw(
        `not exists (select from satusehat_kunjungan s join satusehat_koneksi using (tujuan)
                      where s.kunjungan_id = k.id and s.status = 'sent' offset 0)`,
      ),
  );
}

export const bulkSend = defineJob<{ from: PlainDate; to: PlainDate }>({
  name: "satusehat.massal",
  label: "Kirim satu periode ke SatuSehat",
  async run({ transact }, { from, to }) {
    let kunjungan = 0;
    for (let day = from; day <= to; day = addDays(day, 1))
      kunjungan += await transact((ctx) => markUnsent(ctx, day, day));
    // The report shows the queue at once, also when the first delivery is slow.
    await transact((ctx) => ctx.publish(outboxChanged));
    return { kunjungan };
  },
});

/** Catches what raises no event, such as a renamed room, or a person whom the registry has since added. */
export async function sweep(ctx: Context): Promise<void> {
  const branches = await startedBranches(ctx);
  for (const branch of branches) await outbox.mark(branch, MASTERS_SUBJECT);
  await markVisits(ctx, (visits) =>
    visits
      .whereIn(
        "k.cabang_id",
        branches.map(({ cabang }) => cabang.id),
      )
      .whereRaw(`(${IS_OPEN_STAY} or k.tanggal >= ?)`, [addDays(ctx.today(), -RETRIED_DAYS)])
      .whereRaw(WAS_QUEUED)
      .whereRaw(
        `(${IS_OPEN_STAY} or k.tanggal >= ?
          or exists (select from satusehat_kunjungan where kunjungan_id = k.id and kendala <> '[]' offset 0))`,
        [addDays(ctx.today(), -SWEPT_DAYS)],
      ),
  );
}

export const nightlySweep = defineSchedule("satusehat.sapu", "40 18 * * *", ({ transact }) =>
  transact(sweep),
);
