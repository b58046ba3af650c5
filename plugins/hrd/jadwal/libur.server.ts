import type { PlainDate } from "@nadi/platform/format";
import { explainConstraint, notFound, type Context } from "@nadi/platform/server";
import type { Days } from "../calendar";
import { rosterChanged } from "../contract";

export interface Libur {
  id: string;
  tanggal: PlainDate;
  nama: string;
}

export const liburConstraint = explainConstraint(
  "hari_libur_tanggal",
  "Tanggal ini sudah tercatat libur.",
  "tanggal",
);

export async function listLibur(ctx: Context, { from, to }: Days): Promise<Libur[]> {
  return ctx
    .db("hari_libur")
    .whereBetween("tanggal", [from, to])
    .orderBy("tanggal")
    .select<Libur[]>("id", "tanggal", "nama");
}

export async function addLibur(ctx: Context, libur: Omit<Libur, "id">): Promise<void> {
  await ctx.db("hari_libur").insert(libur);
  ctx.publish(rosterChanged);
}

export async function removeLibur(ctx: Context, id: string): Promise<void> {
  if ((await ctx.db("hari_libur").where({ id }).delete()) === 0) throw notFound();
  ctx.publish(rosterChanged);
}
