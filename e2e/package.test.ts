import { execFile } from "node:child_process";
import { existsSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { root } from "../scripts/layout.js";
import { launch } from "../scripts/testing/launch.js";
import { DEMO_PASSWORD, expect, test } from "./support";

const npm = (cwd: string, ...args: string[]) => promisify(execFile)("npm", args, { cwd, timeout: 240_000 });

test("the packed tarball, installed in another folder, runs the whole demo", async ({ page }) => {
  test.setTimeout(720_000);
  const folder = mkdtempSync(join(tmpdir(), "nadi-package-"));
  let demo;
  try {
    await npm(root, "pack", "--silent", "--pack-destination", folder);
    const [tarball] = readdirSync(folder);
    writeFileSync(join(folder, "package.json"), "{}");
    await npm(folder, "install", "--prefer-offline", "--no-audit", "--no-fund", `./${tarball}`);

    // The manual links to these.
    for (const page of ["CONTRIBUTING.md", "plugins/farmasi/README.md"])
      expect(existsSync(join(folder, "node_modules/nadi", page)), page).toBe(true);

    demo = await launch([join(folder, "node_modules/.bin/nadi"), "demo"], {
      cwd: folder,
      env: { DATA_DIR: join(folder, "data") },
    });
    await demo.ready(540_000);

    await page.goto(`${demo.url}/auth/login`, { waitUntil: "load" });
    await expect(page.getByRole("heading", { level: 1 })).toBeVisible();
    const data = { email: "admin@melati.test", password: DEMO_PASSWORD };
    await expect(await page.request.post(`${demo.url}/api/auth/login`, { data })).toBeOK();
    const { data: checks } = await (await page.request.get(`${demo.url}/api/checks`)).json();
    expect(checks.filter(({ ok }) => !ok)).toEqual([]);
    await page.close();

    const bridge = await launch([join(folder, "node_modules/.bin/nadi"), "lis-bridge"], {
      cwd: folder,
      env: { DATA_DIR: join(folder, "bridge"), NADI_URL: demo.url, NADI_KEY: "revoked" },
    });
    await expect
      .poll(() => bridge.output.stdout + bridge.output.stderr, { timeout: 60_000 })
      .toContain("the server answered 401")
      .finally(() => bridge.stop());
    expect(await bridge.exited).toBe(0);
    expect(await demo.stop()).toBe(0);
  } finally {
    await demo?.stop();
    rmSync(folder, { recursive: true, force: true });
  }
});
