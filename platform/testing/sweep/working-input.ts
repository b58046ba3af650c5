import { seededRandom } from "../../demo/random";
import type { Entrance } from "../entrances";
import { ANY_ID, paramsFrom, type Answer, type Sent } from "../knock";
import { tablesOf, type DemoUser } from "./demo-rows";
import { sampleInput, type Sampling } from "./sample-input";
import type { Tour } from "./tour";

export interface Search {
  user: DemoUser;
  tour: Tour;
  tablesByColumn: Map<string, string[]>;
  tries: number;
  send: (entrance: Entrance, sent: Sent) => Promise<Answer>;
}

/** How far a request got: refused by its schema, stopped at an unknown id, stopped by a rule, or done. */
function depthOf({ status, text }: Answer): number {
  if (status < 400) return 3;
  if (text.includes("Periksa kembali isian yang ditandai")) return 0;
  return status === 404 ? 1 : 2;
}

/** The tables that an id may be of, the likeliest first: the one that its field names, or those of its plugin. */
function tablesFor(key: string, { path, plugin, intent }: Entrance, search: Search): string[] {
  const stem = key.replace(/^id_|_?ids?$/i, "");
  const filled = (tables: string[] = []): string[] => tables.filter((table) => search.user.ids.has(table));
  const named = filled([stem, ...(search.tablesByColumn.get(`${stem}_id`) ?? [])]);
  if (named.length > 0) return named;
  const shown = new Set([...(search.tour.shown.get(path) ?? [])].map((id) => search.user.tableOf.get(id)));
  const words = `${path} ${intent} ${stem} ${stem}`.toLowerCase();
  const likeness = (table: string): number =>
    Number(shown.has(table)) * 1.5 +
    table.split("_").reduce((sum, word) => sum + (words.split(word).length - 1 || -0.1), 0);
  return filled([...tablesOf(plugin), "kunjungan", "pasien"]).sort((a, b) => likeness(b) - likeness(a));
}

/** Looks for a request that the entrance carries out for the user's own clinic, or else the one that gets furthest. */
export async function findWorkingInput(
  entrance: Entrance,
  search: Search,
): Promise<{ sent: Sent; works: boolean }> {
  const { user, tour } = search;
  const random = seededRandom(entrance.name);
  const [tried, refusedFields] = [new Set<string>(), new Set<string>()];
  let best = { sent: {} as Sent, depth: -1 };
  let misses = 0;
  for (let turn = 0; turn < search.tries && best.depth < 3; turn++) {
    const idFor = (key: string): string => {
      const tables = tablesFor(key, entrance, search);
      const ids = user.ids.get(tables[misses % tables.length] ?? "") ?? [ANY_ID];
      const shown = ids.filter((id) => tour.shown.get(entrance.path)?.has(id));
      const pool = shown.length > 0 ? shown : ids;
      return turn === 0 ? (pool.at(-1) ?? ANY_ID) : random.pick(pool);
    };
    // Every field first, then without those that were refused, then none that is optional, then by chance.
    const skips = (key: string): boolean =>
      refusedFields.has(key) || turn === 2 || (turn > 2 && random.chance(0.5));
    const sampling: Sampling = { idFor, skips, random: turn > 1 ? random : undefined };
    // The record that the tour opened may be in no state for this action, so later turns try its fellows.
    const fellowOf = (value?: string): string | undefined => {
      const fellows = user.ids.get(user.tableOf.get(value ?? "") ?? "");
      return fellows && turn > 3 && turn % 2 === 1 ? random.pick(fellows) : value;
    };
    const example = tour.examples.get(entrance.path) ?? paramsFrom(entrance.path, idFor);
    const sent = {
      params: Object.fromEntries(Object.entries(example).map(([name, value]) => [name, fellowOf(value)])),
      body: entrance.schema && sampleInput(entrance.schema, sampling),
    };
    if (tried.size === tried.add(JSON.stringify(sent)).size) continue;
    const answer = await search.send(entrance, sent);
    const depth = depthOf(answer);
    if (depth > best.depth) best = { sent, depth };
    if (depth === 1) misses++;
    for (const [, field = ""] of answer.text.matchAll(/(\w+)(?:\[\d+\])?":\["/g)) refusedFields.add(field);
  }
  return { sent: best.sent, works: best.depth === 3 };
}
