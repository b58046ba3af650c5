/** The benchmark. docs/performance.md says what it measures and how. */
import { existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { cpus, tmpdir, totalmem } from "node:os";
import { dirname, join, resolve } from "node:path";
import { parseArgs } from "node:util";
import pg from "pg";
import { runningClusterUrl } from "../scripts/cluster.js";
import { clusterIn } from "../scripts/data-folder.js";
import { Clinic } from "./clinic/clinic";
import { buildData } from "./data/build";
import { measureDailyWork } from "./measure/daily-work";
import { measureLoad } from "./measure/load";
import { measureReports } from "./measure/reports";
import { measureWaits } from "./measure/waits";
import { walkPages } from "./measure/walk";
import { faultsOf, printTables, type Results } from "./print";
import { Measured } from "./processes";
import { timed } from "./progress";

const PARTS = ["work", "reports", "waits", "walk", "load"];
const HOUR_MS = 3_600_000;

const { values: options } = parseArgs({
  options: {
    scale: { type: "string", default: "1" },
    only: { type: "string", default: PARTS.join() },
    seconds: { type: "string", default: "300" },
    staff: { type: "string", default: "200" },
    keep: { type: "string" },
    json: { type: "string", default: "test-results/bench.json" },
  },
});
const [scale, seconds, staff] = [Number(options.scale), Number(options.seconds), Number(options.staff)];
const parts = options.only.split(",");

async function describe(clinic: Clinic): Promise<Results> {
  const { rows } = await clinic.db.query<{ postgres: string; clinics: number; gb: number }>(
    `select current_setting('server_version') as postgres, (select count(*)::int from klinik) as clinics,
            round(pg_database_size(current_database()) / 2.0 ^ 30, 1)::float8 as gb`,
  );
  const { postgres = "", clinics = 0, gb = 0 } = rows[0] ?? {};
  const [cpu, memoryGb] = [cpus()[0]?.model ?? "", Math.round(totalmem() / 2 ** 30)];
  const [patients, visits] = [await clinic.count("pasien"), await clinic.count("kunjungan")];
  return {
    machine: { cpu, cores: cpus().length, memoryGb, node: process.version, postgres },
    data: { scale, patients, visits, clinics, databaseGb: gb },
  };
}

async function measure(clinic: Clinic, product: Measured, bare: Measured): Promise<Results> {
  const part = <Result>(name: string, work: () => Promise<Result>): Promise<Result> | undefined =>
    parts.includes(name) ? timed(`Measuring ${name}`, work) : undefined;
  return {
    ...(await describe(clinic)),
    // Reads come first, while today still has its 200 visits.
    reports: await part("reports", () => measureReports(clinic, product)),
    walk: await part("walk", () => walkPages(clinic)),
    work: await part("work", () => measureDailyWork(clinic, product, bare)),
    waits: await part("waits", () => measureWaits(clinic, product)),
    load: await part("load", () => measureLoad(clinic, product, { seconds, staff })),
  };
}

const closers: (() => unknown)[] = [];

async function closeAll(): Promise<void> {
  for (const close of closers.splice(0).reverse()) await close();
}

async function run(): Promise<boolean> {
  if (!(scale >= 0.05 && seconds >= 5 && staff >= 5) || parts.some((part) => !PARTS.includes(part)))
    throw new Error(
      `Give --scale from 0.05, --seconds and --staff from 5, and --only with any of ${PARTS.join()}.`,
    );
  const folder = options.keep ? resolve(options.keep) : mkdtempSync(join(tmpdir(), "nadi-bench-"));
  if (!options.keep) closers.push(() => rmSync(folder, { recursive: true, force: true }));
  const env = { DATA_DIR: folder, DEMO_DAYS: "0" };
  const start = async (): Promise<[Measured, Clinic, string]> => {
    const server = await Measured.start("scripts/nadi.js", ["demo"], env);
    closers.push(() => server.stop());
    const url = (await runningClusterUrl(clusterIn(folder))) ?? "";
    const db = new pg.Pool({ connectionString: url });
    closers.push(() => db.ending || db.end());
    return [server, await Clinic.open(server.url, db), url];
  };

  const builtMark = join(folder, "BENCH");
  if (!existsSync(builtMark)) {
    const [builder, clinic] = await timed("Starting", start);
    await buildData(clinic, scale);
    writeFileSync(builtMark, "");
    // Memory is measured in a process that did not import the patients.
    await clinic.db.end();
    await builder.stop();
  }
  const [product, clinic, BASELINE_DATABASE_URL] = await start();
  const bare = await Measured.start("bench/measure/baseline.js", [], { BASELINE_DATABASE_URL });
  closers.push(() => bare.stop());

  const results = await measure(clinic, product, bare);
  printTables(results);
  mkdirSync(dirname(options.json), { recursive: true });
  writeFileSync(options.json, JSON.stringify(results, null, 2));
  const faults = faultsOf(results);
  for (const fault of [...new Set(faults)].slice(0, 20)) console.error(fault);
  return faults.length === 0;
}

const overdue = new Promise<never>((_, reject) => {
  setTimeout(() => reject(new Error("The benchmark ran out of time.")), HOUR_MS * Math.max(1, scale / 2));
  process.once("SIGINT", () => reject(new Error("Interrupted.")));
});
const isSound = await Promise.race([run(), overdue]).catch((error: Error) =>
  console.error(`\n${error.message}`),
);
await closeAll();
process.exit(isSound ? 0 : 1);
