import { parseAst, type Rollup } from "vite";

/** One name that a module takes from another. Without a name, it takes the whole module. */
interface Link {
  from: string;
  name?: string;
}

interface Links {
  imports: Link[];
  /** By the name that each is passed on under. */
  reexports: Map<string, Link>;
  /** The modules of `export * from`. */
  starred: string[];
}

export type ModuleSource = Pick<Rollup.ModuleInfo, "code" | "importedIds" | "exports">;

const nameOf = (node: { name: string } | { value?: unknown }): string =>
  "name" in node ? node.name : String(node.value);

function linksOf({ code, importedIds }: ModuleSource): Links {
  const links: Links = { imports: [], reexports: new Map(), starred: [] };
  // Rollup lists the resolved ids in the order in which the module first names them.
  const specifiers: unknown[] = [];
  for (const node of parseAst(code ?? "").body) {
    if (!("source" in node) || !node.source) continue;
    if (!specifiers.includes(node.source.value)) specifiers.push(node.source.value);
    const from = importedIds[specifiers.indexOf(node.source.value)] ?? "";
    if (node.type === "ExportAllDeclaration") {
      if (node.exported) links.reexports.set(nameOf(node.exported), { from });
      else links.starred.push(from);
      continue;
    }
    if (node.specifiers.length === 0) links.imports.push({ from });
    for (const one of node.specifiers) {
      if (one.type === "ExportSpecifier")
        links.reexports.set(nameOf(one.exported), { from, name: nameOf(one.local) });
      else if (one.type === "ImportSpecifier") links.imports.push({ from, name: nameOf(one.imported) });
      else links.imports.push({ from });
    }
  }
  return links;
}

/**
 * The modules that the roots need before they can run. Rollup's own lists are no use for this: through
 * an index file they reach every icon and the whole kit, where this follows only the imported names.
 */
export function usedModules(roots: string[], read: (id: string) => ModuleSource | null): Set<string> {
  const used = new Set<string>();
  const parsed = new Map<string, Links>();

  function open(id: string): (Links & { exports: string[] }) | undefined {
    const source = read(id);
    if (!source) return undefined;
    const links = parsed.get(id) ?? linksOf(source);
    parsed.set(id, links);
    return { ...links, exports: source.exports ?? [] };
  }

  function offers(id: string, name: string): boolean {
    const { exports = [], starred = [] } = open(id) ?? {};
    return exports.includes(name) || starred.some((other) => offers(other, name));
  }

  function follow({ from, name }: Link): void {
    const module = open(from);
    if (!module) return;
    const { imports, reexports, starred, exports } = module;
    if (name !== undefined) {
      const passedOn = reexports.get(name);
      if (passedOn) return follow(passedOn);
      const owner = exports.includes(name) ? undefined : starred.find((other) => offers(other, name));
      if (owner) return follow({ from: owner, name });
    }
    if (used.has(from)) return;
    used.add(from);
    [...imports, ...reexports.values(), ...starred.map((other) => ({ from: other }))].forEach(follow);
  }

  roots.forEach((from) => follow({ from }));
  return used;
}
