import { data, redirect, type ActionFunctionArgs, type LoaderFunctionArgs } from "@remix-run/node";
import type { ActionResult } from "../forms/protocol";
import { seal } from "../secrets/crypto.server";
import {
  explainFailure,
  gateOf,
  guard,
  pagePath,
  type Exchange,
  type Gate,
  type RequestArgs,
} from "../server/exchange.server";
import type { Context } from "../tenancy/context.server";
import type { Actions } from "./handlers.server";

declare module "@remix-run/node" {
  interface Future {
    v3_singleFetch: true;
  }
  interface AppLoadContext {
    exchange: Exchange;
    nonce: string;
    /** Set on a post: the action has run before Remix is asked to render its result. */
    actionResult?: ActionResult;
  }
}

export type ScreenLoader<Data> = ((args: LoaderFunctionArgs) => Promise<Data>) & { isGuarded: true };
export type ScreenAction = ((args: ActionFunctionArgs) => unknown) & Actions;

export const ERROR_MESSAGE_PURPOSE = "error-page";

/** The page that a data request is for, without Remix's own additions. */
function pageAddress({ req, query }: Exchange): string {
  const search = new URLSearchParams([...query].filter(([name]) => name !== "_routes"));
  return pagePath(req) + (search.size > 0 ? `?${search.toString()}` : "");
}

export function loginRedirect(exchange: Exchange): Response {
  return redirect(`/auth/login?next=${encodeURIComponent(pageAddress(exchange))}`);
}

async function failureResponse(exchange: Exchange, error: unknown): Promise<Response> {
  const { status, message } = await explainFailure(exchange, error);
  if (status === 401) return loginRedirect(exchange);
  // A patient with a bad link has no home page to be sent back to.
  if (status === 403 && exchange.target.access !== "link")
    return redirect(`/error?pesan=${seal(ERROR_MESSAGE_PURPOSE, message)}`);
  return new Response(message, { status, headers: { "content-type": "text/plain; charset=utf-8" } });
}

/** A loader that waits on something outside, or that has no clinic yet. */
export function outsideLoader<Data>(
  load: (gate: Gate, args: RequestArgs) => Promise<Data> | Data,
): ScreenLoader<Data> {
  async function loader({ context: { exchange } }: LoaderFunctionArgs): Promise<Data> {
    try {
      guard(exchange, "read");
      return await load(gateOf(exchange), exchange);
    } catch (error) {
      throw error instanceof Response ? error : await failureResponse(exchange, error);
    }
  }
  return Object.assign(loader, { isGuarded: true as const });
}

/** A guarded loader in one transaction. Return picked plain objects: every field reaches the browser. */
export function screenLoader<Data>(
  load: (ctx: Context, args: RequestArgs) => Promise<Data> | Data,
): ScreenLoader<Data> {
  return outsideLoader((gate, args) => gate.transact((ctx) => load(ctx, args)));
}

/** A screen's handlers, each made by `form` or `outsideForm`, by intent. */
export function screenAction(
  handlers: Actions["handlers"],
  options?: Omit<Actions, "handlers">,
): ScreenAction {
  function action({ context: { actionResult: result, exchange } }: ActionFunctionArgs): unknown {
    if (result?.ok && result.redirect) return redirect(result.redirect, 303);
    if (result?.ok === false && options?.refusedPage) {
      return options
        .refusedPage(gateOf(exchange), result)
        .catch((error: unknown) => failureResponse(exchange, error));
    }
    return data(result, { status: result?.ok === false ? result.status : 200 });
  }
  return Object.assign(action, { handlers, ...options });
}
