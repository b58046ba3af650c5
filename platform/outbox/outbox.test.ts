import { EventEmitter, once } from "node:events";
import { expect, onTestFinished, vi } from "vitest";
import { conflict, defineOutbox, deliverySql, markEach, Outage } from "../index.server";
import { runtime } from "../server/runtime.server";
import { installTestPlugin, openSimulator, refusalOf, test, TestKlinik } from "../testing";

async function setUp(deliver) {
  const outbox = defineOutbox({ name: "uji.kirim", deliver });
  await installTestPlugin({ contributions: [outbox] });
  const klinik = await TestKlinik.create({ branches: 2 });
  const courier = { transact: (work) => klinik.as("admin", work) };
  const mark = (subjects, options) => klinik.as("kasir", (ctx) => outbox.mark(ctx, subjects), options);
  const find = (subject) => klinik.as("admin", (ctx) => outbox.find(ctx, subject));
  const queued = () =>
    klinik.server
      .owner("graphile_worker.jobs")
      .whereLike("key", `${klinik.id}:%`)
      .orderBy("id")
      .select("queue_name", "run_at");
  return { klinik, outbox, courier, mark, find, queued };
}

test("changes to a subject make one delivery, in its own branch and queue; a rolled-back one makes none", async () => {
  const sent = [];
  const { klinik, outbox, mark, queued } = await setUp(async ({ transact }, subject) => {
    sent.push([subject, await transact((ctx) => ctx.cabang.kode)]);
  });
  const [first, second] = klinik.branches;

  await refusalOf(
    klinik.as("kasir", (ctx) => outbox.mark(ctx, "x").then(() => Promise.reject(conflict("")))),
  );
  await mark(["a", "a"]);
  await mark("a");
  await mark("b", { cabangId: second.id });

  expect((await queued()).map((job) => job.queue_name)).toEqual([
    `uji.kirim:${first.id}`,
    `uji.kirim:${second.id}`,
  ]);
  await klinik.runDeliveries();
  expect(await klinik.runDeliveries()).toBe(0);
  expect(sent).toEqual([
    ["a", "C1"],
    ["b", "C2"],
  ]);
});

test("a backlog is queued behind the rest, and never holds back what was already waiting", async () => {
  const { klinik, outbox, mark } = await setUp(async () => {});
  await mark("waiting");

  await klinik.as("kasir", (ctx) => outbox.mark(ctx, ["old", "changed", "waiting"], { backlog: true }));
  await mark("changed");

  const jobs = await klinik.server
    .owner("outbox")
    .joinRaw("join graphile_worker.jobs on key = klinik_id || ':' || outbox.id")
    .where({ klinik_id: klinik.id })
    .select("subject", "priority");
  expect(Object.fromEntries(jobs.map(Object.values))).toEqual({ waiting: 0, changed: 0, old: 1 });
});

test("several outboxes are marked at once, and a record finds its own delivery", async () => {
  const { klinik } = await setUp(async () => {});
  const [first, second] = klinik.branches;
  const changes = [
    { name: "uji.kirim", subjects: [first.id, second.id, first.id] },
    { name: "uji.lain", subjects: [first.id] },
  ];
  const query = `select c.id, o.name, o.marks from (select id, id as cabang_id from cabang) c
                   left join lateral ${deliverySql("uji.kirim", "c")} o on true order by o.name`;

  const { rows } = await klinik.as("admin", async (ctx) => {
    await markEach(ctx, changes);
    return ctx.db.raw(query);
  });

  // The second branch's id was marked in the first branch, so it is not that record's delivery.
  expect(rows).toEqual([
    { id: first.id, name: "uji.kirim", marks: 1 },
    { id: second.id, name: null, marks: null },
  ]);
  expect(await klinik.as("admin", (ctx) => ctx.db("outbox").pluck("id"))).toHaveLength(3);
});

