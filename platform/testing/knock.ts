import { ACTION_HEADER, INTENT_FIELD } from "../forms/protocol";
import { fillPath, type Params } from "../server/path-matcher";
import type { Entrance } from "./entrances";
import { screenServer } from "./screen-server";

/** Well formed, and no record's. */
export const ANY_ID = "01900000-0000-7000-8000-000000000000";

export interface Sent {
  /** `ANY_ID` in each by default. */
  params?: Params;
  query?: Record<string, string>;
  /** Sent as JSON, or as a multipart form when it holds a file. */
  body?: unknown;
  /** Asks a page for its data alone, as a link inside the app does. That spares the rendering. */
  dataOnly?: boolean;
}

export interface Answer {
  /** A redirect to the login page counts as 401, and one to the error page as 403. */
  status: number;
  text: string;
  headers: Headers;
}

const REDIRECT_STATUS: Record<string, number> = { "/auth/login": 401, "/error": 403 };

/** A value for each parameter that the path cannot do without. */
export function paramsFrom(path: string, valueFor: (name: string) => string): Params {
  return Object.fromEntries(
    [...path.matchAll(/:(\w+)(?![\w?])/g)].map(([, name = ""]) => [name, valueFor(name)]),
  );
}

function formFields(value: unknown, name = ""): [string, unknown][] {
  if (value === null || typeof value !== "object" || value instanceof File) return [[name, value]];
  return Object.entries(value).flatMap(([key, inner]) =>
    formFields(inner, Array.isArray(value) ? `${name}[${key}]` : name ? `${name}.${key}` : key),
  );
}

function encode(body: object): FormData | Blob {
  const fields = formFields(body);
  if (!fields.some(([, value]) => value instanceof File))
    return new Blob([JSON.stringify(body)], { type: "application/json" });
  const form = new FormData();
  for (const [name, value] of fields) if (value != null) form.append(name, value as string | File);
  return form;
}

/** One request to an entrance. The input of a GET goes in its query. */
export async function knock(
  { kind, method, path, intent, isPage }: Entrance,
  token: string | undefined,
  { params = paramsFrom(path, () => ANY_ID), query, body = {}, dataOnly }: Sent = {},
): Promise<Answer> {
  const search = new URLSearchParams(query);
  // Documents answer as HTML, which spares the test a browser.
  if (kind === "loader" && !isPage && !search.has("format")) search.set("format", "html");
  if (method === "GET")
    for (const [name, value] of formFields(body)) if (value != null) search.append(name, value as string);
  const isData = dataOnly && isPage;
  if (isData) search.set("_routes", path);
  const filled = fillPath(path, params);
  const address = isData ? `${filled === "/" ? "/_root" : filled}.data` : filled;
  const reply = await fetch(`${(await screenServer()).url}${address}?${search.toString()}`, {
    method,
    redirect: "manual",
    headers: { [ACTION_HEADER]: "1", "accept-encoding": "identity", ...(token && { token }) },
    body: method === "GET" ? undefined : encode({ [INTENT_FIELD]: intent, ...(body as object) }),
  });
  const text = await reply.text();
  const sentTo = isData ? /"redirect","([^"]*)"/.exec(text)?.[1] : reply.headers.get("location");
  return {
    status: REDIRECT_STATUS[sentTo?.split("?")[0] ?? ""] ?? reply.status,
    text,
    headers: reply.headers,
  };
}
