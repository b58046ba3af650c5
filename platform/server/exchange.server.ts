import type { Request, Response } from "express";
import { audit } from "../audit/audit.server";
import { explainRefusal, mayOpen, type Guarded, type Mode } from "../auth/access.server";
import { authenticate } from "../auth/authenticate.server";
import { LOCKED_HEADER, TAB_USER_HEADER } from "../auth/lock/protocol";
import { reportFault, toRefusal } from "../errors/faults.server";
import { notFound, type Refusal } from "../errors/refusal";
import { actorOfLink } from "../links/links.server";
import { PLATFORM_ID } from "../plugin/manifest";
import { isId } from "../schema";
import { loadPublicActor, type Actor } from "../tenancy/actor.server";
import { once, type OnceKey } from "../tenancy/once.server";
import { transact, type Work } from "../tenancy/transact.server";
import { defineLimit } from "./limit.server";
import { siteOf } from "./request-log.server";
import { runtime } from "./runtime.server";

/** What a handler may know of the request. */
export interface RequestArgs {
  params: Record<string, string | undefined>;
  query: URLSearchParams;
  /** Where this server is reached, for links that leave the browser. */
  origin: string;
  /** A path parameter that must be an id. A malformed one is "not found". */
  id: (param: string) => string;
  /** The submitted fields as they came, for `saveSlot`. */
  body?: unknown;
}

/** One request, once it is known what it asks for and who asks. */
export interface Exchange extends RequestArgs {
  requestId: string;
  req: Request;
  res: Response;
  target: Guarded;
  actor: Actor | null;
  onceKey?: OnceKey;
}

/** For a handler that waits on something outside: it opens short transactions before and after. */
export interface Gate {
  exchange: Exchange;
  transact: <Result>(work: Work<Result>) => Promise<Result>;
  /** The transaction that saves, under the request's one-time key. Its result must survive JSON. */
  save: <Result>(work: Work<Result>) => Promise<Result>;
}

/** A program that runs away must not crowd out the desks. People are not throttled. */
export const keyCalls = defineLimit("apiKeyCalls", { tries: 1200, minutes: 1 });

export function queryOf(req: Request): URLSearchParams {
  const start = req.originalUrl.indexOf("?");
  // PostgreSQL refuses a NUL even in a search.
  return new URLSearchParams(start < 0 ? "" : req.originalUrl.slice(start).replaceAll("%00", ""));
}

/** The address of the page that is asked for, also when the request is for its data alone. */
export function pagePath(req: Request): string {
  return req.path.replace(/(_root)?\.data$/, "");
}

function identify(
  req: Request,
  { access, plugin }: Guarded,
  { params, query }: Pick<RequestArgs, "params" | "query">,
): Promise<Actor | null> {
  if (access === "link") return actorOfLink(query.get("token"), pagePath(req));
  const slug = access === "public" && plugin !== PLATFORM_ID ? (params.klinik ?? query.get("klinik")) : null;
  return slug ? loadPublicActor(slug) : authenticate(req.headers);
}

export async function openExchange(
  req: Request,
  res: Response,
  target: Exchange["target"],
  params: RequestArgs["params"],
): Promise<Exchange> {
  const query = queryOf(req);
  const site = siteOf(res);
  site.route = target.path;
  const actor = await identify(req, target, { params, query });
  if (actor?.login?.kind === "api_key") await keyCalls.spend(actor.login.id);
  site.klinikId = actor?.klinik.id;
  const id = (param: string): string => {
    const value = params[param];
    if (!isId(value)) throw notFound();
    return value.toLowerCase();
  };
  const origin = runtime().env.APP_URL?.replace(/\/$/, "") ?? `${req.protocol}://${req.get("host")}`;
  return { requestId: site.id, req, res, target, actor, params, query, origin, id };
}

export function guard({ actor, target, req, res }: Exchange, mode: Mode): void {
  if (mayOpen(actor, target, mode)) return;
  const refusal = explainRefusal(actor, target, mode);
  // An open tab shows its lock screen and keeps what was typed, instead of leaving for the login page.
  if (refusal.status === 401 && req.get(TAB_USER_HEADER)) res.set(LOCKED_HEADER, "1");
  throw refusal;
}

export function gateOf(exchange: Exchange): Gate {
  const run = async <Result>(work: Work<Result>): Promise<Result> => {
    if (!exchange.actor) throw notFound("Klinik tidak ditemukan.");
    return transact(exchange.actor, work, { requestId: exchange.requestId });
  };
  return {
    exchange,
    transact: run,
    save: (work) =>
      run((ctx) => (exchange.onceKey ? once(ctx, exchange.onceKey, async () => work(ctx)) : work(ctx))),
  };
}

/** What to tell the user of a failure. Refused access is audited here, after the rollback. */
export async function explainFailure(exchange: Exchange, error: unknown): Promise<Refusal> {
  const { requestId, target, actor, req } = exchange;
  const site = { id: requestId, where: `${req.method} ${target.path}`, klinikId: actor?.klinik.id };
  const refusal = toRefusal(error, site);
  if (refusal.status === 403 && actor) {
    const entry = {
      action: "refused",
      entity: target.path,
      detail: { method: req.method, params: exchange.params },
    };
    await gateOf(exchange)
      .transact((ctx) => audit(ctx, entry))
      .catch((fault: unknown) => reportFault(fault, site));
  }
  return refusal;
}
