import { once } from "node:events";
import { io } from "socket.io-client";
import * as v from "valibot";
import { expect, onTestFinished, vi } from "vitest";
import { conflict, defineApi, defineSeries, listen, nextCount } from "../index.server";
import { defineEvent, defineTopic } from "../plugin";
import { runtime } from "../server/runtime.server";
import { installTestPlugin, refusalOf, test, TestKlinik } from "../testing";
import { underSavepoint } from "./transact.server";

const happened = defineEvent("uji.happened");
const count = (klinik, key = "uji") =>
  klinik.as("admin", async (ctx) => (await ctx.db("counter").where({ key }).first())?.value ?? 0);

test("a listener's refusal undoes the service, unless its plugin is off", async () => {
  await installTestPlugin({
    contributions: [listen(happened, () => Promise.reject(conflict("Tidak boleh")))],
  });
  const klinik = await TestKlinik.create();
  const act = () => klinik.as("admin", async (ctx) => ctx.emit(happened, await nextCount(ctx, "uji")));

  expect((await refusalOf(act())).message).toBe("Tidak boleh");
  expect(await count(klinik)).toBe(0);

  await klinik.api("admin", "PUT plugins/uji", { enabled: false });
  await act();
  expect(await count(klinik)).toBe(1);
});

test("what was emitted under a savepoint that rolled back is never heard", async () => {
  const heard = [];
  await installTestPlugin({ contributions: [listen(happened, async (_ctx, what) => void heard.push(what))] });
  const klinik = await TestKlinik.create();

  await klinik.as("admin", async (ctx) => {
    await underSavepoint(ctx, () => ctx.emit(happened, "kept"));
    await refusalOf(
      underSavepoint(ctx, () => {
        ctx.emit(happened, "undone");
        ctx.afterCommit(() => heard.push("undone effect"));
        ctx.afterListeners("undone", async () => void heard.push("undone last work"));
        throw conflict("Batal");
      }),
    );
  });

  expect(heard).toEqual(["kept"]);
});

test("what listeners leave for last runs after them all, once for each key, and may emit", async () => {
  const heard = [];
  async function listener(ctx, what) {
    heard.push(what);
    if (what === "late") return;
    ctx.afterListeners(what, async () => {
      heard.push(`last ${what}`);
      if (what === "b") ctx.emit(happened, "late");
    });
  }
  await installTestPlugin({ contributions: [listen(happened, listener)] });
  const klinik = await TestKlinik.create();

  await klinik.as("admin", (ctx) => ["a", "b", "a"].forEach((what) => ctx.emit(happened, what)));

  expect(heard).toEqual(["a", "b", "a", "last a", "last b", "late"]);
});

test("the loser of a deadlock is tried again, and counts once", async ({ klinik }) => {
  let arrived = 0;
  const cross = (first, second) =>
    klinik.as("admin", async (ctx) => {
      await nextCount(ctx, first);
      arrived++;
      await vi.waitUntil(() => arrived >= 2, { timeout: 20_000 });
      await nextCount(ctx, second);
    });

  await Promise.all([cross("a", "b"), cross("b", "a")]);

  expect([arrived, await count(klinik, "a"), await count(klinik, "b")]).toEqual([3, 2, 2]);
});

test("transactions never nest", async ({ klinik }) => {
  await expect(klinik.as("admin", () => klinik.as("admin", () => 1))).rejects.toThrow("never nest");
});

test("a topic reaches its own clinic's sockets, after a commit only", async ({ klinik }) => {
  const other = await TestKlinik.create();
  const heard = async (owner) => {
    const socket = io(owner.server.url, {
      extraHeaders: { token: await owner.token("kasir") },
      forceNew: true,
    });
    onTestFinished(() => socket.close());
    await once(socket, "connect");
    const topics = [];
    socket.on("topics", (names) => topics.push(...names));
    return topics;
  };
  const [mine, theirs] = [await heard(klinik), await heard(other)];

  await refusalOf(
    klinik.as("admin", (ctx) => (ctx.publish(defineTopic("undone")), Promise.reject(conflict("Batal")))),
  );
  await klinik.as("admin", (ctx) => ctx.publish(defineTopic("mine")));
  await other.as("admin", (ctx) => ctx.publish(defineTopic("theirs")));

  await expect.poll(() => [mine, theirs], { timeout: 20_000 }).toEqual([["mine"], ["theirs"]]);
});

