import { vi } from "vitest";
import { createLink } from "../../links/links.server";
import { createMatcher, fillPath, type Params } from "../../server/path-matcher";
import type { Entrance } from "../entrances";
import { knock, paramsFrom, type Answer, type Sent } from "../knock";
import { idsIn, tablesOf, type DemoUser } from "./demo-rows";

export interface Tour {
  /** For each path, parameters with which its own clinic can open it. */
  examples: Map<string, Params>;
  /** For each path, the ids that it showed. */
  shown: Map<string, Set<string>>;
  /** For each path, the names that it looked for in its query. */
  queryNames: Map<string, Set<string>>;
}

interface Stop extends Sent {
  route: Entrance;
  /** Another record of a path that was already opened. */
  isSpare?: boolean;
}

interface TourOptions {
  /** Also opens each tab and filter that a page links to. */
  isWide: boolean;
  onAnswer: (entrance: Entrance, answer: Answer) => void;
}

const MOST_SPARES = 12;

/** Knocks as this user. A link's page gets a link that the user's clinic signed, and a public page that clinic. */
export async function visit(entrance: Entrance, user: DemoUser, sent: Sent = {}): Promise<Answer> {
  const { access, path } = entrance;
  if (access === "public") {
    const klinik = await user.act((ctx) => ctx.klinik.slug);
    return knock(entrance, user.token, {
      ...sent,
      params: { ...sent.params, klinik },
      query: { klinik, ...sent.query },
    });
  }
  if (access !== "link") return knock(entrance, user.token, sent);
  const { address } = await user.act((ctx) =>
    createLink(ctx, fillPath(path, sent.params ?? {}), { hours: 1 }),
  );
  return knock(entrance, undefined, {
    ...sent,
    query: { ...sent.query, token: address.split("=")[1] ?? "" },
  });
}

/** Opens everything that can be read: by following links, and then by trying ids where no link leads. */
export async function tour(
  reads: Entrance[],
  user: DemoUser,
  { isWide, onAnswer }: TourOptions,
): Promise<Tour> {
  const found: Tour = { examples: new Map(), shown: new Map(), queryNames: new Map() };
  const { examples } = found;
  const lookUps = vi.spyOn(URLSearchParams.prototype, "get");
  const note = (notes: Tour["shown"], path: string, values: string[]): unknown =>
    notes.set(path, new Set([...(notes.get(path) ?? []), ...values]));

  async function open({ route, ...sent }: Stop): Promise<Answer> {
    lookUps.mockClear();
    const answer = await visit(route, user, sent);
    onAnswer(route, answer);
    note(found.shown, route.path, idsIn(answer.text));
    note(found.queryNames, route.path, lookUps.mock.calls.flat());
    return answer;
  }

  async function followLinks(): Promise<void> {
    const match = createMatcher(reads);
    const queue: Stop[] = reads
      .filter(({ path }) => Object.keys(paramsFrom(path, String)).every((name) => name === "klinik"))
      .map((route) => ({ route, params: {} }));
    // No page leads to what patients were sent.
    for (const path of await user.act((ctx) => ctx.db("share_link").pluck<string[]>("path"))) {
      const link = match(path);
      if (!link || examples.has(link.route.path)) continue;
      examples.set(link.route.path, link.params);
      queue.push(link);
    }
    const [seen, shapes, spares] = [new Set<string>(), new Set<string>(), [] as string[]];
    // Not every record links to the pages below it, so more are opened while one of those is missing.
    const needsMore = ({ path }: Entrance): boolean =>
      reads.some((below) => below.path.startsWith(`${path}/:`) && !examples.has(below.path)) &&
      spares.filter((spare) => spare === path).length < MOST_SPARES;
    for (const { isSpare, ...stop } of queue) {
      if (isSpare && !needsMore(stop.route)) continue;
      if (isSpare) spares.push(stop.route.path);
      const { text } = await open(stop);
      for (const [, path = "", search = ""] of text.matchAll(/href="(\/[^"?#]*)(\?[^"#]*)?/g)) {
        const link = match(path);
        const query = new URLSearchParams(isWide ? search.replaceAll("&amp;", "&") : "");
        const address = `${path}?${query.toString()}`;
        if (!link || seen.has(address) || (query.size === 0 && !link.route.path.includes(":"))) continue;
        if (query.has("sortBy")) continue;
        const shape = isWide ? address.replace(/[^/?&=]*\d[^/?&=]*/g, "") : link.route.path;
        queue.push({ ...link, query: Object.fromEntries(query), isSpare: shapes.has(shape) });
        seen.add(address);
        shapes.add(shape);
        if (!examples.has(link.route.path)) examples.set(link.route.path, link.params);
      }
    }
  }

  async function tryIds(route: Entrance): Promise<unknown> {
    const rowsOf = (table: string): string[] => user.ids.get(table) ?? [];
    const likely = ["kunjungan", "pasien", ...tablesOf(route.plugin)].map(rowsOf);
    // The oldest rows are finished work, which the newest may not be.
    const ends = [...likely, ...user.ids.values()].flatMap((ids) => [...ids.slice(-1), ...ids.slice(0, 1)]);
    for (const id of new Set(ends)) {
      const params = paramsFrom(route.path, () => id);
      if ((await visit(route, user, { params, dataOnly: true })).status !== 200) continue;
      await open({ route, params });
      return examples.set(route.path, params);
    }
  }

  try {
    await followLinks();
    for (const route of reads) {
      const isOfARecord = typeof route.access === "object" && route.path.includes(":");
      if (isOfARecord && !examples.has(route.path)) await tryIds(route);
    }
  } finally {
    lookUps.mockRestore();
  }
  return found;
}
