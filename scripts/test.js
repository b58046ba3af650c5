import { readdirSync } from "node:fs";
import { join } from "node:path";
import { ensureBuild } from "./build.js";
import { isStartupError, StartupError } from "./failure.js";
import { ensureOptionalPrograms, ensurePostgres, ensureTestServer, tryHeadlessShell } from "./install.js";
import { packageProgram, requireCheckout, root } from "./layout.js";
import { ensurePackages, pluginIds } from "./packages.js";
import { run } from "./run.js";

/** @typedef {{ name: string, ok: boolean, seconds: number }} Result */

const TEST_SERVERS = /** @type {const} */ (["weed", "redis-server", "pgbouncer"]);

/**
 * Runs every step even after one fails, so that one run shows all that is wrong.
 * @param {string[]} plugins With any, only their lint, unit tests and `e2e/<id>*.test.ts` run.
 */
export async function test(plugins) {
  requireCheckout("test");
  const unknown = plugins.find((id) => !pluginIds().includes(id));
  if (unknown)
    throw new StartupError(`There is no plugin "${unknown}". Choose from: ${pluginIds().join(", ")}.`);
  await ensurePackages();
  await ensurePostgres();
  const env = await ensureOptionalPrograms({ required: true });
  await tryHeadlessShell();

  const isWhole = plugins.length === 0;
  if (isWhole) for (const file of TEST_SERVERS) await ensureTestServer(file);
  const folders = plugins.map((id) => `plugins/${id}/`);
  const journeys = readdirSync(join(root, "e2e"))
    .filter((file) => file.endsWith(".test.ts") && (isWhole || plugins.some((id) => file.startsWith(id))))
    .map((file) => `e2e/${file}`);

  /** @type {Result[]} */
  const results = [];
  /** @type {(name: string, work: () => Promise<boolean>) => Promise<boolean>} */
  const step = async (name, work) => {
    console.log(`▶ ${name}`);
    const start = Date.now();
    const ok = await work();
    results.push({ name, ok, seconds: Math.round((Date.now() - start) / 1000) });
    return ok;
  };
  /** @type {(name: string, command: string[], live?: boolean) => Promise<boolean>} */
  const tool = (name, [program = "", ...args], live = false) =>
    step(name, async () => {
      // The tests make their own databases, whatever this shell points at.
      const options = { env: { ...env, DATABASE_URL: undefined, DATA_DIR: undefined }, live };
      const { ok, output } = await run([packageProgram(program), ...args], options);
      if (!ok) console.log(`✗ ${name}\n${output}`);
      return ok;
    });

  // These tools use one core each, so they run in two lanes. The browser tests then have every core.
  const lintAndDrill = async () => {
    await tool("lint", ["eslint", "--max-warnings=0", ...(isWhole ? ["."] : folders)]);
    if (isWhole && (await build())) await tool("short drill", ["tsx", "drill/main.ts", "--short"]);
  };
  const others = async () => {
    if (isWhole) {
      await tool("types", ["tsc"]);
      await tool("formatting", ["prettier", "--check", "--log-level=warn", "."]);
      await tool("import rules", ["depcruise", "platform", "plugins", "config", "scripts"]);
    }
    const isBuilt = journeys.length > 0 && (await step("build", build));
    await tool("unit and database tests", ["vitest", "run", ...folders], true);
    return isBuilt;
  };
  const [, isBuilt] = await Promise.all([lintAndDrill(), others()]);
  if (isBuilt) await tool("browser tests", ["playwright", "test", ...journeys], true);
  return summarize(results);
}

async function build() {
  try {
    await ensureBuild();
    return true;
  } catch (error) {
    if (isStartupError(error)) return false;
    throw error;
  }
}

/** @param {Result[]} results */
function summarize(results) {
  console.log();
  for (const { name, ok, seconds } of results) console.log(`${ok ? "✓" : "✗"} ${name} (${seconds} s)`);
  const failed = results.filter(({ ok }) => !ok).length;
  console.log(`Steps: ${results.length - failed} passed, ${failed} failed`);
  return failed === 0;
}
