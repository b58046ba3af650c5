import { createUser } from "../auth/users.server";
import { requireUser, type Context } from "../tenancy/context.server";
import { demoLogin } from "./clinics";

/** A demo account for a plugin's own role, with the password of the account that makes it. */
export async function createDemoUser(ctx: Context, role: string, nama: string): Promise<string> {
  const [passwordHash = null] = await ctx
    .db("users")
    .where({ id: requireUser(ctx).id })
    .pluck<string[]>("password_hash");
  return createUser(ctx, { nama, login: demoLogin(role, ctx.klinik.slug), passwordHash, roles: [role] });
}
