import { defineConfig } from "@playwright/test";
import { findChromium, findHeadlessShell } from "./scripts/programs.js";

// Each worker loads this file again, after the global setup has started its demo.
const demos = JSON.parse(process.env.E2E_DEMOS ?? "[]") as Record<string, string>[];
Object.assign(process.env, demos[Number(process.env.TEST_PARALLEL_INDEX)]);

export default defineConfig({
  testDir: "e2e",
  testMatch: "*.test.ts",
  // Playwright empties this folder, so it must not be the one with the drill's logs.
  outputDir: "test-results/browser",
  globalSetup: "./e2e/support/server.ts",
  // Journeys change a demo's queues and registers, so two never run on one at once.
  workers: process.env.E2E_URL ? 1 : 2,
  forbidOnly: Boolean(process.env.CI),
  timeout: 120_000,
  expect: { timeout: 10_000 },
  reporter: "list",
  use: {
    baseURL: process.env.E2E_URL,
    viewport: { width: 1366, height: 650 },
    locale: "id-ID",
    // No clinic's zone, so that a screen which uses the browser's shows it.
    timezoneId: "UTC",
    actionTimeout: 15_000,
    screenshot: "only-on-failure",
    launchOptions: {
      executablePath: findHeadlessShell() || process.env.CHROMIUM_PATH || findChromium(),
      args: [
        "--disable-gpu",
        "--disable-quic",
        "--disable-sync",
        "--use-fake-device-for-media-stream",
        "--use-fake-ui-for-media-stream",
      ],
    },
  },
});
