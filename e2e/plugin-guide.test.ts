import { execFile } from "node:child_process";
import {
  cpSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import { root } from "../scripts/layout.js";
import { launch } from "../scripts/testing/launch.js";
import { createFirstClinic, expect, open, test } from "./support";

const PLUGIN = "plugins/alat";
const SOURCES = ["platform", "plugins", "config", "scripts"];

function copyCheckout(copy) {
  for (const entry of readdirSync(root, { withFileTypes: true })) {
    if (SOURCES.includes(entry.name) || (entry.isFile() && !entry.name.startsWith(".")))
      cpSync(join(root, entry.name), join(copy, entry.name), { recursive: true });
  }
}

/** Stands in for `npm install`: the checkout's own packages, and a link for each workspace of the copy. */
function linkPackages(copy) {
  const [from, to] = [join(root, "node_modules"), join(copy, "node_modules")];
  cpSync(join(from, "@nadi"), join(to, "@nadi"), { recursive: true, verbatimSymlinks: true });
  symlinkSync(join(copy, PLUGIN), join(to, "@nadi/alat"));
  for (const name of readdirSync(from)) {
    if (name === ".bin" || !/^\.|^@nadi$/.test(name)) symlinkSync(join(from, name), join(to, name));
  }
  const installed = JSON.parse(readFileSync(join(from, ".package-lock.json"), "utf8"));
  installed.packages[PLUGIN] = {};
  writeFileSync(join(to, ".package-lock.json"), JSON.stringify(installed));
}

/** Each code block of the guide names its file after its language. */
function followGuide(copy) {
  const guide = readFileSync(join(root, "docs/plugins.md"), "utf8");
  for (const [, path, code] of guide.matchAll(/^```\w+ ?(\S*)\n(.*?)^```$/gms)) {
    const file = join(copy, path);
    if (path === "config/plugins.ts") {
      // Only the first plugin stays before it, which makes the build several times quicker.
      writeFileSync(file, readFileSync(file, "utf8").replace(/(?<="master",\n).*^\];/ms, `${code}];`));
      continue;
    }
    expect(path).toMatch(new RegExp(`^${PLUGIN}/`));
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, code);
  }
}

test("the guide's plugin builds, passes its test and works, with the platform as it is", async ({ page }) => {
  test.setTimeout(480_000);
  const [copy, data] = ["guide", "guide-data"].map((name) => mkdtempSync(join(tmpdir(), `nadi-${name}-`)));
  let server, ownTest;
  try {
    copyCheckout(copy);
    followGuide(copy);
    linkPackages(copy);
    ownTest = promisify(execFile)("node_modules/.bin/vitest", ["run", PLUGIN], { cwd: copy }).then(
      () => "passed",
      (error) => `${error.stdout}${error.stderr}`,
    );
    server = await launch([process.execPath, "scripts/nadi.js", "start"], {
      cwd: copy,
      env: { DATA_DIR: data },
    });
    await server.ready();
    await createFirstClinic(page.request, server);

    await open(page, `${server.url}/admin/master/alat`);
    await page.getByRole("button", { name: "Tambah alat" }).first().click();
    await page.getByLabel("Nama alat").fill("Tensimeter");
    await page.getByRole("textbox", { name: "Kalibrasi terakhir" }).fill("31-01-2020");
    await page.getByRole("button", { name: "Simpan" }).click();
    await expect(page.getByRole("row", { name: /Tensimeter/ })).toContainText("31 Jan 2020");

    await page.goto(`${server.url}/page/dashboard`);
    await expect(page.getByRole("heading", { name: "Perlu kalibrasi" })).toBeVisible();
    await expect(page.getByText("Tensimeter")).toBeVisible();
    const call = async (path) => (await (await page.request.get(`${server.url}/api/${path}`)).json()).data;
    expect(await call("alat/perlu-kalibrasi")).toMatchObject([{ nama: "Tensimeter" }]);
    expect(await call("checks")).toContainEqual(
      expect.objectContaining({ name: expect.stringContaining("kalibrasi"), ok: true }),
    );
    expect(await ownTest).toBe("passed");
    await page.close();
  } finally {
    await Promise.all([server?.stop(), ownTest]);
    for (const folder of [copy, data]) rmSync(folder, { recursive: true, force: true });
  }
});
