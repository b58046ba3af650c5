import { join } from "node:path";
import type { Knex } from "knex";
import { publishSamplePengumuman } from "../announcements/demo.server";
import { hashPassword } from "../auth/passwords.server";
import { createUser, listUsers } from "../auth/users.server";
import { refreshStatistics } from "../db/migrate.server";
import { StartupError } from "../errors/startup-error";
import { addDays, dateInZone, instantInZone, type PlainDate } from "../format";
import { nextCount } from "../numbering/series.server";
import { catalogue } from "../plugin/catalogue.server";
import { optionalPlugins } from "../plugin/toggles.server";
import { onShutdown, runtime } from "../server/runtime.server";
import {
  hasPlugin,
  loadActor,
  loadPublicActor,
  OPERATOR_KLINIK_ID,
  type Actor,
} from "../tenancy/actor.server";
import { createKlinik } from "../tenancy/create-klinik.server";
import { actOn, transact } from "../tenancy/transact.server";
import { DEMO_CLINICS, DEMO_OPERATOR, DEMO_PASSWORD, demoLogin, type DemoKlinik } from "./clinics";
import { onOwnConnections } from "./own-connections.server";
import { seededRandom } from "./random";
import { startSimulator } from "./simulator.server";
import type { Demo } from "./types.server";

/** Without statistics the planner takes every table for one row, and joins them badly. */
const ANALYSE_AFTER_DAYS = [0, 7];
const MINUTE_MS = 60_000;
const TODAY_SPAN_MS = 90 * MINUTE_MS;

async function ensureKlinik(
  { pluginsOff, staff, otherRoles, ...klinik }: DemoKlinik,
  passwordHash: string,
): Promise<Actor> {
  const existing = await loadPublicActor(klinik.slug);
  if (existing) return existing;
  const plugins = optionalPlugins().flatMap(({ id }) => (pluginsOff.includes(id) ? [] : [id]));
  return runtime().db.transaction(async (db) => {
    const actor = await createKlinik(db, { ...klinik, plugins });
    await actOn(db, actor, async (ctx) => {
      for (const [role, nama] of Object.entries(staff)) {
        await createUser(ctx, { nama, login: demoLogin(role, klinik.slug), passwordHash, roles: [role] });
      }
    });
    return actor;
  });
}

function demoFor(
  db: Knex.Transaction,
  system: Actor,
  userIds: Map<string, string>,
  date: PlainDate,
  seed: string,
): Demo {
  const { klinik, cabang, branches } = system;
  const isToday = date === dateInZone(new Date(), cabang.zona);
  const at = (time: string): number => instantInZone(date, time, cabang.zona).getTime();
  const end = isToday ? Date.now() : at("23:59");
  const [opening, closing] = isToday
    ? [Math.max(at("00:00"), end - TODAY_SPAN_MS), end]
    : [at("08:00"), at("15:00")];
  const actors = new Map<string, Actor>();
  return {
    klinik,
    cabang,
    date,
    isToday,
    isFirstCabang: cabang.id === branches[0]?.id,
    random: seededRandom(seed),
    at: (share) => new Date(opening + share * (closing - opening)),
    after: (moment, minutes) => new Date(Math.min(end, moment.getTime() + minutes * MINUTE_MS)),
    async as(role, work, moment = new Date(opening)) {
      const key = {
        klinikId: klinik.id,
        cabangId: cabang.id,
        userId: userIds.get(demoLogin(role, klinik.slug)),
      };
      const actor = actors.get(role) ?? (await loadActor(key, db));
      actors.set(role, actor);
      return (await actOn(db, actor, work, { at: moment })).result;
    },
  };
}

