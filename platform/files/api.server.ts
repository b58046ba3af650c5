import { Readable } from "node:stream";
import * as v from "valibot";
import { defineApi, defineOutsideApi } from "../api/define-api.server";
import { audit } from "../audit/audit.server";
import { forbidden, notFound } from "../errors/refusal";
import { defineSchedule } from "../jobs/job.server";
import { isResultOfOwnJob } from "../jobs/progress.server";
import { isOwnSignature } from "../people/profile/signature.server";
import { isId, text } from "../schema";
import type { Context } from "../tenancy/context.server";
import { deleteExpiredFiles, fileUrl, getFile, keyOf, type StoredFile } from "./files.server";
import { passFileGuards } from "./guards.server";
import { filesSelfTest } from "./self-test.server";
import { fileStore } from "./store.server";

/** Anything else is only ever downloaded, so that no stored file can run as a page of ours. */
const SHOWN_INLINE = ["image/png", "image/jpeg", "image/webp", "application/pdf"];

/** An API key gets what its own jobs made, and not its maker's exports. */
async function isOwner(ctx: Context, { id, created_by }: StoredFile): Promise<boolean> {
  if (created_by !== ctx.user?.id) return false;
  return ctx.login?.kind !== "api_key" || isResultOfOwnJob(ctx, id);
}

async function getReadableFile(ctx: Context, id: string): Promise<StoredFile> {
  const file = await getFile(ctx, id);
  const { permissions } = file;
  if (permissions === null) return file;
  const isReader = permissions.length > 0 ? ctx.can(permissions) : await isOwner(ctx, file);
  if (!isReader && !(await isOwnSignature(ctx, id))) throw forbidden();
  if (permissions.length > 0) await passFileGuards(ctx, id);
  return file;
}

export const filesApi = [
  defineOutsideApi({
    method: "GET",
    path: "files/:id",
    summary: "Unduh berkas",
    access: "login",
    async handle({ transact }, _input, { id }) {
      const file = await transact(async (ctx) => {
        const found = await getReadableFile(ctx, id("id"));
        if (found.permissions)
          await audit(ctx, {
            action: "download",
            entity: "file",
            id: found.id,
            detail: { nama: found.nama },
          });
        return found;
      });
      const disposition = SHOWN_INLINE.includes(file.content_type) ? "inline" : "attachment";
      const name = encodeURIComponent(file.nama).replace(
        /['()*]/g,
        (mark) => `%${mark.charCodeAt(0).toString(16)}`,
      );
      return new Response(Readable.toWeb(await fileStore().get(keyOf(file))) as ReadableStream, {
        headers: {
          "content-type": file.content_type,
          "content-length": String(file.size),
          "content-disposition": `${disposition}; filename*=UTF-8''${name}`,
        },
      });
    },
  }),
  defineApi({
    method: "GET",
    path: "asset/details",
    summary: "Alamat sebuah berkas",
    access: "login",
    input: v.object({ path: text() }),
    async handle(ctx, { path }, { origin }) {
      const id = path.replace(fileUrl(""), "");
      if (!isId(id)) throw notFound("Berkas tidak ditemukan.");
      const { nama, content_type, size } = await getReadableFile(ctx, id);
      return { url: origin + fileUrl(id), nama, content_type, size };
    },
  }),
  filesSelfTest,
  defineSchedule("platform.deleteExpiredFiles", "15 * * * *", deleteExpiredFiles),
];
