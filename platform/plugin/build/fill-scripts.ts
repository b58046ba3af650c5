import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { normalizePath, type Manifest } from "vite";
import { fillId } from "../manifest";
import type { PluginSource } from "./sources";

/** Remix builds the browser's side first, and keeps this file until the server's is built. */
const CLIENT_MANIFEST = "build/client/.vite/manifest.json";

/** By fill: the address of its built script, then of all those that it needs. */
export function fillScripts(sources: PluginSource[]): Record<string, string[]> {
  const built = (
    existsSync(CLIENT_MANIFEST) ? JSON.parse(readFileSync(CLIENT_MANIFEST, "utf8")) : {}
  ) as Manifest;
  const scripts: Record<string, string[]> = {};
  for (const { manifest, directory } of sources) {
    for (const fill of manifest.fills ?? []) {
      const chunk = built[normalizePath(path.relative(".", path.join(directory, fill.file)))];
      // One that shares its file, or brings a stylesheet, needs the import that Vite writes.
      if (!chunk) continue;
      const needed = new Set([chunk]);
      for (const { imports = [] } of needed)
        imports.flatMap((key) => built[key] ?? []).forEach((other) => needed.add(other));
      const chunks = [...needed];
      if (!chunks.some(({ css }) => css))
        scripts[fillId(manifest.id, fill)] = chunks.map(({ file }) => `/${file}`);
    }
  }
  return scripts;
}
