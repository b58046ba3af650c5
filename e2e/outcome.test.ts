import { build } from "vite";
import { expect, test } from "./support";

test("a save that is answered as a reload ends waits for the data after it", async ({ page }) => {
  const [{ output }] = await build({
    configFile: false,
    logLevel: "error",
    esbuild: { jsx: "automatic" },
    define: { "process.env.NODE_ENV": '"production"' },
    build: { write: false, lib: { entry: "e2e/support/outcome-page.js", formats: ["iife"], name: "page" } },
  });

  await page.addScriptTag({ content: output[0].code });

  await expect(page).toHaveTitle("version 3");
});
