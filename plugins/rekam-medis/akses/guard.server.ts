import { lockPasien } from "@nadi/pasien/contract.server";
import {
  audit,
  auditView,
  conflict,
  defineFileGuard,
  Refusal,
  requireUser,
  type Context,
  type Contribution,
} from "@nadi/platform/server";
import { redirect } from "@remix-run/node";
import type { Knex } from "knex";
import { rekamMedisChanged } from "../contract";
import { unlockPath } from "../workspace/paths";

/** A stated reason lasts one shift. */
export const ACCESS_HOURS = 8;

function activeRestrictions(ctx: Context, pasienId: string): Promise<string[]> {
  return ctx.db("pembatasan").where({ pasien_id: pasienId, alasan_cabut: null }).pluck<string[]>("id");
}

export async function isRestricted(ctx: Context, pasienId: string): Promise<boolean> {
  return (await activeRestrictions(ctx, pasienId)).length > 0;
}

/** Those of these patients whose record is restricted. */
export function findRestricted(ctx: Context, pasienIds: string[]): Promise<string[]> {
  return ctx
    .db("pembatasan")
    .whereIn("pasien_id", pasienIds)
    .whereNull("alasan_cabut")
    .pluck<string[]>("pasien_id");
}

/** Whether the record is restricted, and this user has stated no reason lately. */
export async function isLocked(ctx: Context, pasienId: string): Promise<boolean> {
  const restrictions = await activeRestrictions(ctx, pasienId);
  if (restrictions.length === 0) return false;
  const granted = await ctx
    .db("akses_terbatas")
    .whereIn("pembatasan_id", restrictions)
    .where({ user_id: ctx.user?.id ?? null })
    .where("sampai", ">", ctx.now())
    .pluck<string[]>("id");
  return granted.length < restrictions.length;
}

/**
 * Call it before showing anything clinical of a patient: it audits the view, and stops at a restricted
 * record. A screen passes its own address as `returnTo`, and its user is asked for a reason and sent
 * back. Without it, as in an API call, the request is refused.
 */
export async function openChart(ctx: Context, pasienId: string, returnTo?: string): Promise<void> {
  if (await isLocked(ctx, pasienId)) {
    if (returnTo) throw redirect(unlockPath(pasienId, returnTo));
    throw new Refusal(403, "Rekam medis ini dibatasi. Buka dulu dengan menyebutkan alasan.", {
      code: "restricted",
    });
  }
  await auditView(ctx, "pasien", pasienId);
}

/** Makes a plugin's files obey a record's restriction. `files` is a query with the columns `file_id` and `pasien_id`. */
export function defineChartFiles(files: (ctx: Context) => Knex.QueryBuilder): Contribution {
  return defineFileGuard(async (ctx, file_id) => {
    for (const pasienId of await files(ctx).where({ file_id }).pluck<string[]>("pasien_id"))
      await openChart(ctx, pasienId);
  });
}

export async function unlockChart(ctx: Context, pasienId: string, alasan: string): Promise<void> {
  const user_id = requireUser(ctx).id;
  const sampai = new Date(ctx.now().getTime() + ACCESS_HOURS * 3_600_000);
  const restrictions = await activeRestrictions(ctx, pasienId);
  if (restrictions.length === 0) return;
  await ctx
    .db("akses_terbatas")
    .insert(restrictions.map((pembatasan_id) => ({ pembatasan_id, user_id, sampai })))
    .onConflict(["klinik_id", "pembatasan_id", "user_id"])
    .merge(["sampai"]);
  await audit(ctx, { action: "view.restricted", entity: "pasien", id: pasienId, detail: { alasan } });
}

export async function restrictChart(ctx: Context, pasienId: string, alasan: string): Promise<void> {
  await lockPasien(ctx, pasienId);
  if (await isRestricted(ctx, pasienId)) throw conflict("Rekam medis ini sudah dibatasi.");
  await ctx.db("pembatasan").insert({ pasien_id: pasienId, alasan });
  await unlockChart(ctx, pasienId, `Membatasi: ${alasan}`);
  ctx.publish(rekamMedisChanged);
}

export async function liftRestriction(ctx: Context, pasienId: string, alasan: string): Promise<void> {
  await ctx
    .db("pembatasan")
    .where({ pasien_id: pasienId, alasan_cabut: null })
    .update({ alasan_cabut: alasan });
  ctx.publish(rekamMedisChanged);
}

export const RESTRICTED_TEXT = "(dibatasi)";

/** For lists of many patients: an SQL expression's text, or a mask where the patient's record is restricted. */
export function unlessRestricted(ctx: Context, expression: string, pasienId = "k.pasien_id"): Knex.Raw {
  return ctx.db.raw(
    `case when ${pasienId} in (select pasien_id from pembatasan where alasan_cabut is null) then '${RESTRICTED_TEXT}' else ${expression} end`,
  );
}
