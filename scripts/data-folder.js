import { accessSync, constants, existsSync, mkdirSync, statSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { clusterVersion, startCluster } from "./cluster.js";
import { errorCode, StartupError } from "./failure.js";
import { ensurePostgres } from "./install.js";
import { isCheckout, root } from "./layout.js";
import { onStop, unlessStopping } from "./lifetime.js";
import { tryLock } from "./lock.js";
import { findPostgres, isRoot } from "./programs.js";

/** @typedef {"main" | "demo" | "dev"} Purpose */

/** Outside an installed package, which the next upgrade replaces. */
function defaultParent() {
  if (isCheckout) return join(root, ".data");
  if (isRoot) return "/var/lib/nadi";
  if (process.platform === "darwin") return join(homedir(), "Library/Application Support/nadi");
  return join(process.env.XDG_DATA_HOME || join(homedir(), ".local/share"), "nadi");
}

/** @param {string} purpose A `Purpose`, or a plugin's command. */
export function dataFolderFor(purpose) {
  return resolve(process.env.DATA_DIR || join(defaultParent(), purpose));
}

/** @param {string} folder */
export function clusterIn(folder) {
  return join(folder, "postgres");
}

/** @param {string} folder */
export function createDataFolder(folder) {
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    accessSync(folder, constants.W_OK);
  } catch (error) {
    throw new StartupError(
      `DATA_DIR is no folder that this user can write: ${folder} (${errorCode(error)}).`,
    );
  }
}

/**
 * What root writes there, such as the first backup's folder, would be closed to the service.
 * @param {string} folder
 */
export function refuseRootInOthersFolder(folder) {
  if (!isRoot) return;
  const owner = [clusterIn(folder), join(folder, "files")]
    .map((made) => statSync(made, { throwIfNoEntry: false })?.uid)
    .find((uid) => uid !== undefined);
  if (owner)
    throw new StartupError(
      `${folder} belongs to the user with the id ${owner}. Run this as that user, not as root (docs/deployment.md).`,
    );
}

/** @param {string} folder */
export async function lockDataFolder(folder) {
  if (await tryLock(join(folder, "nadi.lock"))) return;
  throw new StartupError(
    `Nadi is already running on the data folder ${folder}. Stop it, or set another DATA_DIR.`,
  );
}

/**
 * The demo's password is public, so its accounts must never join real patients.
 * @param {string} folder
 * @param {Purpose} purpose
 */
export function keepDemoApart(folder, purpose) {
  const marker = join(folder, "DEMO");
  if (purpose === "main") {
    if (existsSync(marker)) console.warn(`Warning: ${folder} holds the demo, whose password is public.`);
  } else if (!existsSync(marker)) {
    if (clusterVersion(clusterIn(folder))) {
      throw new StartupError(
        `${folder} holds real data, which the demo will not touch. Set another DATA_DIR.`,
      );
    }
    writeFileSync(marker, "This folder holds sample data.\n");
  }
}

/**
 * Starts the folder's own database, which is kept running, and stops with the command.
 * @param {string} folder
 */
export async function startDatabase(folder) {
  const directory = clusterIn(folder);
  const major = clusterVersion(directory);
  await ensurePostgres(major).catch((/** @type {Error} */ error) => {
    if (!major) throw error;
    throw new StartupError(
      [
        `Only PostgreSQL ${major} opens the database in ${folder}, and nothing in it was changed.`,
        `  1. ${error.message}`,
        "  2. Start Nadi again. It can stay on that version.",
        "To move to a newer version after that (docs/backup.md):",
        "  3. Stop Nadi, and run: nadi backup",
        "  4. Install the newer version, and put it first on PATH.",
        "  5. Copy secret.key into an empty folder, make that the DATA_DIR, and run: nadi restore <the backup>",
      ].join("\n"),
    );
  });
  await unlessStopping();
  const starting = startCluster({ directory, keepAlive: true });
  onStop(async () => (await starting.catch(() => undefined))?.stop());
  const { url } = await starting;
  await unlessStopping();
  return url;
}

/**
 * Where `pg_dump` is, as a setting. It must be no older than the server, so the private cluster's own is taken.
 * @param {string} folder
 */
export function clientProgramsFor(folder) {
  const { POSTGRES_BIN, DATABASE_URL } = process.env;
  return {
    POSTGRES_BIN: POSTGRES_BIN || (DATABASE_URL ? "" : findPostgres(clusterVersion(clusterIn(folder)))),
  };
}
