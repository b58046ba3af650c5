import type { TestKlinik } from "@nadi/platform/testing";
import { publishBeranda } from "./beranda/beranda.server";
import { situsPath } from "./paths";
import type { Situs } from "./situs/schema";
import { getSitus, updateSitus } from "./situs/situs.server";

/** Publishes the clinic's site, and gives its path. */
export function aSitus(klinik: TestKlinik, changes: Partial<Situs> = {}): Promise<string> {
  return klinik.as("admin", async (ctx) => {
    const { version, beranda } = await getSitus(ctx);
    await publishBeranda(ctx, { version, bagian: beranda });
    await updateSitus(ctx, (await getSitus(ctx)).version, { terbit: true, ...changes });
    return situsPath(klinik.slug);
  });
}
