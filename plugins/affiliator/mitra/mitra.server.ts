import { randomInt } from "node:crypto";
import { situsPath } from "@nadi/compro/contract";
import type { IssuedLink } from "@nadi/platform/client";
import { normalizeText } from "@nadi/platform/format";
import {
  conflict,
  ensureRole,
  explainConstraint,
  insertOne,
  inviteUser,
  orNotFound,
  RecordModel,
  setUserActive,
  updateVersioned,
  type Context,
} from "@nadi/platform/server";
import type { Knex } from "knex";
import type * as v from "valibot";
import { affiliatorChanged } from "../topics";
import type { Affiliator, AffiliatorInput, ApproveForm, EditForm } from "./schema";

class AffiliatorModel extends RecordModel {
  static override tableName = "affiliator";

  nama!: string;
}

export const mitraConstraints = [
  explainConstraint("affiliator_email", "Email ini sudah terdaftar sebagai affiliator.", "email"),
  explainConstraint("affiliator_kode", "Kode ini sudah dipakai affiliator lain.", "kode"),
];

export const ensureAffiliatorRole = (ctx: Context): Promise<string> =>
  ensureRole(ctx, "affiliator", "Affiliator");

/** Rows of `AffiliatorRow`. */
export function affiliatorQuery(ctx: Context): Knex.QueryBuilder {
  const rows = ctx.db("affiliator as a").select(
    ctx.db
      .raw(`id, version, nama, email, telepon, keterangan, bank, no_rekening, atas_nama, status, alasan, kode, user_id,
      (select count(*) from rujukan_affiliator where affiliator_id = a.id) as rujukan,
      ((select coalesce(sum(jumlah), 0) from komisi where affiliator_id = a.id)
        - (select coalesce(sum(jumlah), 0) from pencairan_komisi where affiliator_id = a.id and status = 'paid'))::bigint as saldo`),
  );
  return ctx.db.from(rows.as("affiliators"));
}

/** Whatever changes an affiliator's standing or balance holds this lock. */
export function lockAffiliator(ctx: Context, id: string): Promise<Affiliator> {
  return orNotFound<Affiliator>(
    ctx.db("affiliator").where({ id }).forNoKeyUpdate(),
    "Affiliator tidak ditemukan.",
  );
}

export async function findActiveByKode(ctx: Context, kode: string): Promise<string | undefined> {
  const [id] = await ctx
    .db("affiliator")
    .where({ kode: kode.toUpperCase(), status: "active" })
    .pluck<string[]>("id");
  return id;
}

/** The site's address with the code, or null while the clinic has no site. */
export function referralLink(ctx: Context, origin: string, kode: string | null): string | null {
  return kode && ctx.hasPlugin("compro") ? `${origin}${situsPath(ctx.klinik.slug)}?ref=${kode}` : null;
}

export async function addAffiliator(ctx: Context, input: AffiliatorInput): Promise<string> {
  ctx.publish(affiliatorChanged);
  return insertOne(ctx.db, "affiliator", input);
}

/** A stranger is not told that an address has applied before, and cannot overwrite its account number. */
export async function apply(ctx: Context, input: AffiliatorInput): Promise<void> {
  await ctx.db("affiliator").insert(input).onConflict().ignore();
  ctx.publish(affiliatorChanged);
}

export async function editAffiliator(
  ctx: Context,
  { id, version, ...patch }: v.InferOutput<typeof EditForm>,
): Promise<void> {
  await updateVersioned(ctx, AffiliatorModel, { id, version, patch });
  ctx.publish(affiliatorChanged);
}

async function patchAffiliator(ctx: Context, id: string, patch: Partial<Affiliator>): Promise<void> {
  await ctx.db("affiliator").where({ id }).update(patch);
  ctx.publish(affiliatorChanged);
}

async function lockPending(ctx: Context, id: string): Promise<Affiliator> {
  const affiliator = await lockAffiliator(ctx, id);
  if (affiliator.status !== "pending") throw conflict("Pendaftaran ini sudah diputuskan.");
  return affiliator;
}

async function freeKode(ctx: Context, nama: string): Promise<string> {
  const letters = normalizeText(nama)
    .replace(/[^a-z]/g, "")
    .slice(0, 5);
  const kode = `${letters.toUpperCase() || "MITRA"}${randomInt(100, 1000)}`;
  return (await ctx.db("affiliator").where({ kode }).first("id")) ? freeKode(ctx, nama) : kode;
}

/** Gives the code, and with `login` an invitation to the affiliator's own screen. */
export async function approveAffiliator(
  ctx: Context,
  { id, kode, login }: v.InferOutput<typeof ApproveForm>,
  origin: string,
): Promise<IssuedLink | undefined> {
  const { nama } = await lockPending(ctx, id);
  const invited = login
    ? await inviteUser(
        ctx,
        { nama, login, role_ids: [await ensureAffiliatorRole(ctx)], cabang_ids: [] },
        origin,
      )
    : undefined;
  await patchAffiliator(ctx, id, {
    status: "active",
    kode: kode ?? (await freeKode(ctx, nama)),
    user_id: invited?.userId,
  });
  return invited;
}

export async function rejectAffiliator(ctx: Context, id: string, alasan: string): Promise<void> {
  await lockPending(ctx, id);
  await patchAffiliator(ctx, id, { status: "rejected", alasan });
}

/** Stops the code and the login. Earlier referrals still earn, and the balance can still be paid. */
export async function setAffiliatorActive(ctx: Context, id: string, aktif: boolean): Promise<void> {
  const { kode, user_id } = await lockAffiliator(ctx, id);
  if (!kode) throw conflict("Affiliator ini belum disetujui.");
  if (user_id) await setUserActive(ctx, user_id, aktif);
  await patchAffiliator(ctx, id, { status: aktif ? "active" : "inactive" });
}
