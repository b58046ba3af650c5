import { randomBytes } from "node:crypto";
import type { RequestHandler, Response } from "express";
import { metrics } from "./metrics.server";
import { runtime } from "./runtime.server";

/** What the log says of a request. Its route and clinic are filled in once they are known. */
export interface RequestSite {
  id: string;
  route: string;
  klinikId?: string;
}

/** Machines ask for these every few seconds. */
const UNLOGGED = ["/healthz", "/metrics"];
/** As nginx logs a request whose sender left before the answer. */
const ABANDONED = 499;

export function siteOf(res: Response): RequestSite {
  res.locals.site ??= { id: randomBytes(5).toString("hex").toUpperCase(), route: "none" };
  return res.locals.site as RequestSite;
}

/** Times and logs a request by its route's pattern: the address itself may name a patient or hold a token. */
export const observeRequest: RequestHandler = ({ method, path }, res, next) => {
  if (UNLOGGED.includes(path)) return next();
  const [site, start] = [siteOf(res), performance.now()];
  res.setHeader("X-Request-Id", site.id);
  res.once("close", () => {
    const [ms, status] = [performance.now() - start, res.headersSent ? res.statusCode : ABANDONED];
    metrics().requests.observe({ method, route: site.route, status }, ms / 1000);
    runtime().log.info({ ...site, method, status, ms: Math.round(ms) }, "request");
  });
  next();
};
