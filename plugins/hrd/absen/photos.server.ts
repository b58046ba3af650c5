import { defineFileGuard, defineSchedule, discardFile, notFound, type Context } from "@nadi/platform/server";
import { photoDays } from "../settings.server";
import { forgetLeavers } from "../wajah/wajah.server";

const DAY_MS = 86_400_000;

/** A photo stays for as long as its entry waits for a supervisor. */
export async function discardOldPhotos(ctx: Context): Promise<void> {
  const ids = await ctx
    .db("absensi_bukti as b")
    .join("file as f", "f.id", "b.foto_id")
    .join("absensi as a", "a.id", "b.absensi_id")
    .whereNull("f.expires_at")
    .whereNot("a.status", "ditinjau")
    .where("b.created_at", "<", new Date(ctx.now().getTime() - photoDays.get(ctx) * DAY_MS))
    .pluck<string[]>("f.id");
  for (const id of ids) await discardFile(ctx, id);
}

/** A photo's address gives no more access than its entry's, which is for the supervisors of its branch. */
export const photoGuard = defineFileGuard(async (ctx, fileId) => {
  const [cabangId] = await ctx
    .db("absensi_bukti as b")
    .join("absensi as a", "a.id", "b.absensi_id")
    .where("b.foto_id", fileId)
    .pluck<string[]>("a.cabang_id");
  if (cabangId && !ctx.branches.some(({ id }) => id === cabangId)) throw notFound("Berkas tidak ditemukan.");
});

export const photoSweep = defineSchedule("hrd.discardOldPhotos", "40 19 * * *", async ({ transact }) => {
  await transact(discardOldPhotos);
  await transact(forgetLeavers);
});
