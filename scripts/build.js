import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { StartupError } from "./failure.js";
import { isCheckout, packageProgram, root } from "./layout.js";
import { withLock } from "./lock.js";
import { ensurePackages } from "./packages.js";
import { run } from "./run.js";

/**
 * @typedef {(options: { env: NodeJS.ProcessEnv, subject: string, flags: string[] }) => Promise<boolean | void>} OneOff
 */

/**
 * What the server bundle offers the command line.
 * @typedef {object} Commands
 * @property {(options: { env: NodeJS.ProcessEnv } & Record<string, unknown>) => Promise<{ stop(): Promise<void> }>} serve
 * @property {OneOff} migrate
 * @property {OneOff} check
 * @property {OneOff} recover
 * @property {OneOff} backup
 * @property {OneOff} restore
 * @property {(name: string, settings: { env: NodeJS.ProcessEnv, folder: string }) => Promise<{ stop(): Promise<void> }>} startPluginCommand
 * @typedef {{ entry: { module: { commands: Commands } } }} Build
 */

const STAMP = join(root, "build/stamp");
const SOURCE_FOLDERS = ["platform", "plugins", "config", "public"];
const SOURCE_FILES = [
  "package.json",
  "package-lock.json",
  "remix.config.js",
  "vite.config.ts",
  "tsconfig.json",
];
const NOT_BUNDLED = /^node_modules$|^\.|\.md$|\.test\.\w+$/;

/**
 * @param {string} folder
 * @returns {string[]}
 */
function filesIn(folder) {
  return readdirSync(join(root, folder), { withFileTypes: true })
    .filter(({ name }) => !NOT_BUNDLED.test(name))
    .flatMap((entry) =>
      entry.isDirectory() ? filesIn(`${folder}/${entry.name}`) : `${folder}/${entry.name}`,
    );
}

/** By content, since git and copying change file times in both directions. */
function sourceHash() {
  /** @param {string} path */
  const exists = (path) => existsSync(join(root, path));
  const hash = createHash("sha256");
  for (const file of [...SOURCE_FILES, ...SOURCE_FOLDERS.filter(exists).flatMap(filesIn)]
    .filter(exists)
    .sort()) {
    hash.update(`\0${file}\0`).update(readFileSync(join(root, file)));
  }
  return hash.digest("hex");
}

/** Installs and builds a checkout, as far as it is missing or stale. */
export async function ensureBuild() {
  if (!isCheckout) return;
  await ensurePackages();
  const hash = sourceHash();
  const isFresh = () => existsSync(STAMP) && readFileSync(STAMP, "utf8") === hash;
  if (isFresh()) return;
  await withLock(join(root, ".cache/build.lock"), async () => {
    if (isFresh()) return;
    console.error("Building…");
    rmSync(STAMP, { force: true });
    const { ok, output } = await run([packageProgram("remix"), "vite:build"], {
      env: { NODE_ENV: "production" },
    });
    if (!ok) {
      console.error(output);
      throw new StartupError("The build failed; its output is above.");
    }
    writeFileSync(STAMP, hash);
  });
}

/** @returns {Promise<Build>} */
export async function loadBuild() {
  await ensureBuild();
  const bundle = join(root, "build/server/index.js");
  if (!existsSync(bundle)) throw new StartupError(`This copy has no build (${bundle}). Install it again.`);
  // React and Express choose their mode as they load.
  process.env.NODE_ENV = "production";
  /** @type {unknown} */
  const build = await import(pathToFileURL(bundle).href);
  return /** @type {Build} */ (build);
}
