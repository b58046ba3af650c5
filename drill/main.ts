/** The fault drill. docs/drill.md says what it does and what it proves. */
import { mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import { Clinic } from "../bench/clinic/clinic";
import { seededRandom } from "../platform/demo/random";
import { root } from "../scripts/layout.js";
import { countRows } from "./contents";
import { Day } from "./day";
import { fillFileStore, KILLS, untilBack, type Scene } from "./faults";
import { Line } from "./line";
import { backUp } from "./nadi";
import { queueSealing } from "./queue";
import { restoreAndCompare, restoreInto } from "./restore";
import { openSite } from "./site";
import { untilJobsAreDone, verifyDay } from "./verify";

type Victim = keyof typeof KILLS;

const { values: options } = parseArgs({
  options: { short: { type: "boolean" }, seed: { type: "string", default: "1" } },
});
const ROUNDS = options.short ? 1 : 10;
const LOGS = join(root, "test-results/drill");
const random = seededRandom(options.seed);
const closers: (() => unknown)[] = [];

const say = (text: string): void => console.log(`${process.uptime().toFixed(0).padStart(4)} s  ${text}`);

/** The short form has the slowest to heal first, so that it heals during the others. */
function victimsOfRound(): Victim[] {
  const victims: Victim[] = ["PostgreSQL", "worker", "web", "Redis", "Chromium"];
  if (options.short) return victims;
  return [...victims].map(() => victims.splice(random.int(0, victims.length - 1), 1)[0] as Victim);
}

/** Gives the seconds that the clinic took to come back from each kill. */
async function strike(stage: Omit<Scene, "round">): Promise<Map<Victim, number[]>> {
  const outages = new Map<Victim, number[]>();
  await untilBack(stage);
  for (let round = 0; round < ROUNDS; round++) {
    // Sealing is cut short too, and the rows that it sealed are edited afterwards.
    await queueSealing(stage.site.db);
    for (const victim of victimsOfRound()) {
      await sleep(random.int(100, options.short ? 400 : 2500));
      const start = performance.now();
      await KILLS[victim]({ ...stage, round });
      await untilBack(stage);
      const seconds = (performance.now() - start) / 1000;
      outages.set(victim, [...(outages.get(victim) ?? []), seconds]);
      say(`Killed ${victim}; back in ${seconds.toFixed(1)} s`);
    }
    await fillFileStore({ ...stage, round });
    say(
      stage.site.disk.isReal
        ? "Filled the file store"
        : "Blocked the file store, as no small disk can be mounted here",
    );
  }
  return outages;
}

function report(outages: Map<Victim, number[]>, day: Day, line: Line): void {
  const tenths = (seconds = 0): number => Number(seconds.toFixed(1));
  const rows = [...outages].map(([victim, seconds]) => {
    const sorted = seconds.toSorted((a, b) => a - b);
    const [median, longest] = [sorted[sorted.length >> 1], sorted.at(-1)].map((each) => tenths(each));
    return [victim, { kills: sorted.length, "median s": median, "longest s": longest }] as const;
  });
  console.table(Object.fromEntries(rows));
  console.log(
    `${line.saves} saves acknowledged: ${day.patients.length} patients, ${day.visits.length} whole visits, ` +
      `${day.sales.length} counter sales, ${day.photos.size} photos, ${day.exports.length} exports; ${day.pdfs} PDFs. ` +
      `${line.retries} requests were sent again after a failure, and ${line.lostReplies} after a lost reply.`,
  );
}

async function drill(fail: (error: Error) => void): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), "nadi-drill-"));
  closers.push(() => rmSync(folder, { recursive: true, force: true }));
  rmSync(LOGS, { recursive: true, force: true });
  mkdirSync(LOGS, { recursive: true });
  const site = await openSite({ folder, logs: LOGS, atEnd: (close) => closers.push(close), fail });
  const line = new Line();
  const day = await Day.open(await Clinic.open(site.web.url, site.db, line.send), line);
  closers.push(() => day.close());
  say("The clinic is open");

  async function strikeAndClose(): Promise<{ outages: Map<Victim, number[]>; busyBackup?: string }> {
    const outages = await strike({ site, day, line });
    const busyBackup = options.short ? undefined : await backUp(site.settings);
    day.close();
    return { outages, busyBackup };
  }
  const [{ outages, busyBackup }] = await Promise.all([strikeAndClose(), day.work()]);
  await untilJobsAreDone(site);
  await verifyDay(day);
  say("Everything acknowledged is there, once");

  const restored = await restoreAndCompare(site, join(folder, "restored"));
  say(
    `A restored backup has the same ${countRows(restored)} rows and ${restored.get("file")?.length} files, and every check holds`,
  );
  if (busyBackup) {
    await restoreInto({ ...site.settings, DATA_DIR: join(folder, "busy") }, busyBackup);
    say("Every check holds in a backup taken while the desks worked");
  }
  report(outages, day, line);
}

const failure = await new Promise<Error | void>((end) => {
  for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => end(new Error("Interrupted.")));
  drill(end).then(end, end);
});
if (failure) console.error(failure, `\nThe drill failed. The servers' logs are in ${LOGS}.`);
for (const close of closers.reverse()) await close();
process.exit(failure ? 1 : 0);
