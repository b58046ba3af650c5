import { savePemasaran } from "@nadi/pasien/contract.server";
import type { Context } from "@nadi/platform/server";
import { kontakQuery } from "../kontak/segmen.server";
import { kampanyeChanged } from "../topics";

/**
 * Withdraws the consent of everyone at that number or email, since a family often shares one. What is
 * queued for them is skipped when its turn comes.
 */
export async function optOut(ctx: Context, tujuan: string, how: string): Promise<void> {
  const ids = await kontakQuery(ctx)
    .where(tujuan.includes("@") ? { email: tujuan } : { whatsapp: tujuan })
    .whereRaw("setuju is not false")
    .orderBy("id")
    .pluck<string[]>("id");
  for (const id of ids)
    await savePemasaran(ctx, id, {
      setuju: false,
      hubungan: "sendiri",
      penanda_nama: `Penerima pesan, ${how}`,
    });
  ctx.publish(kampanyeChanged);
}
