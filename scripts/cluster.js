// A private PostgreSQL cluster, run from the system's binaries and reachable only on a Unix socket.
import { once } from "node:events";
import { existsSync, lstatSync, mkdirSync, mkdtempSync, readFileSync, renameSync, rmSync } from "node:fs";
import { totalmem } from "node:os";
import { basename, join, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { clusterUser, giveTo, spawnOnFolder } from "./cluster-user.js";
import { StartupError } from "./failure.js";
import { isListening } from "./lock.js";
import { findPostgres, OLDEST_POSTGRES } from "./programs.js";

/**
 * @typedef {{ url: string, stop(): Promise<void> }} Cluster
 * @typedef {{ folder: string, log: string, user: import("./cluster-user.js").User }} Place
 * @typedef {{ pid: number, sockets: string, status: string }} Postmaster
 */

const SOCKET_PREFIX = "nadi-pg-";
const STOP_TIMEOUT_MS = 30_000;
const WATCH_MS = 250;
/** A killed server's other processes hold its memory until they notice, and no new one starts before. */
const TRIES_AFTER_CRASH = 40;

/**
 * Starts the cluster in `directory`, creating it on first use. One that outlived a killed app is adopted.
 * @param {{ directory: string, durable?: boolean, keepAlive?: boolean }} options
 *   `durable: false` turns fsync off, for tests. `keepAlive` starts it again, at the same address, whenever it dies.
 * @returns {Promise<Cluster>} `url` logs in as the superuser, to the database `nadi`.
 */
export async function startCluster({ directory, durable = true, keepAlive = false }) {
  mkdirSync(directory, { recursive: true, mode: 0o700 });
  const place = { folder: resolve(directory, "data"), log: resolve(directory, "log"), user: clusterUser() };
  let postmaster = await adoptOrLaunch(place, durable);
  let isWanted = keepAlive;

  async function watch() {
    while (isWanted) {
      await sleep(WATCH_MS, undefined, { ref: false });
      if (!isWanted || isAlive(postmaster.pid)) continue;
      console.error(`PostgreSQL has stopped, and is being started again (see ${place.log}).`);
      try {
        postmaster = await adoptOrLaunch(place, durable, postmaster.sockets);
      } catch (error) {
        console.error(String(error));
        await sleep(20 * WATCH_MS);
      }
    }
  }
  const watching = watch();
  return {
    url: urlOf(postmaster),
    async stop() {
      isWanted = false;
      // The watch's own timer does not keep the process alive.
      await Promise.all([watching, keepAlive && sleep(WATCH_MS)]);
      await stop(place.folder, postmaster);
    },
  };
}

/** @param {number} pid */
function isAlive(pid) {
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}

/**
 * @param {Place} place
 * @param {boolean} durable
 * @param {string} [wanted] The folder of the socket that clients already know.
 */
async function adoptOrLaunch(place, durable, wanted) {
  // Only a server that died leaves its pid file behind.
  const earlier = readPostmaster(place.folder);
  for (let tries = 1; ; tries++) {
    try {
      return (await findRunning(place.folder)) ?? (await launch(place, durable, wanted ?? earlier?.sockets));
    } catch (error) {
      if (!earlier || tries === TRIES_AFTER_CRASH) throw error;
      await sleep(WATCH_MS);
    }
  }
}

/**
 * After a reboot, another user may have made a folder of that name.
 * @param {import("./cluster-user.js").User} user
 * @param {string} [sockets]
 * @returns {sockets is string}
 */
function isOwnSocketFolder({ uid = process.getuid?.() }, sockets) {
  const found = sockets ? lstatSync(sockets, { throwIfNoEntry: false }) : undefined;
  return found !== undefined && found.isDirectory() && found.uid === uid && (found.mode & 0o077) === 0;
}

/**
 * The address of a cluster that another command is running, if it is.
 * @param {string} directory
 */
export async function runningClusterUrl(directory) {
  const postmaster = await findRunning(resolve(directory, "data"));
  return postmaster && urlOf(postmaster);
}

/**
 * The major version that made the cluster, if there is one yet.
 * @param {string} directory
 */
export function clusterVersion(directory) {
  const file = resolve(directory, "data/PG_VERSION");
  return existsSync(file) ? Number(readFileSync(file, "utf8")) : undefined;
}

/** @param {Postmaster} postmaster */
function urlOf({ sockets }) {
  return `postgresql://postgres@localhost/nadi?host=${sockets}`;
}

/**
 * @param {string} folder
 * @returns {Postmaster | undefined}
 */
function readPostmaster(folder) {
  try {
    const lines = readFileSync(join(folder, "postmaster.pid"), "utf8").split("\n");
    return { pid: Number(lines[0]), sockets: lines[4] ?? "", status: lines[7]?.trim() ?? "" };
  } catch {
    return undefined;
  }
}

/**
 * Asks the socket rather than the process id, which another program may have by now.
 * @param {Postmaster} postmaster
 */
async function answers({ sockets }) {
  return sockets !== "" && isListening(join(sockets, ".s.PGSQL.5432"));
}

/** @param {string} folder */
async function findRunning(folder) {
  for (;;) {
    const postmaster = readPostmaster(folder);
    if (!postmaster || !(await answers(postmaster))) return undefined;
    if (postmaster.status === "ready") return postmaster;
    await sleep(50);
  }
}

/**
 * @param {Place} place
 * @param {boolean} durable
 * @param {string} [wanted]
 */
async function launch(place, durable, wanted) {
  const version = clusterVersion(resolve(place.folder, ".."));
  const binaries = findPostgres(version);
  if (!binaries) {
    throw new StartupError(`PostgreSQL ${version ?? `${OLDEST_POSTGRES} or newer`} is not installed.`);
  }
  if (!version) await create(place, binaries, durable);

  // A socket's path holds 107 bytes at most, which rules out the data folder and a long TMPDIR.
  const sockets = isOwnSocketFolder(place.user, wanted) ? wanted : mkdtempSync(join("/tmp", SOCKET_PREFIX));
  giveTo(place.user, sockets);
  const settings = {
    listen_addresses: "",
    port: 5432,
    unix_socket_directories: sockets,
    max_connections: 200,
    // PostgreSQL's default of 128 MB holds little of a large clinic. Pages that are never used cost nothing.
    ...(durable && { shared_buffers: `${cacheMb()}MB`, max_wal_size: "2GB" }),
    // A failed statement and its detail can quote patient data.
    log_min_error_statement: "panic",
    log_error_verbosity: "terse",
    ...(durable ? {} : { fsync: "off", synchronous_commit: "off", full_page_writes: "off" }),
  };
  const args = Object.entries(settings).flatMap(([name, value]) => ["-c", `${name}=${value}`]);
  const child = spawnOnFolder(join(binaries, "postgres"), args, place);
  await once(child, "spawn");
  child.unref();

  // No time limit: recovery after a power cut takes as long as it takes.
  while (child.exitCode === null && child.signalCode === null) {
    const postmaster = readPostmaster(place.folder);
    if (postmaster && postmaster.pid === child.pid && postmaster.status === "ready") return postmaster;
    await sleep(20);
  }
  if (sockets !== wanted) rmSync(sockets, { recursive: true, force: true });
  throw failure("start", place.log);
}

/** An eighth of the memory that this process may use, since Nadi and Chromium share it. */
function cacheMb() {
  const bytes = Math.min(totalmem(), process.constrainedMemory() || Infinity);
  return Math.max(128, Math.round(bytes / 8 / 2 ** 20));
}

/**
 * Built beside its final place and then renamed, so that an interrupted first start leaves no half cluster.
 * @param {Place} place
 * @param {string} binaries
 * @param {boolean} durable
 */
async function create(place, binaries, durable) {
  const folder = `${place.folder}.new`;
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { mode: 0o700 });
  giveTo(place.user, folder);

  /** @type {(program: string, args: string[], input?: string) => Promise<void>} */
  const run = async (program, args, input) => {
    const child = spawnOnFolder(join(binaries, program), args, { ...place, folder, input });
    await once(child, "exit");
    if (child.exitCode !== 0) throw failure("create its cluster", place.log);
  };
  const ctype = process.platform === "darwin" ? "en_US.UTF-8" : "C.UTF-8";
  const locale = ["--encoding=UTF8", "--locale=C", `--lc-ctype=${ctype}`];
  // Trust is safe here: the only way in is a socket in a folder that no other user may enter.
  await run("initdb", [
    "--username=postgres",
    "--auth=trust",
    ...locale,
    durable ? "--data-checksums" : "--no-sync",
  ]);
  await run("postgres", ["--single", "-c", "exit_on_error=on", "postgres"], "CREATE DATABASE nadi\n");
  renameSync(folder, place.folder);
}

/**
 * @param {string} folder
 * @param {Postmaster} postmaster
 */
async function stop(folder, postmaster) {
  const isUp = async () => readPostmaster(folder)?.pid === postmaster.pid && (await answers(postmaster));
  if (await isUp()) {
    // SIGINT is PostgreSQL's fast shutdown. Removing its pid file is the last thing it does.
    process.kill(postmaster.pid, "SIGINT");
    const deadline = Date.now() + STOP_TIMEOUT_MS;
    while (readPostmaster(folder) && Date.now() < deadline) await sleep(20);
    if (await isUp()) process.kill(postmaster.pid, "SIGQUIT");
  }
  if (basename(postmaster.sockets).startsWith(SOCKET_PREFIX)) {
    rmSync(postmaster.sockets, { recursive: true, force: true });
  }
}

/**
 * @param {string} verb
 * @param {string} log
 */
function failure(verb, log) {
  const lines = readFileSync(log, "utf8").trim().split("\n").slice(-20);
  const cause = lines.findLast((line) => /FATAL|PANIC|error/.test(line)) ?? lines.at(-1);
  return new StartupError(`PostgreSQL could not ${verb}: ${cause} (see ${log})`);
}