/** Runs one step of every plugin's samples. A counter marks it as done, in the same transaction. */
async function seedStep(
  system: Actor,
  userIds: Map<string, string>,
  step: "setUp" | "day" | "finish",
  date: PlainDate,
): Promise<void> {
  await runtime().db.transaction(async (db) => {
    for (const { manifest, demo } of catalogue().plugins) {
      if (!demo[step] || !hasPlugin(system.klinik, manifest.id)) continue;
      const key = [
        "demo",
        system.klinik.slug,
        system.cabang.kode,
        manifest.id,
        step === "day" ? date : step === "finish" ? `${date}:${step}` : step,
      ].join(":");
      const { result: runs } = await actOn(db, system, (ctx) => nextCount(ctx, key));
      if (runs === 1) await demo[step](demoFor(db, system, userIds, date, key));
    }
  });
}

/** Gives each simulator's address by its plugin. */
async function startSimulators(): Promise<Map<string, string>> {
  const urls = new Map<string, string>();
  for (const { manifest, demo } of catalogue().plugins) {
    if (!demo.simulator) continue;
    const stateFile = join(runtime().env.DATA_DIR, `simulator-${manifest.id}.json`);
    const simulator = await startSimulator(demo.simulator, stateFile);
    onShutdown(() => simulator.close());
    console.log(`The ${demo.simulator.name} simulator listens on port ${new URL(simulator.url).port}`);
    urls.set(manifest.id, simulator.url);
  }
  return urls;
}

async function connectSimulators(
  system: Actor,
  userIds: Map<string, string>,
  date: PlainDate,
  urls: Map<string, string>,
): Promise<void> {
  await runtime().db.transaction(async (db) => {
    for (const { manifest, demo } of catalogue().plugins) {
      const url = urls.get(manifest.id);
      if (url && hasPlugin(system.klinik, manifest.id))
        await demo.connect?.(demoFor(db, system, userIds, date, `connect:${manifest.id}`), url);
    }
  });
}

async function seedKlinik(actor: Actor, historyDays: number, simulators: Map<string, string>): Promise<void> {
  const userIds = new Map((await transact(actor, listUsers)).map(({ login, id }) => [login, id]));
  const today = dateInZone(new Date(), actor.cabang.zona);
  const branches = actor.branches.map((cabang) => ({ ...actor, cabang }));
  const dayBefore = addDays(today, -historyDays - 1);
  for (const branch of branches) await seedStep(branch, userIds, "setUp", dayBefore);
  for (const branch of branches) await connectSimulators(branch, userIds, dayBefore, simulators);
  for (let daysAgo = historyDays; daysAgo >= 0; daysAgo--) {
    for (const branch of branches) await seedStep(branch, userIds, "day", addDays(today, -daysAgo));
    if (daysAgo > 0 && ANALYSE_AFTER_DAYS.includes(historyDays - daysAgo)) await refreshStatistics();
  }
  for (const branch of branches) await seedStep(branch, userIds, "finish", today);
}

export async function ensureDemoOperator(passwordHash: string): Promise<void> {
  await transact(await loadActor({ klinikId: OPERATOR_KLINIK_ID }), async (ctx) => {
    await ctx.db("klinik").where({ id: OPERATOR_KLINIK_ID }).forNoKeyUpdate();
    const operators = await listUsers(ctx);
    if (operators.some(({ login }) => login === DEMO_OPERATOR)) return;
    // The demo's password is public.
    if (operators.length > 0)
      throw new StartupError("This database is in real use, so the demo will not start on it.");
    const userId = await createUser(ctx, {
      nama: "Operator Nadi",
      login: DEMO_OPERATOR,
      passwordHash,
      roles: [],
    });
    const operator = await loadActor({ klinikId: OPERATOR_KLINIK_ID, userId }, ctx.db);
    await actOn(ctx.db, operator, publishSamplePengumuman);
  });
}

/** Makes the sample clinics through the services. On a later start it adds only the days that are new. */
export async function seedDemo(historyDays: number): Promise<void> {
  const passwordHash = await hashPassword(DEMO_PASSWORD);
  await ensureDemoOperator(passwordHash);
  const simulators = await startSimulators();
  await onOwnConnections(() =>
    Promise.all(
      DEMO_CLINICS.map(async (klinik) =>
        seedKlinik(await ensureKlinik(klinik, passwordHash), historyDays, simulators),
      ),
    ),
  );
}
