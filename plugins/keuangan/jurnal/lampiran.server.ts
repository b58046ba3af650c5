import type { Upload } from "@nadi/platform/schema";
import { saveUpload, type Context, type Gate } from "@nadi/platform/server";
import { MAX_LAMPIRAN_MB } from "./schema";

export const UPLOAD_LIMIT = { maxBodyBytes: (MAX_LAMPIRAN_MB + 1) * 1024 * 1024 };

/** Saves a journal, or finds one, and attaches the upload to it if there is one. */
export function saveWithLampiran<Saved extends { id: string }>(
  gate: Gate,
  upload: Upload | null,
  save: (ctx: Context) => Promise<Saved>,
): Promise<Saved> {
  if (!upload) return gate.save(save);
  return saveUpload(gate, upload, {
    field: "lampiran",
    readers: { permission: ["keuangan.read", "keuangan.biaya"] },
    async save(ctx, file_id) {
      const saved = await save(ctx);
      await ctx.db("jurnal_lampiran").insert({ jurnal_id: saved.id, file_id });
      return saved;
    },
  });
}
