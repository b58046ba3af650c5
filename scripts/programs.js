// Finds the system's programs: on PATH, and where package managers put them on Linux and macOS.
import { spawnSync } from "node:child_process";
import { accessSync, constants, existsSync, readdirSync, realpathSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, dirname, join } from "node:path";

export const OLDEST_POSTGRES = 15;
export const isRoot = process.getuid?.() === 0;

/** Where micromamba installs for us. Root's home is closed to the database's user. */
export const condaPrefix = isRoot ? "/opt/nadi/programs" : join(homedir(), ".local/share/nadi/programs");

const BREW_PREFIXES = ["/opt/homebrew", "/usr/local", "/home/linuxbrew/.linuxbrew"];
const USUAL_FOLDERS = [
  "/usr/bin",
  "/usr/sbin",
  ...BREW_PREFIXES.map((prefix) => `${prefix}/bin`),
  `${condaPrefix}/bin`,
];

/** @param {string} file */
export function isExecutable(file) {
  try {
    accessSync(file, constants.X_OK);
    return statSync(file).isFile();
  } catch {
    return false;
  }
}

/** @param {string} name */
function candidatesFor(name) {
  const path = (process.env.PATH ?? "").split(delimiter).filter(Boolean);
  return [...path, ...USUAL_FOLDERS].map((folder) => join(folder, name));
}

/** @param {string} name */
export function findProgram(name) {
  return candidatesFor(name).find(isExecutable);
}

/**
 * The `bin` of each folder in `parent` whose name starts with `prefix`, highest version first.
 * @param {string} parent
 */
function versionedFolders(parent, prefix = "") {
  if (!existsSync(parent)) return [];
  return readdirSync(parent)
    .filter((name) => name.startsWith(prefix))
    .sort((a, b) => b.localeCompare(a, "en", { numeric: true }))
    .map((name) => join(parent, name, "bin"));
}

/**
 * The folder that holds `initdb` and `postgres`.
 * @param {number} [major] The version that made a cluster: no other can open it.
 */
export function findPostgres(major) {
  const installed = [
    ...versionedFolders("/usr/lib/postgresql"),
    ...versionedFolders("/usr", "pgsql-"),
    ...BREW_PREFIXES.flatMap((prefix) => versionedFolders(`${prefix}/opt`, "postgresql")),
    ...versionedFolders("/Applications/Postgres.app/Contents/Versions"),
    ...versionedFolders("/Library/PostgreSQL"),
  ];
  return [...candidatesFor("postgres"), ...installed.map((folder) => join(folder, "postgres"))]
    .filter(isExecutable)
    .map((file) => dirname(realpathSync(file)))
    .filter((folder) => isExecutable(join(folder, "initdb")))
    .find((folder) => {
      const { stdout } = spawnSync(join(folder, "postgres"), ["--version"], { encoding: "utf8" });
      const version = Number(/\d+/.exec(stdout ?? "")?.[0]);
      return major ? version === major : version >= OLDEST_POSTGRES;
    });
}

export function findChromium() {
  const names = ["chromium", "chromium-browser", "google-chrome-stable", "google-chrome", "microsoft-edge"];
  const macApps = ["Chromium", "Google Chrome", "Microsoft Edge"].flatMap((app) =>
    ["/", homedir()].map((base) => join(base, `Applications/${app}.app/Contents/MacOS/${app}`)),
  );
  return [...names.flatMap(candidatesFor), "/snap/bin/chromium", ...macApps].find(isExecutable);
}

/** Chromium without its window's own pages, which cost a test most of a second for each login. */
export function findHeadlessShell() {
  return findProgram("chromium-headless-shell");
}

export function findEspeak() {
  return findProgram("espeak-ng");
}
