/** An outside lab's own report, kept beside the results that were typed from it. */
import { getKunjungan, lockKunjungan } from "@nadi/kunjungan/contract.server";
import {
  conflict,
  defineFileGuard,
  fileUrl,
  notFound,
  requireUser,
  saveUpload,
  type Context,
  type Gate,
  type Outcome,
} from "@nadi/platform/server";
import type * as v from "valibot";
import { openWork } from "../access.server";
import { labChanged } from "../contract";
import { getOrder } from "../order/query.server";
import type { Lampiran, LampiranForm, WithdrawLampiranForm } from "./schema";

const SENT =
  "lab_item where order_id = l.order_id and rujuk_faskes_id = l.faskes_id and status <> 'cancelled'";
const IS_RELEASED = `(select coalesce(bool_and(rilis_id is not null), false) from ${SENT}) as dirilis`;

/** Without those whose tests are no longer referred. */
export async function listLampiran(ctx: Context, orderIds: string[]): Promise<Lampiran[]> {
  const rows = await ctx
    .db("lab_lampiran as l")
    .join("faskes as f", "f.id", "l.faskes_id")
    .whereIn("l.order_id", orderIds)
    .whereNull("l.alasan_batal")
    .whereRaw(`exists (select from ${SENT})`)
    .orderBy("l.id")
    .select<(Omit<Lampiran, "url"> & { file_id: string })[]>([
      ...["l.id", "l.order_id", "l.faskes_id", "l.file_id", "f.nama as faskes_nama"],
      ctx.db.raw(IS_RELEASED),
    ]);
  return rows.map(({ file_id, ...row }) => ({ ...row, url: fileUrl(file_id) }));
}

export function uploadLampiran(
  gate: Gate,
  { berkas, order_id, faskes_id }: v.InferOutput<typeof LampiranForm>,
): Promise<Outcome> {
  return saveUpload(gate, berkas, {
    field: "berkas",
    readers: { permission: "lis.hasil" },
    async save(ctx, file_id) {
      await lockKunjungan(ctx, (await getOrder(ctx, order_id)).kunjungan_id);
      const sent = ctx
        .db("lab_item")
        .where({ order_id, rujuk_faskes_id: faskes_id })
        .whereNot("status", "cancelled");
      if (!(await sent.first<unknown>("id"))) throw conflict("Tidak ada pemeriksaan yang dirujuk ke sana.");
      await ctx
        .db("lab_lampiran")
        .insert({ order_id, faskes_id, file_id, petugas_nama: requireUser(ctx).nama });
      ctx.publish(labChanged);
      return { message: "Hasil asli dilampirkan." };
    },
  });
}

export async function withdrawLampiran(
  ctx: Context,
  { id, alasan }: v.InferOutput<typeof WithdrawLampiranForm>,
): Promise<void> {
  const changed = await ctx
    .db("lab_lampiran")
    .where({ id, alasan_batal: null })
    .update({ alasan_batal: alasan });
  if (changed === 0) throw conflict("Lampiran ini sudah dicabut.");
  ctx.publish(labChanged);
}

/** A withdrawn one may be another patient's, so nobody opens it. */
export const lampiranGuard = defineFileGuard(async (ctx, file_id) => {
  const [lampiran] = await ctx
    .db("lab_lampiran as l")
    .join("lab_order as o", "o.id", "l.order_id")
    .where({ file_id })
    .select<{ kunjungan_id: string; alasan_batal: string | null; dirilis: boolean }[]>([
      ...["o.kunjungan_id", "l.alasan_batal"],
      ctx.db.raw(IS_RELEASED),
    ]);
  if (!lampiran) return;
  if (lampiran.alasan_batal) throw notFound("Lampiran ini sudah dicabut.");
  if (!lampiran.dirilis) ctx.require("lis.read");
  await openWork(ctx, (await getKunjungan(ctx, lampiran.kunjungan_id)).pasien_id);
});
