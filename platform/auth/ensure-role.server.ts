import { orNotFound } from "../db/connect.server";
import type { Context } from "../tenancy/context.server";

/** The id of a plugin's role, which is made if the clinic lacks it. The manifests give its permissions. */
export async function ensureRole(ctx: Context, kode: string, nama: string): Promise<string> {
  await ctx.db("role").insert({ kode, nama }).onConflict().ignore();
  return (await orNotFound<{ id: string }>(ctx.db("role").where({ kode }).select("id"))).id;
}
