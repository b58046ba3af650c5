import path from "node:path";
import { minify } from "terser";
import { normalizePath, type Plugin, type Rollup } from "vite";
import { usedModules } from "./used-modules";

/**
 * Left alone, Rollup makes a file of nearly every module that two screens share, and a hundred small
 * files compress a tenth worse than a few large ones. Each chunk takes these modules of the platform
 * and all that they need, less what an earlier chunk took. Name only what most screens use.
 */
const CHUNKS = {
  base: ["app/entry.client.tsx", "app/root.tsx"],
  shell: [
    "app/shell.route.tsx",
    "format/date.ts",
    "format/text.ts",
    "format/typed-date.ts",
    "slots/slot.tsx",
    "ui/base/figures.tsx",
    "ui/base/first-field.ts",
    "ui/data/table.tsx",
    "ui/form/action-button.tsx",
    "ui/hooks/use-api.ts",
    "ui/hooks/use-url-params.ts",
  ],
  fields: [
    "format/age.ts",
    "ui/base/print-button.tsx",
    "ui/data/filters.tsx",
    "ui/form/choice-fields.tsx",
    "ui/form/date-field.tsx",
    "ui/form/number-fields.tsx",
    "ui/form/picker.tsx",
    "ui/templates/worklist.tsx",
    "ui/widgets/date-button.tsx",
  ],
  schema: ["schema/fields.ts"],
  forms: ["ui/form/action-form.tsx", "ui/form/form-actions.tsx"],
};

function assignChunks(context: Rollup.PluginContext): Map<string, string> {
  const chunkOf = new Map<string, string>();
  for (const [chunk, files] of Object.entries(CHUNKS)) {
    const roots = files.map((file) => normalizePath(path.resolve("platform", file)));
    const missing = roots.find((id) => !context.getModuleInfo(id));
    if (missing) context.error(`${missing} is named for the chunk "${chunk}", but is not in the build.`);
    for (const id of usedModules(roots, (one) => context.getModuleInfo(one))) {
      // In a shared chunk, the entry would start the page before Remix has the routes' modules.
      if (!chunkOf.has(id) && !context.getModuleInfo(id)?.isEntry) chunkOf.set(id, chunk);
    }
  }
  return chunkOf;
}

export function sharedChunks(): Plugin {
  let chunkOf = new Map<string, string>();
  return {
    name: "nadi-shared-chunks",
    apply: (_config, { command, isSsrBuild }) => command === "build" && !isSsrBuild,
    outputOptions: (options) => ({
      ...options,
      // Remix, Vite and `fillScripts` each preload all that a file needs, so it need not repeat their list.
      hoistTransitiveImports: false,
      onlyExplicitManualChunks: true,
      manualChunks: (id) => chunkOf.get(id),
    }),
    renderStart() {
      chunkOf = assignChunks(this);
    },
    // Terser's output compresses 4% better than esbuild's, but it is too slow to run on every file.
    renderChunk: {
      order: "post",
      async handler(code, { moduleIds }) {
        const isCommon = moduleIds.some((id) => chunkOf.has(id) || id.includes("/socket.io-client/"));
        if (!isCommon) return null;
        return (await minify(code, { module: true, ecma: 2020, compress: { passes: 2 } })).code ?? null;
      },
    },
  };
}
