import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { loadBuild } from "./build.js";
import { clusterVersion, runningClusterUrl } from "./cluster.js";
import {
  clientProgramsFor,
  clusterIn,
  createDataFolder,
  dataFolderFor,
  keepDemoApart,
  lockDataFolder,
  refuseRootInOthersFolder,
  startDatabase,
} from "./data-folder.js";
import { StartupError } from "./failure.js";

/** Verifying reads only the archive, so it starts no database and connects to none. */
const NO_DATABASE = "postgresql://localhost/unused?host=/nonexistent";

/**
 * @param {string} folder
 * @param {string | undefined} file
 */
function backupToRestore(folder, file) {
  if (!file) throw new StartupError("Name the backup: nadi restore <file>.");
  // npm runs a script in the package's folder, wherever it was called.
  const path = resolve(process.env.INIT_CWD ?? ".", file);
  if (!existsSync(path)) throw new StartupError(`There is no file ${path}.`);
  if (!process.env.APP_SECRET && !existsSync(join(folder, "secret.key")))
    throw new StartupError(
      `A backup opens only with its secret. Copy secret.key into ${folder}, or set APP_SECRET.`,
    );
  return path;
}

/**
 * Runs a one-off command, on the running server's database if there is one.
 * @param {"migrate" | "check" | "recover" | "backup" | "restore"} name
 * @param {string[]} args
 */
export async function maintain(name, args) {
  const flags = args.filter((arg) => arg.startsWith("--"));
  const isDemo = flags.includes("--demo");
  const folder = dataFolderFor(isDemo ? "demo" : "main");
  refuseRootInOthersFolder(folder);
  const named = args.find((arg) => !flags.includes(arg));
  if (name === "recover" && !named)
    throw new StartupError("Name the account: nadi recover <email or user name>.");
  const subject = name === "restore" ? backupToRestore(folder, named) : (named ?? "");
  let url = flags.includes("--verify")
    ? NO_DATABASE
    : process.env.DATABASE_URL || (await runningClusterUrl(clusterIn(folder)));
  if (!url && name !== "migrate" && name !== "restore" && !clusterVersion(clusterIn(folder))) {
    throw new StartupError(`There is no database in ${folder}. Set DATA_DIR, or add --demo.`);
  }
  createDataFolder(folder);
  if (!url) {
    await lockDataFolder(folder);
    if (isDemo) keepDemoApart(folder, "demo");
    url = await startDatabase(folder);
  }
  const { commands } = (await loadBuild()).entry.module;
  const env = { ...process.env, ...clientProgramsFor(folder), DATA_DIR: folder, DATABASE_URL: url };
  return (await commands[name]({ env, subject, flags })) !== false;
}
