import { once } from "node:events";
import { io } from "socket.io-client";
import { expect, onTestFinished } from "vitest";
import { revokeLogins, startLogin } from "../auth/logins.server";
import { createLink } from "../links/links.server";
import { defineTopic } from "../plugin/tokens";
import { runtime } from "../server/runtime.server";
import { test, TestKlinik } from "../testing";
import { operatorToken } from "../testing/operator";
import { rooms } from "./publish.server";
import { TOPICS_EVENT } from "./topics";

function open(klinik, extraHeaders, options) {
  const socket = io(klinik.server.url, { extraHeaders, forceNew: true, reconnection: false, ...options });
  onTestFinished(() => socket.close());
  return socket;
}

async function connected(klinik, token, options) {
  const socket = open(klinik, { token }, options);
  await once(socket, "connect");
  return socket;
}

const outcomeOf = (socket) =>
  Promise.race(["connect", "connect_error"].map((event) => once(socket, event).then(() => event)));
const tokenOf = (klinik, login) => klinik.as("admin", (ctx) => startLogin(ctx, { nama: "Uji", ...login }));
const DEVICE = { kind: "device", screen: "/uji" };

test("a socket takes a person's or a device's live login, from this site only", async ({ klinik }) => {
  const ended = await tokenOf(klinik, { kind: "browser" });
  await klinik.as("admin", (ctx) => revokeLogins(ctx, { kinds: ["browser"] }));
  const link = await klinik.as("admin", (ctx) => createLink(ctx, "/socket.io/", { hours: 1 }));
  const person = await klinik.token("kasir");
  const refused = {
    stranger: {},
    "ended login": { token: ended },
    "signed link": { token: link.address.split("=")[1] },
    "API key": { token: await tokenOf(klinik, { kind: "api_key", scope: ["pasien.read"] }) },
    "another site": { token: person, origin: "http://situs-lain.test" },
  };

  for (const [who, headers] of Object.entries(refused))
    expect(await outcomeOf(open(klinik, headers)), who).toBe("connect_error");
  for (const token of [person, await tokenOf(klinik, DEVICE)])
    expect(await outcomeOf(open(klinik, { token }))).toBe("connect");
});

test("a socket is in its own rooms only, and the server listens to nothing that it sends", async ({
  klinik,
}) => {
  const other = await TestKlinik.create();
  const wish = { room: rooms.klinik(other.id), klinik: other.slug };
  const socket = await connected(klinik, await klinik.token("kasir"), { query: wish, auth: wish });
  const login = await klinik.as("kasir", (ctx) => ctx.db("login").first());
  const served = runtime().sockets.sockets.sockets.get(socket.id);

  expect([...served.rooms].sort()).toEqual(
    [socket.id, rooms.klinik(klinik.id), rooms.user(klinik.userIds.kasir), rooms.login(login.id)].sort(),
  );
  expect([served.eventNames().filter((name) => name !== "error"), served.listenersAny()]).toEqual([[], []]);
});

test("a topic reaches its own clinic as a bare name, and neither another clinic nor the operator", async ({
  klinik,
}) => {
  const other = await TestKlinik.create();
  const own = await connected(klinik, await tokenOf(klinik, DEVICE));
  const outsiders = [
    await connected(klinik, await other.token("admin")),
    await connected(klinik, await operatorToken()),
  ];
  const heard = [own, ...outsiders].map((socket) => once(socket, TOPICS_EVENT));

  await klinik.as("admin", (ctx) => ctx.publish(defineTopic("uji.rahasia")));
  await heard[0];
  // Events keep their order, so whoever hears this one first has not heard the other.
  runtime().sockets.emit(TOPICS_EVENT, ["uji.akhir"]);

  expect(await Promise.all(heard)).toEqual([[["uji.rahasia"]], [["uji.akhir"]], [["uji.akhir"]]]);
});

test("a message above 10 kB ends the socket", async ({ klinik }) => {
  const socket = await connected(klinik, await klinik.token("kasir"), { transports: ["websocket"] });
  socket.emit("uji", "a".repeat(10_001));

  expect((await once(socket, "disconnect"))[0]).toBe("transport close");
});
