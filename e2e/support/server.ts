import type { FullConfig } from "@playwright/test";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { root } from "../../scripts/layout.js";
import { launch } from "../../scripts/testing/launch.js";

async function launchDemo(worker: number) {
  const folder = mkdtempSync(join(tmpdir(), "nadi-e2e-"));
  const demo = await launch([process.execPath, join(root, "scripts/nadi.js"), "demo"], {
    // The package's test fills all thirty days.
    env: { DATA_DIR: folder, DEMO_DAYS: "3" },
  });
  return {
    demo,
    folder,
    async stop() {
      await demo.stop();
      rmSync(folder, { recursive: true, force: true });
      mkdirSync(join(root, "test-results"), { recursive: true });
      writeFileSync(join(root, `test-results/server-${worker}.log`), demo.output.stdout + demo.output.stderr);
    },
  };
}

/** Serves each worker a fresh demo from the production build, unless E2E_URL and E2E_DATA_DIR name a running one. */
export default async function serveDemos({
  workers,
}: FullConfig): Promise<(() => Promise<void>) | undefined> {
  if (process.env.E2E_URL) return undefined;
  const servers = await Promise.all(Array.from({ length: workers }, (_, worker) => launchDemo(worker)));
  const stop = async () => void (await Promise.all(servers.map((server) => server.stop())));
  try {
    await Promise.all(servers.map(({ demo }) => demo.ready()));
  } catch (error) {
    await stop();
    throw error;
  }
  process.env.E2E_DEMOS = JSON.stringify(
    servers.map(({ demo, folder }) => ({ E2E_URL: demo.url, E2E_DATA_DIR: folder })),
  );
  return stop;
}
