import { createHash } from "node:crypto";
import { logoFileId, sqlOne, type Context } from "@nadi/platform/server";
import type { Situs } from "../situs/schema";

export interface Sheet {
  body: string;
  type: string;
}

type Kept = Sheet & { etag: string; stamp: string };

const MAX_SHEETS = 300;
/** What other plugins own, such as the doctors' schedule, is at most this old. */
const FRESH_MS = 60_000;

const sheets = new Map<string, Kept>();

/** Changes with whatever is published. It comes from the database, so every process sees a change at once. */
async function stampOf(ctx: Context, situs: Situs): Promise<string> {
  const { pages } = await sqlOne<{ pages: string | null }>(
    ctx.db,
    "select md5(string_agg(id::text || version, '' order by id)) as pages from situs_halaman where terbit_pada <= ?",
    [ctx.now()],
  );
  return [
    situs.version,
    pages,
    logoFileId(ctx),
    ctx.klinik.plugins,
    Math.floor(+ctx.now() / FRESH_MS),
  ].join();
}

/** Renders a page once for all visitors. */
export async function cached(
  ctx: Context,
  situs: Situs,
  address: string,
  render: () => Promise<Sheet | undefined>,
): Promise<Kept | undefined> {
  const [key, stamp] = [`${ctx.klinik.id} ${address}`, await stampOf(ctx, situs)];
  const known = sheets.get(key);
  if (known?.stamp === stamp) return known;
  sheets.delete(key);
  const sheet = await render();
  if (!sheet) return undefined;
  const kept = {
    ...sheet,
    stamp,
    etag: `W/"${createHash("sha256").update(sheet.body).digest("base64url")}"`,
  };
  sheets.set(key, kept);
  const [oldest = ""] = sheets.keys();
  if (sheets.size > MAX_SHEETS) sheets.delete(oldest);
  return kept;
}
