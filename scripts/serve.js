import { join } from "node:path";
import { setFlagsFromString } from "node:v8";
import { resolveAddress } from "./address.js";
import { loadBuild } from "./build.js";
import {
  clientProgramsFor,
  createDataFolder,
  dataFolderFor,
  keepDemoApart,
  lockDataFolder,
  startDatabase,
} from "./data-folder.js";
import { StartupError } from "./failure.js";
import { ensureOptionalPrograms } from "./install.js";
import { root } from "./layout.js";
import { onStop } from "./lifetime.js";

/**
 * Readies what a server stands on, the quick refusals first, and returns its settings.
 * @param {import("./data-folder.js").Purpose} purpose
 * @returns {Promise<NodeJS.ProcessEnv>}
 */
export async function prepareEnvironment(purpose) {
  const folder = dataFolderFor(purpose);
  const ownUrl = process.env.DATABASE_URL;
  createDataFolder(folder);
  // Processes that share a database server may share a folder of files too.
  if (!ownUrl) await lockDataFolder(folder);
  const address = await resolveAddress({ loopbackOnly: purpose !== "main" });
  keepDemoApart(folder, purpose);
  const programs = await ensureOptionalPrograms();
  const url = ownUrl || (await startDatabase(folder));
  // The demo calls nothing but stand-ins on this computer.
  const hosts = purpose === "main" ? {} : { ALLOWED_HOSTS: "127.0.0.1", ONLY_ALLOWED_HOSTS: "1" };
  return {
    ...process.env,
    ...hosts,
    ...address,
    ...programs,
    ...clientProgramsFor(folder),
    DATA_DIR: folder,
    DATABASE_URL: url,
  };
}

/** @param {string[]} args */
function roleIn(args) {
  if (args.length === 0) return undefined;
  const role = /^--role[ =](web|worker)$/.exec(args.join(" "))?.[1];
  if (!role) throw new StartupError("Give --role web or --role worker.");
  const missing = ["DATABASE_URL", "REDIS_URL", "APP_SECRET"].filter((name) => !process.env[name]);
  if (missing.length > 0)
    throw new StartupError(`With --role, every process must share these settings: ${missing.join(", ")}.`);
  return role;
}

/**
 * @param {"main" | "demo"} purpose
 * @param {string[]} [args]
 */
export async function serve(purpose, args = []) {
  const role = roleIn(args);
  const env = await prepareEnvironment(purpose);
  // On a machine with much memory, V8 lets a heap grow to four times what it needs before collecting it.
  setFlagsFromString("--heap-growing-percent=40");
  const build = await loadBuild();
  const server = await build.entry.module.commands.serve({
    env: { ...env, NODE_ENV: "production" },
    role,
    demo: purpose === "demo",
    loadBuild: () => Promise.resolve(build),
    clientDirectory: join(root, "build/client"),
  });
  onStop(() => server.stop());
}
