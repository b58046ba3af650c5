import { vitePlugin as remix } from "@remix-run/dev";
import { defineConfig } from "vite";
import { sharedChunks } from "./platform/plugin/build/shared-chunks";
import { pluginModules } from "./platform/plugin/build/virtual-modules";
import remixConfig, { pluginSources } from "./remix.config.js";

export default defineConfig({
  plugins: [pluginModules(pluginSources), sharedChunks(), remix(remixConfig)],
  publicDir: "platform/app/public",
  build: {
    target: "es2022",
    reportCompressedSize: false,
    rollupOptions: {
      // Chunks that import each other can read a constant before it is set.
      onLog: (level, log, report) => report(log.code === "CIRCULAR_CHUNK" ? "error" : level, log),
    },
  },
  // A licence notice is written once a file, not once a module.
  esbuild: { legalComments: "eof" },
  // Conform's two packages each pin a patch release of it, and the browser would get both.
  resolve: { dedupe: ["@conform-to/dom"] },
  // An installed package has no workspaces, so their code goes into the bundle.
  ssr: { noExternal: [/^@nadi\//] },
  optimizeDeps: {
    // Left to itself, Vite bundles knex and all its drivers for the browser.
    exclude: ["knex", "objection", "pg", "@remix-run/node"],
    entries: ["platform/app/*.tsx", "platform/ui/index.ts", "platform/client.ts"],
    include: [
      "socket.io-client",
      "@conform-to/react",
      "@conform-to/valibot",
      "valibot",
      "big.js",
      "radix-ui",
    ],
  },
});
