/** Signed links let a stranger open one address of one clinic, until they expire or are revoked. */
import { timingSafeEqual } from "node:crypto";
import { parse as uuidToBytes, stringify as bytesToUuid } from "uuid";
import { sqlOne } from "../db/connect.server";
import { keyedHash } from "../secrets/crypto.server";
import { loadActor, type Actor } from "../tenancy/actor.server";
import type { Context } from "../tenancy/context.server";
import { transact } from "../tenancy/transact.server";

/** Two ids and a 120-bit signature: short enough for a QR code on a receipt. */
const TOKEN = /^([\w-]{43})([\w-]{20})$/;

const signatureOf = (ids: string): string => keyedHash("link", ids).slice(0, 20);

/** The link's path and query. It is the same each time, so a reprint carries the same code. */
export function linkAddress(ctx: Context, { id, path }: { id: string; path: string }): string {
  const ids = Buffer.concat([uuidToBytes(ctx.klinik.id), uuidToBytes(id)]).toString("base64url");
  return `${path}?token=${ids}${signatureOf(ids)}`;
}

/** Signs the path of a screen whose access is `link`. The caller has checked the permission for what it shows. */
export async function createLink(
  ctx: Context,
  path: string,
  { hours }: { hours: number | null },
): Promise<{ id: string; address: string; expiresAt: Date | null }> {
  const expiresAt = hours === null ? null : new Date(ctx.now().getTime() + hours * 3_600_000);
  const { id } = await sqlOne<{ id: string }>(
    ctx.db,
    "insert into share_link (cabang_id, path, expires_at) values (?, ?, ?) returning id",
    [ctx.cabang.id, path, expiresAt],
  );
  return { id, address: linkAddress(ctx, { id, path }), expiresAt };
}

/** Revokes every link that was made for the path. */
export async function revokeLinks(ctx: Context, path: string): Promise<void> {
  await ctx.db("share_link").where({ path, revoked_at: null }).update({ revoked_at: ctx.now() });
}

/** The stranger who holds this token, if it was signed for this path. */
export async function actorOfLink(token: string | null, path: string): Promise<Actor | null> {
  const [, ids, signature] = TOKEN.exec(token ?? "") ?? [];
  if (!ids || !signature || !timingSafeEqual(Buffer.from(signature), Buffer.from(signatureOf(ids))))
    return null;
  const bytes = Buffer.from(ids, "base64url");
  const [klinikId, id] = [bytesToUuid(bytes), bytesToUuid(bytes, 16)];
  const actor = await loadActor({ klinikId });
  const link = await transact(actor, (ctx) =>
    ctx
      .db("share_link")
      .where({ id, path })
      .first<{ cabang_id: string; is_over: boolean } | undefined>(
        "cabang_id",
        ctx.db.raw("revoked_at is not null or coalesce(expires_at < now(), false) as is_over"),
      ),
  );
  if (!link) return null;
  const cabang = actor.branches.find((branch) => branch.id === link.cabang_id) ?? actor.cabang;
  return { ...actor, cabang, link: { id, isOver: link.is_over } };
}

/** Whether some link to the path has been neither revoked nor outlived. */
export async function isShared(ctx: Context, path: string): Promise<boolean> {
  const live = ctx
    .db("share_link")
    .where({ path, revoked_at: null })
    .whereRaw("coalesce(expires_at >= now(), true)");
  return (await live.first("id")) !== undefined;
}
