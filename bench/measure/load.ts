import { setTimeout as sleep } from "node:timers/promises";
import { awaitJob, type Clinic } from "../clinic/clinic";
import { dataOf, Desk, type Reply } from "../clinic/desk";
import { runVisit, visitSteps, type Case, type Team } from "../clinic/visit";
import { openRegister } from "../data/model-day";
import { inBulk } from "../data/tables";
import type { Measured } from "../processes";
import { worksOf, type Work } from "./daily-work";
import { Display } from "./displays";
import { holding, othersCpuMs, spreadOf, type Spread } from "./timing";

export interface Load extends Spread {
  perSecond: number;
  cpuMs: number;
  /** With PostgreSQL's and Chromium's. */
  allCpuMs: number;
  displayReloads: number;
  errors: string[];
  /** After each fifth of the run. */
  rssMb: number[];
  peakMb: number;
}

interface Crowd {
  staff: number;
  seconds: number;
}

export interface LoadResult {
  staff: number;
  idle: Spread;
  busy: Load;
  withNeighbour: Load;
  /** With nothing else going on, and no pause between steps. */
  visitsPerSecond: number;
  /** What the database grew by over all of this, the audit trail included. */
  kbPerVisit: number;
  failedChecks: string[];
}

/** One person in this many takes whole visits. The others search, watch the worklist and read histories. */
const VISITOR_EVERY = 5;
const CASHIERS = 10;
const STAFF_A_DISPLAY = 4;
const PACE_MS = 3000;
const STEPS_A_VISIT = 17;
const IDLE_VISITS = 10;
const PDFS = 100;
const FLAT_OUT = { desks: 6, visitsEach: 15 };

/** Each cashier has a register. The other roles share the demo's accounts. */
async function teamsOf(clinic: Clinic): Promise<Team[]> {
  const teams = [];
  for (let index = 0; index < CASHIERS; index++) {
    const [id, login] = [crypto.randomUUID(), `kasir-${crypto.randomUUID()}@melati.test`];
    await inBulk(
      clinic.db,
      `insert into users select (jsonb_populate_record(u, '${JSON.stringify({ id, login })}')).*
         from users u where login = 'kasir@melati.test';
       insert into user_role (klinik_id, user_id, role_id) select r.klinik_id, '${id}', r.role_id
         from user_role r join users u on (u.klinik_id, u.id) = (r.klinik_id, r.user_id) where login = 'kasir@melati.test'`,
    );
    const team = { ...clinic.team, kasir: await Desk.logIn(clinic.admin.url, login) };
    await openRegister({ team });
    teams.push(team);
  }
  return teams;
}

/** The hospital exports all its patients, and prints meanwhile. */
async function beNoisy({ db }: Clinic, url: string, seconds: number): Promise<void> {
  const admin = await Desk.logIn(url, "admin@harapan.test");
  const started = await admin.post("/api/export/admin/pelayanan/pasien", { format: "xlsx" });
  const patients = dataOf<{ id: string }[]>(await admin.get(`/api/pasien?rowsPerPage=${PDFS}`));
  for (const { id } of patients) {
    holding("%PDF", await admin.get(`/admin/pelayanan/pasien/${id}/kartu`));
    await sleep((seconds * 500) / PDFS);
  }
  const { rows } = await awaitJob<{ rows: number }>(
    admin,
    (JSON.parse(started.text()) as { pool_id: string }).pool_id,
  );
  const [stored] = (
    await db.query<{ count: string }>(
      "select count(*) from pasien where digabung_ke is null and klinik_id = (select id from klinik where slug = 'harapan')",
    )
  ).rows;
  if (rows !== Number(stored?.count)) throw new Error(`The export has ${rows} of ${stored?.count} patients.`);
}

/** What each person does, one request at a time and without end. After a failure, ask for it again. */
type Duty = (person: number) => AsyncGenerator<Reply>;

async function dutiesOf(clinic: Clinic, teams: Team[], visits: number): Promise<Duty> {
  const reads = (await worksOf(clinic)).filter(({ screen }) => screen);
  const cases = await clinic.cases(visits);
  return async function* (person) {
    const team = teams[Math.floor(person / VISITOR_EVERY) % teams.length] as Team;
    while (person % VISITOR_EVERY === 0) yield* visitSteps(team, cases.pop() as Case);
    for (let turn = person; ; turn++) {
      const { desk, screen } = reads[turn % reads.length] as Required<Work>;
      const [address, expected] = screen(turn);
      yield holding(expected, await desk.screenData(address));
    }
  };
}

