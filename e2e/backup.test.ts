import { cpSync, existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import pg from "pg";
import { startCluster } from "../scripts/cluster.js";
import { root } from "../scripts/layout.js";
import { launch } from "../scripts/testing/launch.js";
import { expect, open, test } from "./support";

async function nadi(folder, ...args) {
  const { exited, output } = await launch([process.execPath, join(root, "scripts/nadi.js"), ...args], {
    env: { DATA_DIR: folder },
  });
  return { code: await exited, text: output.stdout + output.stderr };
}

async function fingerprintOf(client) {
  const { rows } = await client.query(
    `select tablename, query_to_xml(format(
              'select count(*), md5(string_agg(t::text, '''' order by t::text)) from %I t', tablename), false, true, '')::text as sum
       from pg_tables where schemaname = 'public' order by 1`,
  );
  return rows;
}

async function inDatabase(folder, work, { keepRunning = false } = {}) {
  const cluster = await startCluster({ directory: join(folder, "postgres") });
  const client = new pg.Client(cluster.url);
  await client.connect();
  try {
    return await work(client);
  } finally {
    await client.end();
    if (!keepRunning) await cluster.stop();
  }
}

test("the running demo is backed up, restored whole into an empty folder, and upgraded with care", async ({
  logIn,
}) => {
  test.setTimeout(300_000);
  const demo = process.env.E2E_DATA_DIR;
  const folder = mkdtempSync(join(tmpdir(), "nadi-restored-"));
  try {
    const before = await inDatabase(demo, fingerprintOf, { keepRunning: true });
    const backup = await nadi(demo, "backup");
    expect(backup).toMatchObject({ code: 0 });
    const [file] = /^\S+\.age$/m.exec(backup.text);
    // Jobs go on meanwhile, so only the tables that stood still can be compared.
    const after = await inDatabase(demo, fingerprintOf, { keepRunning: true });
    const still = before.filter(
      ({ sum, tablename }, index) => sum === after[index].sum && tablename !== "job",
    );
    expect(still.length).toBeGreaterThan(before.length * 0.9);
    const page = await logIn("operator@nadi.test");
    await open(page, "/page/dashboard");
    await expect(page.getByText(/^\d+ MB$/)).toBeVisible();

    expect((await nadi(folder, "restore", file)).text).toContain("opens only with its secret");
    cpSync(join(demo, "secret.key"), join(folder, "secret.key"));
    writeFileSync(join(folder, "cut"), readFileSync(file).subarray(0, -1));
    expect((await nadi(folder, "restore", "--verify", join(folder, "cut"))).text).toContain(
      "damaged or cut short",
    );
    expect(existsSync(join(folder, "postgres"))).toBe(false);
    expect((await nadi(folder, "restore", join(folder, "cut"))).text).toContain("damaged or cut short");
    expect(existsSync(join(folder, "files"))).toBe(false);

    expect(await nadi(folder, "restore", file)).toMatchObject({ code: 0 });
    expect(await inDatabase(folder, fingerprintOf)).toEqual(expect.arrayContaining(still));
    const { rows: files } = await inDatabase(folder, (client) =>
      client.query("select klinik_id, id from file where expires_at is null"),
    );
    expect(files.length).toBeGreaterThan(0);
    for (const { klinik_id, id } of files) {
      const [original, restored] = [demo, folder].map((each) =>
        readFileSync(join(each, "files", klinik_id, id)),
      );
      expect(restored.equals(original)).toBe(true);
    }
    expect(await nadi(folder, "check")).toMatchObject({ code: 0 });
    expect((await nadi(folder, "restore", file)).text).toContain("add --replace");

    // As if an older release had made it, and the next migration could not be applied.
    await inDatabase(folder, (client) =>
      client.query("delete from migration where name = 'platform/009-backups'"),
    );
    expect((await nadi(folder, "migrate")).text).toMatch(
      /backed up to .*platform\/009-backups failed, and the database is as it was/s,
    );
    // A service is started again and again, and must not fill the disk with these.
    expect(await nadi(folder, "migrate")).toMatchObject({ code: 1 });
    expect(readdirSync(join(folder, "backups"))).toEqual([expect.stringContaining("-upgrade")]);
    await inDatabase(folder, (client) => client.query("insert into migration values ('platform/999-later')"));
    for (const command of ["migrate", "check"])
      expect((await nadi(folder, command)).text).toContain("belongs to a newer Nadi");

    expect((await nadi(folder, "restore", "--replace", file)).text).toContain("What was here before is in");
    expect(await inDatabase(folder, fingerprintOf)).toEqual(expect.arrayContaining(still));

    // A file that rots is named, and stops no backup.
    const [{ klinik_id, id }] = files;
    writeFileSync(join(folder, "files", klinik_id, id), "x");
    const spoiled = await nadi(folder, "backup");
    expect(spoiled).toMatchObject({ code: 1, text: expect.stringContaining(`${id} is missing or damaged`) });
    expect(existsSync(/^\S+\.age$/m.exec(spoiled.text)[0])).toBe(true);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
});
