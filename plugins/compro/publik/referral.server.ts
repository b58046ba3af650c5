import type { Gate } from "@nadi/platform/server";
import { KODE_REFERAL } from "../janji/schema";

const COOKIE = "nadi_ref";
const KEEP_MS = 30 * 24 * 60 * 60 * 1000;

const asCode = (text?: string | null): string | undefined =>
  text && KODE_REFERAL.test(text) ? text.toUpperCase() : undefined;

/** The code that this visitor came with, now or earlier. */
export function referralOf({ exchange: { query, req } }: Gate): string | undefined {
  const kept = new RegExp(`(?:^|; )${COOKIE}=([^;]*)`).exec(req.get("cookie") ?? "")?.[1];
  return asCode(query.get("ref")) ?? asCode(kept);
}

/** The code travels in a cookie, so that the pages stay the same for everyone. */
export function keepReferral({ exchange: { query, req, res } }: Gate, base: string): void {
  const code = asCode(query.get("ref"));
  if (!code) return;
  res.set("Cache-Control", "no-store");
  res.cookie(COOKIE, code, {
    path: base || "/",
    maxAge: KEEP_MS,
    httpOnly: true,
    sameSite: "lax",
    secure: req.secure,
  });
}
