// The launcher, installed beside a small server that stands in for the bundle. PostgreSQL is real.
import { once } from "node:events";
import {
  chownSync,
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import pg from "pg";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { root } from "./layout.js";
import { launch } from "./testing/launch.js";

const BUNDLE = `
import { readdirSync } from "node:fs";
import { createServer } from "node:http";
const commands = {
  async serve({ env, demo }) {
    if (env.REFUSE) throw Object.assign(new Error(env.REFUSE), { name: "StartupError" });
    const server = createServer((_, response) => response.end(JSON.stringify({ ...env, demo })));
    server.listen(Number(env.PORT), env.HOST);
    return { stop: async () => console.log("server stopped") };
  },
  migrate: async ({ env }) => console.log(env.DATABASE_URL),
  check: async ({ env }) => !env.REFUSE,
  backup: async () => void readdirSync("."),
  async startPluginCommand(name, { env, folder }) {
    const server = createServer((_, response) => response.end(JSON.stringify({ name, folder })));
    server.listen(Number(env.PORT), "127.0.0.1");
    return { stop: async () => console.log("relay stopped") };
  },
};
export const entry = { module: { commands } };`;

let home;
let data;
const pidFile = () => join(data, "postgres/data/postmaster.pid");

beforeAll(() => {
  home = mkdtempSync(join(tmpdir(), "nadi-launcher-"));
  data = join(home, "data with a space");
  cpSync(join(root, "scripts"), join(home, "scripts"), { recursive: true });
  cpSync(join(root, "package.json"), join(home, "package.json"));
  mkdirSync(join(home, "build/server"), { recursive: true });
  writeFileSync(join(home, "build/server/index.js"), BUNDLE);
  mkdirSync(join(home, "plugins/post"), { recursive: true });
  writeFileSync(join(home, "plugins/post/commands.json"), '{ "relay": "Pass letters on" }');
});
afterAll(() => rmSync(home, { recursive: true, force: true }));

async function nadi(args, env = {}, program = [process.execPath, "scripts/nadi.js"]) {
  const command = await launch([...program, ...args], {
    cwd: home,
    env: { DATA_DIR: data, NADI_INSTALL: "0", ...env },
  });
  onTestFinished(() => command.stop());
  return command;
}

async function serving(...args) {
  const command = await nadi(...args);
  await command.ready();
  return { ...command, env: await (await fetch(command.url)).json() };
}

async function causeOf(...args) {
  const { exited, output } = await nadi(...args);
  expect(await exited).toBe(1);
  expect(output.stderr).toMatch(/^nadi: [^\n]+\n$/);
  return output.stderr;
}

async function query(connectionString, sql) {
  const client = new pg.Client({ connectionString });
  await client.connect();
  return (await client.query(sql).finally(() => client.end())).rows;
}

describe("stopping", { timeout: 60_000 }, () => {
  test.for(["SIGINT", "SIGTERM"])("%s stops the server and the database", async (signal) => {
    const { stop, output, env } = await serving(["start"]);
    expect(await query(env.DATABASE_URL, "show fsync")).toEqual([{ fsync: "on" }]);

    expect(await stop(signal)).toBe(0);

    expect(output.stdout).toContain("server stopped");
    expect(existsSync(pidFile())).toBe(false);
    expect(existsSync(new URL(env.DATABASE_URL).searchParams.get("host"))).toBe(false);
  });

  test.for(["SIGTERM", "SIGKILL"])("%s to npm stops them too", async (signal) => {
    const { stop, output } = await serving(["start"], {}, ["npm"]);
    await stop(signal);
    expect(output.stdout).toContain("server stopped");
    expect(existsSync(pidFile())).toBe(false);
  });

  test("a database that is killed comes back by itself, at the same address", async () => {
    const { stop, env } = await serving(["start"]);
    await query(env.DATABASE_URL, "create table survives as select 7 as n");

    process.kill(Number(readFileSync(pidFile(), "utf8").split("\n")[0]), "SIGKILL");

    const rows = () => query(env.DATABASE_URL, "select n from survives").catch(() => []);
    await expect.poll(rows, { timeout: 30_000 }).toEqual([{ n: 7 }]);
    expect(await stop()).toBe(0);
    expect(existsSync(pidFile())).toBe(false);
  });

  test("after kill -9, the next start adopts the database and its data", async () => {
    const first = await serving(["start"]);
    await query(first.env.DATABASE_URL, "create table kept as select 7 as n");
    const [pid] = readFileSync(pidFile(), "utf8").split("\n");
    await first.stop("SIGKILL");

    const second = await serving(["start"]);

    expect(readFileSync(pidFile(), "utf8").split("\n")[0]).toBe(pid);
    expect(await query(second.env.DATABASE_URL, "select n from kept")).toEqual([{ n: 7 }]);
    await second.stop();
    expect(existsSync(pidFile())).toBe(false);
  });
});

describe("one-line causes", { timeout: 60_000 }, () => {
  test("a busy port", async () => {
    const other = createServer().listen(0, "127.0.0.1");
    onTestFinished(() => other.close());
    await once(other, "listening");
    const PORT = String(other.address().port);
    expect(await causeOf(["start"], { PORT })).toContain(`Port ${PORT} is already in use`);
  });

  test.for([
    ["PORT", "abc"],
    ["PORT", "70000"],
    ["DATA_DIR", "package.json"],
    ["CHROMIUM_PATH", "no-such-browser"],
  ])("%s=%s", async ([name, value]) => {
    expect(await causeOf(["start"], { [name]: value })).toMatch(new RegExp(`${name}.*${value}`));
  });

  test("an unknown command or argument", async () => {
    expect(await causeOf(["strat"])).toContain('"strat"');
    expect(await causeOf(["start", "--port"])).toContain('"--port"');
  });

  test("a setting that the server refuses, leaving no database running", async () => {
    expect(await causeOf(["start"], { REFUSE: "SMTP_URL is no URL." })).toBe("nadi: SMTP_URL is no URL.\n");
    expect(existsSync(pidFile())).toBe(false);
  });

  test("a second start on one data folder, which leaves the first alone", async () => {
    const { env } = await serving(["start"]);
    expect(await causeOf(["start"])).toContain(`already running on the data folder ${data}`);
    expect(await query(env.DATABASE_URL, "select 1 as n")).toEqual([{ n: 1 }]);
  });

  test.runIf(process.getuid() === 0)("root's backup of the service user's folder", async () => {
    const DATA_DIR = join(home, "service");
    mkdirSync(join(DATA_DIR, "postgres"), { recursive: true });
    chownSync(join(DATA_DIR, "postgres"), 4321, 4321);
    expect(await causeOf(["backup"], { DATA_DIR })).toContain("belongs to the user with the id 4321");
  });

  test("the demo on real data", async () => {
    expect(await (await nadi(["migrate"])).exited).toBe(0);
    expect(await causeOf(["demo"])).toContain("holds real data");
  });
});

test("a data folder of a PostgreSQL that is not installed gets the steps, and is left alone", async () => {
  const DATA_DIR = join(home, "other-version");
  mkdirSync(join(DATA_DIR, "postgres/data"), { recursive: true });
  writeFileSync(join(DATA_DIR, "postgres/data/PG_VERSION"), "99\n");

  const { exited, output } = await nadi(["start"], { DATA_DIR });

  expect(await exited).toBe(1);
  expect(output.stderr).toMatch(/Only PostgreSQL 99 [^]*1\. .*Run: [^]*nadi backup[^]*nadi restore/);
  expect(readdirSync(join(DATA_DIR, "postgres/data"))).toEqual(["PG_VERSION"]);
});

describe("settings", { timeout: 60_000 }, () => {
  test("the demo stays on loopback, starts without Chromium, and opens no closed folder", async () => {
    const DATA_DIR = mkdtempSync(join(home, "demo-"));
    const { env } = await serving(["demo"], { DATA_DIR, HOST: "0.0.0.0", CHROMIUM_PATH: "none" });
    expect(env).toMatchObject({ demo: true, HOST: "127.0.0.1", NODE_ENV: "production" });
    expect(env).not.toHaveProperty("CHROMIUM_PATH");
    expect([home, DATA_DIR].map((folder) => statSync(folder).mode & 0o777)).toEqual([0o700, 0o700]);
  });

  test("with DATABASE_URL no cluster is made", async () => {
    const { DATABASE_URL } = (await serving(["start"])).env;
    const DATA_DIR = join(home, "files-only");
    const { env } = await serving(["start"], { DATA_DIR, DATABASE_URL });
    expect(env.DATABASE_URL).toBe(DATABASE_URL);
    expect(existsSync(join(DATA_DIR, "postgres"))).toBe(false);
  });

  test("a command works from a folder that its user may not enter, as after runuser", async () => {
    // Root enters any folder, unless it gives that up.
    const asMortal = process.getuid() === 0 ? "setpriv --bounding-set=-dac_override,-dac_read_search" : "";
    const script = `mkdir closed && cd closed && chmod 0 . && ${asMortal} "$@"; code=$?; rmdir "$PWD"; exit $code`;
    const program = ["sh", "-c", script, "sh", process.execPath, join(home, "scripts/nadi.js")];
    const env = { DATA_DIR: join(home, "no-cluster"), DATABASE_URL: "postgresql://localhost/unused" };

    const { exited, output } = await nadi(["backup"], env, program);

    expect([await exited, output.stderr]).toEqual([0, ""]);
  });

  test("check runs beside a server, and its exit code tells the outcome", async () => {
    await serving(["start"]);
    expect(await (await nadi(["check"])).exited).toBe(0);
    expect(await (await nadi(["check"], { REFUSE: "yes" })).exited).toBe(1);
    expect(existsSync(pidFile())).toBe(true);
  });
});

test("a plugin's command is in the help, and runs until stopped without a database", async () => {
  const help = await nadi(["--help"]);
  await help.exited;
  expect(help.output.stdout).toMatch(/relay +Pass letters on/);

  const folder = join(home, "relay");
  const { env, stop, output } = await serving(["relay"], { DATA_DIR: folder });

  expect(env).toEqual({ name: "relay", folder });
  expect(existsSync(join(folder, "postgres"))).toBe(false);
  expect(await stop()).toBe(0);
  expect(output.stdout).toContain("relay stopped");
});
