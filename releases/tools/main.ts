/** Writes this version's folder in releases/. CONTRIBUTING.md has the steps around it. */
import { randomBytes } from "node:crypto";
import { existsSync, mkdirSync, mkdtempSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import pg from "pg";
import { backUp, environmentWith, NADI } from "../../drill/nadi";
import { sealEverything } from "../../drill/queue";
import { pluginSources } from "../../remix.config.js";
import { runningClusterUrl } from "../../scripts/cluster.js";
import { clusterIn } from "../../scripts/data-folder.js";
import { ensurePostgres } from "../../scripts/install.js";
import { version } from "../../scripts/layout.js";
import { findPostgres, OLDEST_POSTGRES } from "../../scripts/programs.js";
import { launch } from "../../scripts/testing/launch.js";
import { FILES, RELEASES } from "./folders";
import { writeSample } from "./sample";
import { readSurface, type OpenApi } from "./surface";

/** Seals do not compress, and would be half the sample. A few entries of each kind still get every table some. */
const THIN_THE_TRAIL = `
  set local session_replication_role = replica;
  select pg_advisory_xact_lock(hashtextextended('audit' || id, 0)) from klinik;
  delete from audit_seal;
  delete from audit where id in (
    select id from (select id, row_number() over (partition by klinik_id, entity, action order by id) from audit) entry
     where row_number > 2)`;

/** So that later versions are tried on seals too. */
async function sealSample(folder: string): Promise<void> {
  const db = new pg.Pool({ connectionString: await runningClusterUrl(clusterIn(folder)) });
  await db.query(THIN_THE_TRAIL);
  await sealEverything(db).finally(() => db.end());
}

async function writeRelease(release: string, folder: string): Promise<void> {
  const settings = { DATA_DIR: folder, APP_SECRET: `sample-${randomBytes(16).toString("hex")}` };
  const unset = Object.fromEntries(Object.keys(process.env).map((name) => [name, undefined]));
  const env = { ...unset, ...environmentWith({ ...settings, DEMO_DAYS: "0" }) };
  const demo = await launch([...NADI, "demo"], { env });
  try {
    await demo.ready();
    const openApi = (await (await fetch(`${demo.url}/api/openapi.json`)).json()) as OpenApi;
    const surface = await readSurface(pluginSources, openApi);
    await sealSample(folder);
    const archive = await backUp(settings);
    mkdirSync(release);
    await writeSample(release, archive, settings.APP_SECRET);
    writeFileSync(join(release, FILES.surface), `${JSON.stringify(surface, null, 2)}\n`);
  } finally {
    await demo.stop();
  }
}

const release = join(RELEASES, version());
if (existsSync(release)) {
  console.error(`${release} exists, and a release is never rewritten. Raise the version in package.json.`);
  process.exit(1);
}
// An older PostgreSQL cannot read a newer one's dump, so the oldest that Nadi supports makes the sample.
await ensurePostgres(OLDEST_POSTGRES);
process.env.PATH = [findPostgres(OLDEST_POSTGRES), process.env.PATH].join(delimiter);
const folder = mkdtempSync(join(tmpdir(), "nadi-release-"));
await writeRelease(release, folder).finally(() => rmSync(folder, { recursive: true, force: true }));
console.log(
  `Wrote ${release}, with a sample of ${Math.ceil(statSync(join(release, FILES.dump)).size / 1000)} kB.`,
);