/** The same mix of requests, one at a time. */
async function runAlone(clinic: Clinic, teams: Team[]): Promise<Spread> {
  const duty = await dutiesOf(clinic, teams, IDLE_VISITS);
  const ms = [];
  for (let person = 0; person < IDLE_VISITS * VISITOR_EVERY; person++) {
    let steps = 0;
    for await (const reply of duty(person)) {
      ms.push(reply.ms);
      if (++steps === STEPS_A_VISIT) break;
    }
  }
  return spreadOf(ms);
}

async function runFlatOut(clinic: Clinic, teams: Team[]): Promise<number> {
  const visits = FLAT_OUT.desks * FLAT_OUT.visitsEach;
  const cases = await clinic.cases(visits);
  const started = performance.now();
  await Promise.all(
    teams.slice(0, FLAT_OUT.desks).map(async (team) => {
      for (let one; (one = cases.pop());) await runVisit(team, one);
    }),
  );
  await clinic.settle();
  return (1000 * visits) / (performance.now() - started);
}

async function runLoad(
  clinic: Clinic,
  teams: Team[],
  product: Measured,
  { staff, seconds }: Crowd,
): Promise<Load> {
  const visitsEach = Math.ceil((seconds * 1000) / PACE_MS / STEPS_A_VISIT + 1);
  const duty = await dutiesOf(clinic, teams, Math.ceil(staff / VISITOR_EVERY) * visitsEach);
  const displays = await Promise.all(
    Array.from({ length: staff / STAFF_A_DISPLAY }, () => Display.connect(clinic.admin)),
  );
  const [ms, errors, rssMb]: [number[], string[], number[]] = [[], [], []];
  const [before, allBefore] = [await product.usage(), othersCpuMs()];
  const started = performance.now();
  const end = started + seconds * 1000;

  async function work(person: number): Promise<void> {
    // Visits start spread over one visit's length, or all would be at the same step.
    const lateSteps = person % VISITOR_EVERY === 0 ? (person / VISITOR_EVERY) % STEPS_A_VISIT : 0;
    let next = started + (lateSteps + Math.random()) * PACE_MS;
    await sleep(next - performance.now());
    while (performance.now() < end) {
      try {
        for await (const reply of duty(person)) {
          ms.push(reply.ms);
          await sleep(Math.max(0, (next += PACE_MS) - performance.now()));
          if (performance.now() >= end) return;
        }
      } catch (error) {
        errors.push((error as Error).message);
        await sleep(Math.max(0, (next += PACE_MS) - performance.now()));
      }
    }
  }

  async function watchMemory(): Promise<void> {
    while (rssMb.length < 5) rssMb.push((await sleep(seconds * 200).then(() => product.usage())).rssMb);
  }

  await Promise.all([watchMemory(), ...Array.from({ length: staff }, (_, person) => work(person))]);
  displays.forEach((display) => display.close());
  const after = await product.usage();
  return {
    ...spreadOf(ms),
    perSecond: ms.length / seconds,
    cpuMs: (after.cpuMs - before.cpuMs) / ms.length,
    allCpuMs: (othersCpuMs() - allBefore) / ms.length,
    displayReloads: displays.reduce((sum, { reloads }) => sum + reloads, 0),
    errors: [...errors, ...displays.flatMap((display) => display.errors)],
    rssMb,
    peakMb: after.peakMb,
  };
}

async function stored(clinic: Clinic): Promise<{ kb: number; visits: number }> {
  const { rows } = await clinic.db.query<{ kb: number }>(
    "select pg_database_size(current_database())::float8 / 1024 as kb",
  );
  const visits = await clinic.count("kunjungan", "tanggal >= current_date - 1");
  return { kb: rows[0]?.kb ?? NaN, visits };
}

/** The staff's work: first alone, then by all of them, then beside a neighbour's heavy work. */
export async function measureLoad(clinic: Clinic, product: Measured, crowd: Crowd): Promise<LoadResult> {
  const teams = await teamsOf(clinic);
  const before = await stored(clinic);
  const idle = await runAlone(clinic, teams);
  const busy = await runLoad(clinic, teams, product, crowd);
  await clinic.settle();
  const [withNeighbour] = await Promise.all([
    runLoad(clinic, teams, product, crowd),
    beNoisy(clinic, product.url, crowd.seconds),
  ]);
  const visitsPerSecond = await runFlatOut(clinic, teams);
  const after = await stored(clinic);
  return {
    staff: crowd.staff,
    idle,
    busy,
    withNeighbour,
    visitsPerSecond,
    kbPerVisit: (after.kb - before.kb) / (after.visits - before.visits),
    failedChecks: await clinic.failedChecks(),
  };
}