test("numbers taken at once are all different, restart with their pattern, and grow past their width", async ({
  klinik,
}) => {
  const series = defineSeries({ id: "uji", label: "Uji", pattern: "{KLINIK}/{YY}{MM}/{N4}" });
  const next = (at) => klinik.as("admin", (ctx) => series.next(ctx), { at: new Date(at) });

  const numbers = await Promise.all(Array.from({ length: 20 }, () => next("2026-02-10T00:00Z")));
  await klinik.as("admin", (ctx) => series.nextMany(ctx, 9979), { at: new Date("2026-02-10T00:00Z") });

  expect(numbers.sort()).toEqual(
    Array.from({ length: 20 }, (_, n) => `UJI/2602/${String(n + 1).padStart(4, "0")}`),
  );
  expect(await next("2026-02-28T16:59Z")).toBe("UJI/2602/10000");
  expect(await next("2026-02-28T17:00Z")).toBe("UJI/2603/0001");
});

async function klinikWithCounterCall() {
  const call = defineApi({
    method: "POST",
    path: "uji",
    summary: "Uji",
    access: "login",
    status: 201,
    input: v.object({ note: v.string() }),
    async handle(ctx, { note }) {
      const value = await nextCount(ctx, "uji");
      if (note === "refuse") throw conflict("Ditolak");
      if (note.startsWith("fault")) await ctx.db.raw("select ?::int", [note]);
      return { data: value };
    },
  });
  await installTestPlugin({ contributions: [call] });
  const klinik = await TestKlinik.create();
  return {
    klinik,
    post: (note, role = "admin") => klinik.api(role, "POST uji", { note }, { "Idempotency-Key": "kunci" }),
  };
}

test("repeats of one key, even at once, all get the first answer", async () => {
  const { klinik, post } = await klinikWithCounterCall();

  const replies = await Promise.all(Array.from({ length: 6 }, () => post("a")));

  expect(replies.map(({ status, body }) => [status, body])).toEqual(Array(6).fill([201, { data: 1 }]));
  expect(await count(klinik)).toBe(1);
});

test("a key is spent by a success only, and then refuses another body or user", async () => {
  const { post } = await klinikWithCounterCall();

  expect((await post("refuse")).status).toBe(409);
  expect((await post("a")).status).toBe(201);
  expect((await post("b")).body.code).toBe("already_saved");
  expect((await post("a", "kasir")).status).toBe(409);
});

test("a failed write saves nothing, and the user gets the id of a log entry that holds none of their data", async () => {
  const { klinik, post } = await klinikWithCounterCall();
  const log = vi.spyOn(runtime().log, "error").mockImplementation(() => {});
  onTestFinished(() => log.mockRestore());

  const reply = await post("fault Siti Aminah");

  expect(reply.status).toBe(500);
  expect(reply.body.message).toContain(log.mock.calls[0][0].id);
  expect(JSON.stringify(log.mock.calls)).not.toContain("Siti");
  expect(await count(klinik)).toBe(0);
});

test("a body that is malformed, too large or from another site is refused plainly", async () => {
  const { klinik } = await klinikWithCounterCall();

  expect((await klinik.api("admin", "POST uji", [1])).status).toBe(422);
  expect((await klinik.api("admin", "POST uji", {})).body.errors).toEqual({ note: ["Wajib diisi"] });
  expect((await klinik.api("admin", "POST uji", { note: "x".repeat(1_100_000) })).status).toBe(413);
  expect(
    (await klinik.api("admin", "POST uji", { note: "a" }, { origin: "https://lain.example" })).status,
  ).toBe(403);
});
