import { pluginSources } from "../../remix.config.js";
import type { Clinic } from "../clinic/clinic";
import { percentile } from "./timing";

export interface Visited {
  path: string;
  status: number;
  medianMs: number;
}

const IDS = /[0-9a-f]{8}-[0-9a-f-]{27}|\d{3,}/g;
const LINKS = /<a [^>]*href="(\/[^"?#]*)([^"#]*)/g;
const TRIES = 3;

/** The staff's screens whose address names no record. */
function plainPaths(): string[] {
  return pluginSources
    .flatMap(({ manifest }) => manifest.screens)
    .filter(
      ({ access, layout }) => layout !== "resource" && (access === "login" || typeof access === "object"),
    )
    .flatMap(({ path }) => (/[:*]/.test(path) ? [] : path));
}

/** Opens each of those as the admin, and one of each kind of page that they link to. The slowest come first. */
export async function walkPages({ admin }: Clinic): Promise<Visited[]> {
  const kinds = new Map(plainPaths().map((path) => [path, path]));
  const visited = [];
  for (const [kind, address] of kinds) {
    const first = await admin.ask(address);
    // Such as a hospital's screen, which this clinic has turned off.
    if (first.status >= 300 && first.status < 400) continue;
    const ms = [first.ms];
    while (ms.length < TRIES && first.ms < 5000) ms.push((await admin.ask(address)).ms);
    visited.push({ path: kind, status: first.status, medianMs: percentile(ms, 0.5) });
    for (const [, path = "", query = ""] of first.text().matchAll(LINKS)) {
      const linked = path.replace(IDS, ":id");
      if (!kinds.has(linked) && !/^\/(api|auth)\//.test(path))
        kinds.set(linked, path + query.replaceAll("&amp;", "&"));
    }
  }
  return visited.sort((a, b) => b.medianMs - a.medianMs);
}
