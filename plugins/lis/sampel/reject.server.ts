import { conflict, requireUser, type Context } from "@nadi/platform/server";
import type * as v from "valibot";
import { clearResults } from "../hasil/choose.server";
import { followProgress } from "../order/progress.server";
import { lockItems, withDerived } from "../order/query.server";
import { isSigned } from "../order/types";
import type { RejectForm } from "./schema";
import { addTubes, getSampel, sampelQuery } from "./tube.server";

/**
 * Moves the tests to a new tube with a new barcode, without their results and at no further charge. The old
 * tube stays in use for its other tests: haemolysis may void potassium alone.
 */
export async function rejectSampel(
  ctx: Context,
  { id, ids, alasan, catatan }: v.InferOutput<typeof RejectForm>,
): Promise<void> {
  const locked = await lockItems(ctx, ids);
  const sampel = await getSampel(ctx, id);
  const isOnTube = locked.items.every((item) => item.sampel_id === id && item.status !== "cancelled");
  if (!isOnTube || !["collected", "received"].includes(sampel.status))
    throw conflict("Sampel ini baru saja berubah. Periksa lagi, lalu ulangi.");
  const items = withDerived(locked);
  const signed = items.find((item) => isSigned(item) || item.rilis_id);
  if (signed) throw conflict(`${signed.nama} sudah disetujui dokter. Kembalikan atau tarik hasilnya dahulu.`);

  const { order_id, spesimen_id } = sampel;
  const [waiting] = await sampelQuery(ctx).where({ order_id, spesimen_id, "s.status": "pending" });
  const sampel_id =
    waiting?.id ?? (await addTubes(ctx, order_id, [spesimen_id], { ulang: true })).get(spesimen_id);
  await clearResults(ctx, items, {
    status: "ordered",
    sampel_id,
    rujuk_faskes_id: null,
    rujuk_nama: null,
    rujuk_at: null,
  });
  if (!locked.all.some((item) => item.sampel_id === id && item.status !== "cancelled"))
    await ctx.db("lab_sampel").where({ id }).update({ status: "rejected" });
  await ctx.db("lab_penolakan").insert({
    sampel_id: id,
    pengganti_id: sampel_id,
    alasan,
    catatan,
    tes_nama: items.map(({ nama }) => nama),
    petugas_nama: requireUser(ctx).nama,
  });
  await followProgress(ctx, sampel.kunjungan_id);
}
