import { insertOne, type Context } from "@nadi/platform/server";
import { startEntry } from "../perawatan/entry.server";
import type { NewEntry } from "../perawatan/schema";
import { MASUK, type CairanForm } from "./schema";

export async function recordCairan(
  ctx: Context,
  input: NewEntry<CairanForm, "jenis" | "volume_ml">,
): Promise<string> {
  const { jenis, volume_ml, keterangan } = input;
  const { stamp } = await startEntry(ctx, input);
  return insertOne(ctx.db, "cairan", {
    ...stamp,
    jenis,
    volume_ml,
    keterangan,
    arah: jenis in MASUK ? "masuk" : "keluar",
  });
}
