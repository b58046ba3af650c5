#!/usr/bin/env node
// Runs before any package is installed, so nothing here imports a package until it has seen to that.
import { accessSync, constants } from "node:fs";
import { StartupError } from "./failure.js";
import { finish, stopOnSignals } from "./lifetime.js";
import { pluginCommands, startPluginCommand } from "./plugin-commands.js";

const FROM_PLUGINS = [...pluginCommands()];

const HELP = `Usage: nadi <command>

  start             Serve the clinics in DATA_DIR
  start --role web  Serve only the pages and the API; "worker" runs only the jobs
  demo              Serve two sample clinics, on this computer only
  migrate [--demo]  Bring the database up to date; --new-secret goes on after the secret was lost
  check [--demo]    Prove every clinic's invariants; exits with 1 if one fails
  check --accept    Take rows that were altered outside Nadi as they are now, and record that
  backup [--demo]   Write an encrypted archive of the database and the files
  restore <file>    Verify a backup and restore it; --verify stops there, --replace overwrites data
  recover <login>   Give a locked-out account a password link, and turn off its two-step login; takes --demo
${FROM_PLUGINS.map(([name, summary]) => `  ${name.padEnd(17)} ${summary}\n`).join("")}
In a checkout:
  dev               The demo with hot reload
  test [plugin...]  Lint, types, formatting, import rules, unit and browser tests
  bench [--scale N] Time daily work in a clinic with ten years of data
  drill [--short]   Kill processes and fill the file store during a clinic's day; --seed=N repeats an order
  release           Write this version's snapshot and sample dump into releases/
  prepare           Install and build what is missing or stale

Settings, from the environment (docs/running.md has the rest):
  PORT              Default 3000
  HOST              Default 0.0.0.0
  DATA_DIR          Holds the database, the files and the secret
  DATABASE_URL      A PostgreSQL server to use instead of the private one`;

/**
 * @typedef {object} Command
 * @property {(args: string[]) => Promise<boolean | void>} run Answers `false` to fail.
 * @property {RegExp} [accepts] Its arguments.
 * @property {boolean} [serves] Goes on until a signal stops it.
 */

/** @type {Record<string, Command>} */
const COMMANDS = {
  ...Object.fromEntries(
    FROM_PLUGINS.map(([name]) => [name, { serves: true, run: () => startPluginCommand(name) }]),
  ),
  start: {
    serves: true,
    accepts: /^(--role|\w+$)/,
    run: async (args) => (await import("./serve.js")).serve("main", args),
  },
  demo: { serves: true, run: async () => (await import("./serve.js")).serve("demo") },
  dev: { serves: true, run: async () => (await import("./dev.js")).dev() },
  migrate: {
    accepts: /^--(demo|new-secret)$/,
    run: async (args) => (await import("./maintain.js")).maintain("migrate", args),
  },
  check: {
    accepts: /^--(demo|accept)$/,
    run: async (args) => (await import("./maintain.js")).maintain("check", args),
  },
  backup: {
    accepts: /^--demo$/,
    run: async (args) => (await import("./maintain.js")).maintain("backup", args),
  },
  restore: {
    accepts: /^(--(verify|replace)$|[^-])/,
    run: async (args) => (await import("./maintain.js")).maintain("restore", args),
  },
  recover: {
    accepts: /^(--demo$|[^-])/,
    run: async (args) => (await import("./maintain.js")).maintain("recover", args),
  },
  test: { accepts: /^\w/, run: async (args) => (await import("./test.js")).test(args) },
  bench: {
    accepts: /./,
    run: async (args) => (await import("./tools.js")).runTool("bench", "bench/main.ts", args),
  },
  drill: {
    accepts: /^--(short|seed=\w+)$/,
    run: async (args) => (await import("./tools.js")).runTool("drill", "drill/main.ts", args),
  },
  release: { run: async () => (await import("./tools.js")).runTool("release", "releases/tools/main.ts", []) },
  prepare: { run: async () => (await import("./build.js")).ensureBuild() },
};

/** `runuser` and `sudo -u` stay in root's folder, and a package that looks for its settings there would fail. */
function leaveClosedFolder() {
  try {
    accessSync(".", constants.X_OK);
  } catch {
    process.chdir("/");
  }
}

/** @param {string[]} words */
async function main([name = "help", ...args]) {
  if ([name, ...args].some((word) => ["help", "--help", "-h"].includes(word))) return console.log(HELP);
  if (name === "--version") return console.log((await import("./layout.js")).version());

  const command = Object.hasOwn(COMMANDS, name) ? COMMANDS[name] : undefined;
  if (!command) throw new StartupError(`Unknown command "${name}". See nadi --help.`);
  const unknown = args.find((arg) => !command.accepts?.test(arg));
  if (unknown !== undefined) throw new StartupError(`Unknown argument "${unknown}". See nadi --help.`);
  const [major = 0, minor = 0] = process.versions.node.split(".").map(Number);
  if (major < 20 || (major === 20 && minor < 19)) {
    throw new StartupError(`Node.js 20.19 or newer is needed; this is ${process.versions.node}.`);
  }

  leaveClosedFolder();
  stopOnSignals({ exitCode: command.serves ? 0 : 130 });
  const outcome = await command.run(args);
  if (!command.serves) await finish(outcome === false ? 1 : 0);
}

main(process.argv.slice(2)).catch((error) => finish(1, error));