test("an outage backs off without end, a fault stops after eight tries, and a refusal waits for a change", async () => {
  const errors = { outage: new Outage("Mati"), fault: new Error("Bug"), refusal: conflict("Ditolak") };
  const { klinik, outbox, mark, find } = await setUp(async (_courier, subject) => {
    if (errors[subject]) throw errors[subject];
  });
  const log = vi.spyOn(runtime().log, "error").mockImplementation(() => {});
  onTestFinished(() => log.mockRestore());
  await mark(Object.keys(errors));

  for (let round = 0; round < 10; round++) await klinik.runDeliveries();

  const outage = await find("outage");
  expect(outage).toMatchObject({ status: "pending", attempts: 10, message: "Mati" });
  expect(Math.round((outage.due_at - Date.now()) / 60_000)).toBe(15);
  expect(await find("fault")).toMatchObject({ status: "stuck", attempts: 8 });
  expect(await find("refusal")).toMatchObject({ status: "stuck", attempts: 1, message: "Ditolak" });

  delete errors.refusal;
  expect(await klinik.as("admin", (ctx) => outbox.retryAll(ctx))).toBe(3);
  await klinik.runDeliveries();
  expect(await find("refusal")).toMatchObject({ status: "sent", attempts: 0, message: null });
});

test("a subject is not delivered twice at once, and a change made meanwhile is delivered afterwards", async () => {
  const steps = new EventEmitter();
  let runs = 0;
  const { klinik, outbox, courier, mark, find } = await setUp(async () => {
    if (++runs > 1) return;
    steps.emit("began");
    await once(steps, "go");
  });
  await mark("a");
  const began = once(steps, "began");
  const worker = klinik.runDeliveries();
  await began;

  await mark("a");
  expect(await outbox.deliverNow(courier, "a")).toMatchObject({ status: "pending" });
  expect(runs).toBe(1);
  steps.emit("go");
  await worker;

  expect(await find("a")).toMatchObject({ status: "pending" });
  expect(await outbox.deliverNow(courier, "a")).toMatchObject({ status: "sent" });
  expect(runs).toBe(2);
});

test("a delivery whose hold ran out can store nothing more", async () => {
  let runs = 0;
  let late;
  const { klinik, mark, find } = await setUp(async ({ transact }) => {
    if (++runs > 1) return;
    await klinik.server
      .owner("outbox")
      .where({ klinik_id: klinik.id })
      .update({ held_until: new Date(0) });
    await klinik.runDeliveries();
    late = await refusalOf(transact(() => "stored"));
  });
  await mark("a");

  await klinik.runDeliveries();

  expect(late.code).toBe("outage");
  expect(await find("a")).toMatchObject({ status: "sent" });
});

test("deliveries wait while their plugin is off, and are queued when it is on again", async () => {
  const { klinik, mark, find, queued } = await setUp(async () => {});
  await mark("a");

  await klinik.api("admin", "PUT plugins/uji", { enabled: false });
  await klinik.runDeliveries();
  expect(await find("a")).toMatchObject({ status: "pending", attempts: 0 });
  expect((await queued())[0].run_at.getTime()).toBeGreaterThan(Date.now());

  await klinik.api("admin", "PUT plugins/uji", { enabled: true });
  expect((await queued())[0].run_at.getTime()).toBeLessThanOrEqual(Date.now());
});

test("a simulator can lose the answer after doing the work, or refuse without doing it", async () => {
  const simulator = await openSimulator({
    name: "Uji",
    initialState: () => ({ saved: 0 }),
    handle: (state) => ({ body: { saved: ++state.saved } }),
  });
  const failAs = (query) => fetch(`${simulator.url}/_simulator?${query}`, { method: "POST" });

  await failAs("fault=drop");
  await expect(fetch(simulator.url)).rejects.toThrow();
  await failAs("fault=html");
  expect((await fetch(simulator.url)).status).toBe(502);
  await failAs("");

  expect(await (await fetch(simulator.url)).json()).toEqual({ saved: 2 });
});
