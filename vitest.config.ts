import { defineConfig } from "vitest/config";
import { pluginModules } from "./platform/plugin/build/virtual-modules";
import { pluginSources } from "./remix.config.js";

export default defineConfig({
  plugins: [pluginModules(pluginSources)],
  test: {
    include: ["{platform,plugins,scripts,config,drill,releases}/**/*.test.{js,ts,tsx}"],
    globalSetup: "platform/testing/global-setup.ts",
    setupFiles: "platform/testing/worker-setup.ts",
    // Each test has a clinic of its own, so files can share a process and its connections.
    isolate: false,
    maxWorkers: 2,
    testTimeout: 60_000,
    hookTimeout: 60_000,
    // A zone far from Indonesia shows up any code that leans on the server's own.
    env: { TZ: "America/Los_Angeles" },
  },
});
