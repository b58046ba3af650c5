import { conflict, form, requireUser, type Context } from "@nadi/platform/server";
import type * as v from "valibot";
import { labChanged } from "../contract";
import { getOrder } from "../order/query.server";
import { HandOverForm } from "./schema";

/** Notes who took the letter. A later release asks for a new hand-over. */
async function handOver(ctx: Context, { id, kepada }: v.InferOutput<typeof HandOverForm>): Promise<void> {
  const order = await getOrder(ctx, id);
  if (!order.dirilis_at) throw conflict("Belum ada hasil yang dirilis.");
  await ctx
    .db("lab_order")
    .where({ id })
    .update({ diserahkan_at: ctx.now(), diserahkan_kepada: kepada, diserahkan_oleh: requireUser(ctx).nama });
  ctx.publish(labChanged);
}

export const handOverForm = form(
  HandOverForm,
  (ctx, input) => handOver(ctx, input).then(() => ({ message: "Penyerahan dicatat." })),
  { permission: "lis.serah" },
);
