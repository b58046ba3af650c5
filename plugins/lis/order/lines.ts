import type { Orderable } from "../katalog/types";

const covers = (outer: Orderable, inner: Orderable): boolean =>
  inner.tes_ids.every((id) => outer.tes_ids.includes(id));

/** What is charged for: a test or panel that another chosen panel holds entirely is dropped. */
function mergeLines(chosen: Orderable[]): Orderable[] {
  const kept: Orderable[] = [];
  for (const line of chosen.toSorted((a, b) => b.tes_ids.length - a.tes_ids.length))
    if (!kept.some((other) => covers(other, line))) kept.push(line);
  return kept;
}

/** The chosen lines, with the inputs of calculated tests that none of them holds. */
export function linesFor(katalog: Orderable[], ids: string[]): Orderable[] {
  const chosen = katalog.filter(({ id }) => ids.includes(id));
  const inputs = chosen.flatMap(({ masukan }) => masukan);
  return mergeLines([...chosen, ...katalog.filter(({ id }) => inputs.includes(id))]);
}
