// Installs the system programs that are missing, where we may.
import { existsSync } from "node:fs";
import { StartupError } from "./failure.js";
import { withLock } from "./lock.js";
import {
  condaPrefix,
  findChromium,
  findEspeak,
  findHeadlessShell,
  findPostgres,
  findProgram,
  isExecutable,
  isRoot,
  OLDEST_POSTGRES,
} from "./programs.js";
import { run } from "./run.js";

/**
 * @typedef {object} Program
 * @property {string} name
 * @property {() => string | undefined} find
 * @property {string} [apt]
 * @property {string} [dnf]
 * @property {string} [brew]
 * @property {string} [conda]
 */

/** @type {Record<"CHROMIUM_PATH" | "ESPEAK_PATH", Program & { without: string }>} */
const OPTIONAL = {
  CHROMIUM_PATH: {
    name: "Chromium",
    find: findChromium,
    apt: "chromium",
    dnf: "chromium",
    brew: "google-chrome",
    without: "documents print through the browser",
  },
  ESPEAK_PATH: {
    name: "espeak-ng",
    find: findEspeak,
    apt: "espeak-ng",
    dnf: "espeak-ng",
    brew: "espeak-ng",
    without: "displays speak only with the browser's own voice",
  },
};

/**
 * The ways to install it without asking for a password. Each is a series of commands.
 * @param {Program} program
 */
function recipesFor({ apt, brew, conda }) {
  const [aptGet, homebrew, micromamba] = ["apt-get", "brew", "micromamba"].map(findProgram);
  const recipes = [];
  if (aptGet && apt && isRoot) {
    const install = [
      aptGet,
      "install",
      "-y",
      "--no-install-recommends",
      "-o",
      "DPkg::Lock::Timeout=120",
      apt,
    ];
    recipes.push([[aptGet, "update"], install]);
  }
  if (homebrew && brew && !isRoot) recipes.push([[homebrew, "install", brew]]);
  if (micromamba && conda) {
    const verb = existsSync(`${condaPrefix}/conda-meta`) ? "install" : "create";
    recipes.push([
      [micromamba, verb, "-y", "-p", condaPrefix, "--override-channels", "-c", "conda-forge", conda],
    ]);
  }
  return recipes;
}

/** @param {Program} program */
function commandToRun({ apt, dnf, brew, conda }) {
  if (process.platform === "darwin") return `brew install ${brew}`;
  if (!apt) return `micromamba create -p ${condaPrefix} -c conda-forge ${conda}`;
  return `${isRoot ? "" : "sudo "}${findProgram("dnf") ? `dnf install ${dnf}` : `apt-get install ${apt}`}`;
}

/** @param {Program} program */
async function findOrInstall(program) {
  let found = program.find();
  if (found || process.env.NADI_INSTALL === "0") return found;
  await withLock(`/tmp/nadi-install-${process.getuid?.()}.lock`, async () => {
    found = program.find();
    for (const recipe of recipesFor(program)) {
      if (found) return;
      console.log(`Installing ${program.name} with ${recipe[0]?.[0]}…`);
      for (const command of recipe) {
        const { ok, output } = await run(command, { env: { DEBIAN_FRONTEND: "noninteractive" } });
        if (!ok) console.log(`  ${output.trim().split("\n").at(-1)}`);
      }
      found = program.find();
    }
  });
  return found;
}

/** @param {number} [major] The version that made an existing cluster. */
export async function ensurePostgres(major) {
  const program = {
    name: `PostgreSQL ${major ?? `${OLDEST_POSTGRES} or newer`}`,
    find: () => findPostgres(major),
    apt: major ? `postgresql-${major}` : "postgresql",
    dnf: "postgresql-server postgresql-contrib",
    brew: `postgresql@${major ?? 17}`,
    conda: major ? `postgresql=${major}` : `postgresql>=${OLDEST_POSTGRES}`,
  };
  if (await findOrInstall(program)) return;
  throw new StartupError(`${program.name} is missing. Run: ${commandToRun(program)}`);
}

/** The servers that only the tests need, by their program's name. */
const FOR_TESTS = {
  // Debian and Fedora have no package of this S3 server.
  weed: { name: "SeaweedFS", brew: "seaweedfs", conda: "seaweedfs" },
  "redis-server": { name: "Redis", apt: "redis-server", dnf: "redis", brew: "redis", conda: "redis-server" },
  pgbouncer: { name: "PgBouncer", apt: "pgbouncer", dnf: "pgbouncer", brew: "pgbouncer", conda: "pgbouncer" },
};

/** @param {keyof typeof FOR_TESTS} file */
export async function ensureTestServer(file) {
  const program = { ...FOR_TESTS[file], find: () => findProgram(file) };
  const found = await findOrInstall(program);
  if (found) return found;
  throw new StartupError(
    `${program.name} is missing. Put "${file}" on PATH, or run: ${commandToRun(program)}`,
  );
}

/** Where it cannot be had, the browser tests use the whole Chromium. */
export async function tryHeadlessShell() {
  await findOrInstall({
    name: "Chromium's headless shell",
    find: findHeadlessShell,
    apt: "chromium-headless-shell",
  });
}

/**
 * The paths of Chromium and espeak-ng, as settings. A setting of "none" does without the program.
 * @param {{ required?: boolean }} [options]
 */
export async function ensureOptionalPrograms({ required = false } = {}) {
  /** @type {Partial<NodeJS.ProcessEnv>} */
  const paths = {};
  for (const [setting, program] of Object.entries(OPTIONAL)) {
    const chosen = process.env[setting];
    if (chosen === "none") {
      paths[setting] = undefined;
      continue;
    }
    if (chosen && !isExecutable(chosen)) throw new StartupError(`${setting} is no program: ${chosen}`);
    paths[setting] = chosen || (await findOrInstall(program));
    if (paths[setting]) continue;
    if (required) throw new StartupError(`${program.name} is missing. Run: ${commandToRun(program)}`);
    console.log(`${program.name} is missing, so ${program.without}. Run: ${commandToRun(program)}`);
  }
  return paths;
}
