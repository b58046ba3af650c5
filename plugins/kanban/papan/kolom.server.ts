import { conflict, notFound, type Context } from "@nadi/platform/server";
import type * as v from "valibot";
import { changePapan } from "./access.server";
import { listKolom } from "./query.server";
import type { Kolom, KolomForm } from "./schema";

export async function getKolom(ctx: Context, papanId: string, id: string): Promise<Omit<Kolom, "kartu">> {
  const kolom = (await listKolom(ctx, papanId)).find((each) => each.id === id);
  if (!kolom) throw notFound("Kolom ini sudah tidak ada.");
  return kolom;
}

/** Without an `id` it adds one at the right. */
export async function saveKolom(
  ctx: Context,
  papanId: string,
  { id, ...kolom }: v.InferOutput<typeof KolomForm>,
): Promise<void> {
  await changePapan(ctx, papanId);
  if (id)
    await ctx
      .db("papan_kolom")
      .where({ id: (await getKolom(ctx, papanId, id)).id })
      .update(kolom);
  else {
    const urutan = ctx.db.raw("(select coalesce(max(urutan), 0) + 1 from papan_kolom where papan_id = ?)", [
      papanId,
    ]);
    await ctx.db("papan_kolom").insert({ ...kolom, urutan, papan_id: papanId });
  }
}

export async function shiftKolom(ctx: Context, papanId: string, id: string, step: number): Promise<void> {
  await changePapan(ctx, papanId);
  await getKolom(ctx, papanId, id);
  const ids = (await listKolom(ctx, papanId)).map((kolom) => kolom.id);
  const ordered = ids.filter((other) => other !== id).toSpliced(Math.max(0, ids.indexOf(id) + step), 0, id);
  for (const [urutan, each] of ordered.entries())
    await ctx.db("papan_kolom").where({ id: each }).whereNot({ urutan }).update({ urutan });
}

export async function removeKolom(ctx: Context, papanId: string, id: string): Promise<void> {
  await changePapan(ctx, papanId);
  await getKolom(ctx, papanId, id);
  const cards = await ctx.db("papan_kartu").where({ kolom_id: id }).pluck<string[]>("id");
  if (cards.length > 0)
    throw conflict(`Kolom ini masih berisi ${cards.length} kartu. Pindahkan atau arsipkan dulu.`);
  if ((await listKolom(ctx, papanId)).length === 1)
    throw conflict("Papan harus punya paling sedikit satu kolom.");
  await ctx.db("papan_kolom").where({ id }).delete();
}
