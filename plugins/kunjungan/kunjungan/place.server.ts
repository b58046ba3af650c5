import { defineRegistry, type Context } from "@nadi/platform/server";

/** Where each of those visits' patients lies, in words such as `Melati 2A`, by visit. Others are left out. */
type PlaceSource = (ctx: Context, kunjunganIds: string[]) => Promise<Map<string, string>>;

const sources = defineRegistry<PlaceSource>("kunjungan.places");

/** For a plugin that has beds. List it in `definePlugin`. */
export const definePlaceSource = (source: PlaceSource): ReturnType<typeof sources.add> => sources.add(source);

export async function placesOf(ctx: Context, kunjunganIds: string[]): Promise<Map<string, string>> {
  const places: [string, string][] = [];
  if (kunjunganIds.length > 0)
    for (const source of sources.enabled(ctx)) places.push(...(await source(ctx, kunjunganIds)));
  return new Map(places);
}
