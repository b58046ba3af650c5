import { id } from "@nadi/platform/schema";
import { conflict, form, orNotFound, requireUser, type Context } from "@nadi/platform/server";
import type { Knex } from "knex";
import * as v from "valibot";
import { labKritisChanged } from "../contract";
import { lockItems } from "../order/query.server";
import { WHO_COLUMNS } from "../order/rows.server";
import { CallForm, KRITIS_MINUTES, type Kritis } from "./schema";

const CALLS = `coalesce((
  select json_agg(json_build_object('waktu', created_at, 'pelapor_nama', pelapor_nama,
           'penerima_nama', penerima_nama, 'tersambung', tersambung, 'catatan', catatan) order by id)
    from lab_panggilan where kritis_id = c.id), '[]') as panggilan`;

/** Alerts as `c`, with their order as `o` and their visit as `k`. */
export function kritisQuery(ctx: Context): Knex.QueryBuilder<object, Kritis[]> {
  return ctx
    .db<object>("lab_kritis as c")
    .leftJoin("lab_item as i", "i.id", "c.item_id")
    .leftJoin("lab_order as o", "o.id", "c.order_id")
    .leftJoin("kunjungan_ringkas as k", "k.id", "o.kunjungan_id")
    .select<Kritis[]>([
      ...["c.*", "o.kunjungan_id", "o.pengirim_nama", "o.lokasi", "o.cito", ...WHO_COLUMNS],
      ctx.db.raw("c.jenis = 'kritis' and i.status = 'resulted' as sementara"),
      ctx.db.raw(CALLS),
    ]) as Knex.QueryBuilder<object, Kritis[]>;
}

/** Those that nobody has been told of, oldest first. */
export function openKritis(ctx: Context): Knex.QueryBuilder<object, Kritis[]> {
  return kritisQuery(ctx).where({ "c.diterima_at": null, "c.gugur_at": null }).orderBy("c.id");
}

export type Alert = Pick<Kritis, "id" | "jenis" | "pasien_id" | "nama" | "no_rm" | "pengirim_nama">;

/**
 * The user's own, in every branch. A critical value with no requester among the users, or one left
 * unanswered, goes to every doctor of its branch. It names no result: that needs the record to be opened.
 */
export async function listAlerts(ctx: Context): Promise<Alert[]> {
  const overdue = new Date(ctx.now().getTime() - KRITIS_MINUTES * 60_000);
  const alerts = await openKritis(ctx).whereRaw(
    `(o.pengirim_id = ? or c.cabang_id = ? and c.jenis = 'kritis' and (o.pengirim_id is null or c.created_at <= ?))`,
    [requireUser(ctx).id, ctx.cabang.id, overdue],
  );
  return alerts.map(({ id, jenis, pasien_id, nama, no_rm, pengirim_nama }) => ({
    id,
    jenis,
    pasien_id,
    nama,
    no_rm,
    pengirim_nama,
  }));
}

async function lockKritis(ctx: Context, kritisId: string): Promise<Kritis> {
  const { item_id } = await orNotFound(
    ctx.db("lab_kritis").where({ id: kritisId }).select<{ item_id: string }[]>("item_id"),
  );
  await lockItems(ctx, [item_id]);
  const kritis = await orNotFound(kritisQuery(ctx).where("c.id", kritisId));
  if (kritis.gugur_at) throw conflict("Nilai ini baru saja berubah. Periksa hasilnya lagi.");
  return kritis;
}

async function markTold(ctx: Context, kritis: Kritis, nama: string): Promise<void> {
  if (kritis.diterima_at) return;
  await ctx.db("lab_kritis").where({ id: kritis.id }).update({ diterima_at: ctx.now(), diterima_nama: nama });
}

/** Every try is kept. Only one that ends in a read-back closes the alert. */
export async function logCall(ctx: Context, input: v.InferOutput<typeof CallForm>): Promise<void> {
  const { penerima_nama, catatan } = input;
  const kritis = await lockKritis(ctx, input.id);
  const tersambung = input.hasil === "tersambung";
  const pelapor_nama = requireUser(ctx).nama;
  await ctx
    .db("lab_panggilan")
    .insert({ kritis_id: kritis.id, pelapor_nama, penerima_nama, tersambung, catatan });
  if (tersambung) await markTold(ctx, kritis, penerima_nama);
  ctx.publish(labKritisChanged);
}

/** A colleague may do it too, for a doctor who has gone home. */
export async function acknowledge(ctx: Context, kritisId: string): Promise<void> {
  await markTold(ctx, await lockKritis(ctx, kritisId), requireUser(ctx).nama);
  ctx.publish(labKritisChanged);
}

export const callForm = form(
  CallForm,
  (ctx, input) => logCall(ctx, input).then(() => ({ message: "Laporan dicatat." })),
  {
    permission: "lis.result",
  },
);

export const acknowledgeForm = form(
  v.object({ id: id() }),
  (ctx, input) => acknowledge(ctx, input.id).then(() => ({ message: "Tercatat sudah Anda terima." })),
  { permission: "lis.kritis" },
);
