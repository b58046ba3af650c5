import { Readable } from "node:stream";
import { pipeline } from "node:stream/promises";
import type { ReadableStream } from "node:stream/web";
import type { Request, Response as ExpressResponse } from "express";
import { sentToken } from "../auth/authenticate.server";
import { invalidFields, notFound, type Refusal } from "../errors/refusal";
import { StartupError } from "../errors/startup-error";
import { catalogue } from "../plugin/catalogue.server";
import { accessFault, findDuplicate } from "../plugin/validate";
import { parseInput } from "../schema";
import { fingerprint, readBody } from "../server/body.server";
import { explainFailure, gateOf, guard, openExchange, type Exchange } from "../server/exchange.server";
import { assertWithinLimits } from "../server/input-limits.server";
import { createMatcher } from "../server/path-matcher";
import { apiCalls, type ApiCall } from "./define-api.server";

type ApiRoute = Exchange["target"] & { call: ApiCall };

export function apiRoutes(): ApiRoute[] {
  return apiCalls.all().map(({ plugin, item: call }) => ({
    plugin,
    call,
    path: `/api/${call.path}`,
    title: call.summary,
    access: call.access,
    forDevices: call.forDevices,
  }));
}

function assertSoundRoutes(routes: ApiRoute[]): void {
  const known = new Set(catalogue().pluginOfPermission.keys());
  for (const { path, access } of routes) {
    const fault = accessFault(access, known);
    if (fault) throw new StartupError(`The call ${path} ${fault}.`);
  }
  const duplicate = findDuplicate(
    routes.map(({ call, path }) => `${call.method} ${path.replace(/:\w+/g, ":")}`),
  );
  if (duplicate) throw new StartupError(`${duplicate} is declared twice.`);
}

async function answer(exchange: Exchange, call: ApiCall): Promise<unknown> {
  const { req, query } = exchange;
  const isRead = call.method === "GET";
  guard(exchange, isRead ? "read" : "write");
  if (isRead) assertWithinLimits(query);
  else {
    const body = await readBody(req, call.maxBodyBytes);
    const key = req.get("idempotency-key");
    exchange.body = body;
    if (key) exchange.onceKey = { key, request: `${query.toString()} ${await fingerprint(req, body)}` };
  }
  const parsed = call.input && parseInput(call.input, isRead ? query : exchange.body);
  if (parsed?.ok === false) throw invalidFields(parsed.errors);
  return call.run(gateOf(exchange), parsed?.value);
}

async function sendResponse(res: ExpressResponse, response: Response): Promise<void> {
  res.status(response.status).setHeaders(response.headers);
  if (!response.body) return void res.end();
  // The only failure left is a client that went away, and there is nobody to tell.
  await pipeline(Readable.fromWeb(response.body as ReadableStream), res).catch(() => res.destroy());
}

export function sendRefusal(res: ExpressResponse, { status, message, errors, code, detail }: Refusal): void {
  res.status(status).json({ message, errors, code, detail });
}

/** A person who follows a link to a file is told in words. Programs send a token, and some of them ask for HTML too. */
function isOpenedInBrowser({ req, target }: Exchange): boolean {
  return target.access !== "public" && !sentToken(req.headers) && req.accepts(["json", "html"]) === "html";
}

export function createApiHandler(): (req: Request, res: ExpressResponse) => Promise<void> {
  const routes = apiRoutes();
  assertSoundRoutes(routes);
  const methods = new Set(routes.map(({ call }) => call.method));
  const matchers = new Map(
    [...methods].map((method) => [
      method as string,
      createMatcher(routes.filter(({ call }) => call.method === method)),
    ]),
  );

  return async (req, res) => {
    const match = matchers.get(req.method)?.(req.path);
    if (!match) return sendRefusal(res, notFound("Alamat API tidak dikenal."));
    const { call } = match.route;
    const exchange = await openExchange(req, res, match.route, match.params);
    try {
      const result = await answer(exchange, call);
      if (result instanceof Response) await sendResponse(res, result);
      else res.status(call.status ?? 200).json(result);
    } catch (error) {
      const refusal = await explainFailure(exchange, error);
      if (isOpenedInBrowser(exchange)) res.status(refusal.status).type("text").send(refusal.message);
      else sendRefusal(res, refusal);
    }
  };
}
