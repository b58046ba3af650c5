import { createRequestHandler } from "@remix-run/express";
import type { AppLoadContext, ServerBuild } from "@remix-run/node";
import type { NextFunction, Request, Response } from "express";
import { authenticate } from "../auth/authenticate.server";
import { notFound, Refusal } from "../errors/refusal";
import { StartupError } from "../errors/startup-error";
import { ACTION_HEADER, type ActionResult } from "../forms/protocol";
import { openExchange, pagePath, queryOf } from "../server/exchange.server";
import { isOwnDomain } from "../server/own-domain.server";
import { createMatcher, fillPath, type Params } from "../server/path-matcher";
import { setContentPolicy } from "../server/security.server";
import { runAction, type Actions } from "./handlers.server";
import { allAliases, allScreens, sectionHome, type RegisteredScreen } from "./menu.server";
import { LOGIN_PATH } from "./paths";
import type { ScreenAction, ScreenLoader } from "./screen.server";

type Handler = (req: Request, res: Response, next: NextFunction) => Promise<void>;

export function sendActionResult(res: Response, result: ActionResult): void {
  res.status(result.ok ? 200 : result.status).json(result);
}

/** A route and its ancestors, from a table keyed by route id. */
function lineage<Route extends { parentId?: string }>(
  table: Record<string, Route | undefined>,
  id?: string,
): Record<string, Route> {
  const route = id ? table[id] : undefined;
  return id && route ? { ...lineage(table, route.parentId), [id]: route } : {};
}

/** A screen's handlers. Refuses a route module whose loader or action would skip the guard. */
export function actionsOf(build: ServerBuild, { path, layout }: RegisteredScreen): Actions {
  const { loader, action } = (build.routes[path]?.module ?? {}) as {
    loader?: Partial<ScreenLoader<unknown>>;
    action?: Partial<ScreenAction>;
  };
  const hasGuardedLoader = loader ? loader.isGuarded : layout === "resource";
  if (!hasGuardedLoader || (action && !action.handlers)) {
    throw new StartupError(
      `The screen ${path} must export a screenLoader, and no action but a screenAction.`,
    );
  }
  return {
    handlers: action?.handlers ?? {},
    maxBodyBytes: action?.maxBodyBytes,
    refusedPage: action?.refusedPage,
  };
}

/**
 * Remix compiles every route's pattern for every request, which is slow with hundreds of them. So each
 * screen gets a Remix handler that knows only that screen and its ancestors.
 */
function screenHandler(
  build: ServerBuild,
  screen: RegisteredScreen,
): (...args: [...Parameters<Handler>, Params]) => Promise<void> {
  const actions = actionsOf(build, screen);
  const assets = { ...build.assets, routes: lineage(build.assets.routes, screen.path) };
  const render = createRequestHandler({
    build: { ...build, routes: lineage(build.routes, screen.path), assets },
    getLoadContext: (_req, res) => res.locals.context as AppLoadContext,
  });
  const { loader, action } = build.routes[screen.path]?.module ?? {};
  return async (req, res, next, params) => {
    const isRead = ["GET", "HEAD"].includes(req.method);
    // Office programs send OPTIONS to a link before they open it, which must run no action.
    if (!isRead && req.method !== "POST") throw new Refusal(405, "Halaman ini hanya menerima GET dan POST.");
    // Remix would answer a missing loader or action itself, in English.
    if (isRead && !loader) return redirectUnknownPath(req, res);
    const exchange = await openExchange(req, res, screen, params);
    const actionResult = isRead ? undefined : await runAction(exchange, actions);
    const hasPage = action && (screen.layout !== "resource" || actions.refusedPage);
    if (actionResult && (req.get(ACTION_HEADER) || !hasPage)) {
      const isPagePost = !req.get(ACTION_HEADER);
      if (isPagePost && actionResult.ok && actionResult.redirect)
        return res.redirect(303, actionResult.redirect);
      if (isPagePost && !actionResult.ok && actionResult.status === 401) return res.redirect(303, LOGIN_PATH);
      return sendActionResult(res, actionResult);
    }
    res.locals.context = { exchange, nonce: setContentPolicy(res), actionResult } satisfies AppLoadContext;
    // A page is sent whole, so a flush after each chunk would only compress and send it in more pieces.
    if (screen.layout !== "resource") res.flush = () => undefined;
    await render(req, res, next);
  };
}

async function redirectUnknownPath(req: Request, res: Response): Promise<void> {
  if (req.method !== "GET" || isOwnDomain(res) || /\.\w+$/.test(req.path)) throw notFound();
  const actor = await authenticate(req.headers);
  res.redirect(actor ? sectionHome(actor, req.path) : LOGIN_PATH);
}

export function createScreenHandler(build: ServerBuild): Handler {
  const screens = allScreens().map((screen) => ({ path: screen.path, handle: screenHandler(build, screen) }));
  const aliases = allAliases();
  const match = createMatcher<(typeof screens)[number] | (typeof aliases)[number]>([...screens, ...aliases]);

  /** Tells the browser the routes behind a link, as Remix would after matching against all of them. */
  function sendManifest(req: Request, res: Response): void {
    const query = queryOf(req);
    if (query.get("version") !== build.assets.version) {
      return void res.status(204).set("X-Remix-Reload-Document", "true").end();
    }
    const paths = [...query.getAll("p"), ...(query.get("paths")?.split(",") ?? [])];
    const routes = paths.map((path) => lineage(build.assets.routes, match(path)?.route.path));
    res.set("Cache-Control", "public, max-age=31536000, immutable").json(Object.assign({}, ...routes));
  }

  return async (req, res, next) => {
    if (req.path === "/__manifest") return sendManifest(req, res);
    const found = match(pagePath(req));
    if (!found) return redirectUnknownPath(req, res);
    const { route, params } = found;
    if ("handle" in route) return route.handle(req, res, next, params);
    const query = queryOf(req);
    res.redirect(fillPath(route.target, params) + (query.size > 0 ? `?${query.toString()}` : ""));
  };
}
