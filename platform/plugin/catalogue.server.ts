import type { Migration } from "../db/migration.server";
import type { DemoData } from "../demo/types.server";
import { StartupError } from "../errors/startup-error";
import { processWide } from "../server/process-wide.server";
import type { FillServer } from "../slots/fill.server";
import type { Manifest } from "./manifest";
import { assertSoundManifests } from "./validate";

/** One entry of a plugin's `plugin.server.ts`. */
export interface Contribution {
  registry: string;
  item: unknown;
}

export interface LoadedPlugin {
  manifest: Manifest;
  contributions: Contribution[];
  migrations: { name: string; up: Migration }[];
  fills: Record<string, FillServer>;
  demo: DemoData;
}

export interface Catalogue {
  /** The platform first, then each plugin after its dependencies. */
  plugins: LoadedPlugin[];
  manifests: Manifest[];
  /** Each permission's owner. */
  pluginOfPermission: Map<string, string>;
  registries: Map<string, { plugin: string; item: unknown }[]>;
}

const installed = processWide<{ catalogue?: Catalogue }>("catalogue", () => ({}));

export function installPlugins(plugins: LoadedPlugin[]): void {
  const manifests = plugins.map(({ manifest }) => manifest);
  assertSoundManifests(manifests);
  const registries: Catalogue["registries"] = new Map();
  for (const { manifest, contributions } of plugins) {
    for (const { registry, item } of contributions) {
      registries.set(registry, [...(registries.get(registry) ?? []), { plugin: manifest.id, item }]);
    }
  }
  const pluginOfPermission = new Map(
    manifests.flatMap(({ id, permissions }) => Object.keys(permissions).map((name) => [name, id] as const)),
  );
  installed.catalogue = { plugins, manifests, pluginOfPermission, registries };
}

export function catalogue(): Catalogue {
  if (!installed.catalogue) throw new StartupError("The plugins are not installed yet.");
  return installed.catalogue;
}

/** Works something out of the catalogue once, and again after a hot reload has replaced it. */
export function fromCatalogue<Value>(derive: (catalogue: Catalogue) => Value): () => Value {
  const derived = new WeakMap<Catalogue, Value>();
  return () => {
    const current = catalogue();
    if (!derived.has(current)) derived.set(current, derive(current));
    return derived.get(current) as Value;
  };
}

/** What a plugin adds to the registries: API calls, listeners, jobs, checks, settings and so on. */
export function definePlugin(contributions: (Contribution | Contribution[])[]): Contribution[] {
  return contributions.flat();
}
