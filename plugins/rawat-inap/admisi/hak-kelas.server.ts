import { defineRegistry, type Context, type Contribution } from "@nadi/platform/server";
import type { HAK_KELAS } from "../rawat/schema";

export type HakKelas = keyof typeof HAK_KELAS;

type Find = (ctx: Context, of: { pasienId: string; penjaminId: string }) => Promise<HakKelas | undefined>;

const sources = defineRegistry<{ find: Find }>("rawat-inap.hakKelas");

/** Tells the admission desk the class that a guarantor entitles a patient to. The desk may change it. */
export function defineHakKelasSource(find: Find): Contribution {
  return sources.add({ find });
}

export const findHakKelas: Find = async (ctx, of) => {
  for (const { find } of sources.enabled(ctx)) {
    const kelas = await find(ctx, of);
    if (kelas) return kelas;
  }
  return undefined;
};
