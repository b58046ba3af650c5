import * as v from "valibot";
import { defineOutsideApi } from "../../api/define-api.server";
import { forbidden } from "../../errors/refusal";
import { fileUrl } from "../../files/files.server";
import { saveUpload } from "../../files/upload.server";
import { file, id, IMAGE_TYPES, optional, text } from "../../schema";
import type { Gate } from "../../server/exchange.server";
import { requireUser, type Context } from "../../tenancy/context.server";
import { assertMayManageUser } from "../authority.server";

const DEFAULT_TYPE = "paraf";

export const SignatureUpload = v.object({
  images: file({ accept: IMAGE_TYPES, maxMegabytes: 0.5 }),
  type: optional(v.pipe(text({ max: 30 }), v.regex(/^[a-z_-]+$/, "Isi dengan huruf kecil, misalnya paraf"))),
  user_id: optional(id()),
});

/** The id of the user's signature image. */
export async function findSignature(ctx: Context, userId: string): Promise<string | undefined> {
  const [fileId] = await ctx
    .db("user_signature")
    .where({ user_id: userId, type: DEFAULT_TYPE })
    .pluck<string[]>("file_id");
  return fileId;
}

/** A user sees their own signature. An API key acts in its maker's name, but is not them. */
export async function isOwnSignature(ctx: Context, fileId: string): Promise<boolean> {
  if (!ctx.user || ctx.login?.kind === "api_key") return false;
  const own = await ctx.db("user_signature").where({ user_id: ctx.user.id, file_id: fileId }).pluck("id");
  return own.length > 0;
}

async function signerOf(ctx: Context, wanted: string | null): Promise<string> {
  const own = requireUser(ctx).id;
  const userId = wanted ?? own;
  if (userId === own && ctx.login?.kind !== "api_key") return own;
  if (!ctx.can("platform.users.write"))
    throw forbidden("Anda hanya dapat mengubah tanda tangan Anda sendiri.");
  await assertMayManageUser(ctx, userId);
  return userId;
}

/** The image that it replaces is kept, since the audit trail names it. */
export async function saveSignature(
  gate: Gate,
  input: v.InferOutput<typeof SignatureUpload>,
): Promise<object> {
  const key = {
    user_id: await gate.transact((ctx) => signerOf(ctx, input.user_id)),
    type: input.type ?? DEFAULT_TYPE,
  };
  return saveUpload(gate, input.images, {
    field: "images",
    readers: { permission: "platform.users.write" },
    async save(ctx, file_id) {
      await ctx
        .db("user_signature")
        .insert({ ...key, file_id })
        .onConflict(["klinik_id", "user_id", "type"])
        .merge(["file_id"]);
      return { ...key, path: file_id, url: fileUrl(file_id) };
    },
  });
}

export const signatureApi = defineOutsideApi({
  method: "POST",
  path: "auth/user/upload-pad",
  summary: "Simpan tanda tangan",
  access: "login",
  input: SignatureUpload,
  handle: async (gate, input) => ({ data: await saveSignature(gate, input) }),
});
