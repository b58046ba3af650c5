import { existsSync, readdirSync } from "node:fs";
import path from "node:path";
import type { Plugin } from "vite";
import { fillId } from "../manifest";
import { fillScripts } from "./fill-scripts";
import type { PluginSource } from "./sources";

const quote = (text: string): string => JSON.stringify(text);

function migrationFiles(directory: string): string[] {
  const folder = path.join(directory, "migrations");
  return existsSync(folder)
    ? readdirSync(folder)
        .filter((file) => /^\d+-[\w-]+\.ts$/.test(file))
        .sort()
    : [];
}

function serverModule(sources: PluginSource[]): string {
  const imports: string[] = [];
  const plugins = sources.map(({ manifest, directory }) => {
    const load = (file: string): string => {
      const name = `module${imports.length}`;
      imports.push(`import ${name} from ${quote(path.join(directory, file))};`);
      return name;
    };
    const migrations = migrationFiles(directory).map(
      (file) => `{ name: ${quote(path.parse(file).name)}, up: ${load(`migrations/${file}`)} }`,
    );
    const fills = (manifest.fills ?? []).map((fill) => `${quote(fill.name)}: ${load(fill.server)}`);
    const demo = existsSync(path.join(directory, "demo.server.ts")) ? load("demo.server.ts") : "{}";
    return `{
      manifest: ${load("manifest.ts")},
      contributions: ${load("plugin.server.ts")},
      migrations: [${migrations.join(", ")}],
      fills: { ${fills.join(", ")} },
      demo: ${demo},
    }`;
  });
  return `${imports.join("\n")}\nexport default [${plugins.join(",\n")}];`;
}

function fillsModule(sources: PluginSource[]): string {
  const entries = sources.flatMap(({ manifest, directory }) =>
    (manifest.fills ?? []).map(
      (fill) =>
        `${quote(fillId(manifest.id, fill))}: () => import(${quote(path.join(directory, fill.file))})`,
    ),
  );
  return `export default { ${entries.join(",\n")} };`;
}

/** Hands the configured plugins to the platform, which imports none of them by name. */
export function pluginModules(sources: PluginSource[]): Plugin {
  let isServerBuild = false;
  const modules = new Map([
    ["\0virtual:nadi/plugins", serverModule],
    ["\0virtual:nadi/fills", fillsModule],
    [
      "\0virtual:nadi/fill-scripts",
      () => `export default ${JSON.stringify(isServerBuild ? fillScripts(sources) : {})};`,
    ],
  ]);
  return {
    name: "nadi-plugins",
    configResolved: ({ command, build }) => void (isServerBuild = command === "build" && Boolean(build.ssr)),
    resolveId: (id) => (modules.has(`\0${id}`) ? `\0${id}` : undefined),
    load: (id) => modules.get(id)?.(sources),
  };
}
