import { Resolver } from "node:dns/promises";
import { isIP } from "node:net";
import type { RequestHandler, Response } from "express";
import type { Knex } from "knex";
import { unavailable } from "../errors/refusal";
import type { Contribution } from "../plugin/catalogue.server";
import { defineRegistry } from "../plugin/registry.server";
import { processWide } from "./process-wide.server";
import { runtime } from "./runtime.server";

/** The path under which a host's pages live, if it is a clinic's. `db` is bound to no clinic. */
type FindBasePath = (db: Knex, host: string) => Promise<string | null>;

const REMEMBER_MS = 30_000;
const MAX_REMEMBERED = 5000;

const finders = defineRegistry<FindBasePath>("ownDomains");
const remembered = processWide(
  "ownDomains",
  () => new Map<string, { basePath: string | null; until: number }>(),
);

/** Serves a clinic's own domain from the public screens under one path, and nothing else on it. */
export function defineOwnDomain(find: FindBasePath): Contribution {
  return finders.add(find);
}

/** Call it after a domain has changed hands. Other processes follow within half a minute. */
export function forgetOwnDomains(): void {
  remembered.clear();
}

export function isOwnDomain(res: Response): boolean {
  return res.locals.isOwnDomain === true;
}

/** Where staff reach the server, which is known without a query. */
function isStaffHost(host: string): boolean {
  const { APP_URL } = runtime().env;
  return !host.includes(".") || isIP(host) !== 0 || (!!APP_URL && new URL(APP_URL).hostname === host);
}

async function basePathOf(host: string): Promise<string | null> {
  const known = remembered.get(host);
  if (known && known.until > Date.now()) return known.basePath;
  let basePath: string | null = null;
  for (const { item: find } of finders.all()) basePath ??= await find(runtime().db, host);
  if (remembered.size >= MAX_REMEMBERED) remembered.clear();
  remembered.set(host, { basePath, until: Date.now() + REMEMBER_MS });
  return basePath;
}

export const routeOwnDomains: RequestHandler = (req, res, next) => {
  // An HTTP/1.0 request may name no host.
  const host = (req.hostname ?? "").toLowerCase().replace(/\.$/, "");
  if (isStaffHost(host)) return next();
  basePathOf(host).then((basePath) => {
    if (basePath) {
      res.locals.isOwnDomain = true;
      req.url = req.originalUrl = basePath + req.url;
    }
    next();
  }, next);
};

/** The TXT records of a name, with which its owner proves that it is theirs. */
export async function readTxtRecords(name: string): Promise<string[]> {
  const resolver = new Resolver({ timeout: 3000, tries: 2 });
  const { DNS_SERVER } = runtime().env;
  if (DNS_SERVER) resolver.setServers([DNS_SERVER]);
  try {
    return (await resolver.resolveTxt(name)).map((chunks) => chunks.join(""));
  } catch (error) {
    if (["ENOTFOUND", "ENODATA"].includes((error as NodeJS.ErrnoException).code ?? "")) return [];
    throw unavailable("server DNS tidak menjawab. Coba lagi beberapa menit lagi.");
  }
}
