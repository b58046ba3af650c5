/**
 * Every kind of caller at every loader, action and API call. It is generated from the registries, so that it
 * covers each later one by itself. `sweep.test.ts` goes on from here with real records.
 */
import { describe, expect, test, vi } from "vitest";
import { createLink, revokeLinks } from "../links/links.server";
import { pairDevice } from "../people/devices/devices.server";
import { catalogue } from "../plugin/catalogue.server";
import { permissionsIn } from "../plugin/validate";
import { allScreens } from "../screens/menu.server";
import { HOME_PATH } from "../screens/paths";
import { fillPath } from "../server/path-matcher";
import { TestKlinik } from "../testing";
import { allEntrances } from "../testing/entrances";
import { ANY_ID, knock, paramsFrom } from "../testing/knock";
import { operatorToken } from "../testing/operator";
import { screenServer } from "../testing/screen-server";
import { testServer } from "../testing/test-server";
import { ensureRole } from "./ensure-role.server";
import { revokeLogins, startLogin } from "./logins.server";
import { createUser } from "./users.server";

vi.setConfig({ testTimeout: 120_000 });

const { owner } = await testServer();
const entrances = allEntrances((await screenServer()).build);
const having = (...kinds) => entrances.filter(({ access }) => kinds.includes(access));
const permissioned = entrances.filter(({ access }) => typeof access === "object");
const guarded = [...permissioned, ...having("login", "operator")];
const everything = [...catalogue().pluginOfPermission.keys()];
const AT_ONCE = 6;

function groupBy(list, keyOf) {
  const groups = new Map();
  for (const item of list) groups.set(keyOf(item), [...(groups.get(keyOf(item)) ?? []), item]);
  return groups;
}

/** The intents of one screen share its guard, so one stands for all where the intent plays no part. */
const onePerAddress = (list) =>
  [...groupBy(list, ({ method, path }) => method + path).values()].map(([first]) => first);

/** The entrances that answer with another status than expected, as lines that say so. */
async function exceptions(list, expected, token, sent = { dataOnly: true }) {
  expect(list.length).toBeGreaterThan(0);
  const [waiting, found] = [list.values(), []];
  async function knockOnEach() {
    for (const entrance of waiting) {
      const { status } = await knock(entrance, token, sent);
      if (!expected.includes(status)) found.push(`${entrance.name}: ${status}`);
    }
  }
  await Promise.all(Array.from({ length: AT_ONCE }, knockOnEach));
  return found.sort();
}

const addressesFor = (access) =>
  [...new Set(having(access).map(({ path }) => path.replace(/\/:.*/, "")))].sort();

// The tests below trust what an entrance declares, so declaring too little would pass them all.
test("only these addresses are open to a stranger", () => {
  expect(addressesFor("public")).toEqual([
    "/",
    "/api/auth/accounts",
    "/api/auth/login",
    "/api/auth/unlock",
    // These three check the sender's own token or signature.
    "/api/bpjs/fktp",
    "/api/bpjs/rs",
    "/api/crm/whatsapp",
    "/api/openapi.json",
    "/auth/device",
    "/auth/login",
    "/auth/password_verify",
    "/auth/register",
    "/auth/register-affiliator",
    "/auth/setup",
    "/auth/survey-success",
    "/auth/verif-klinik",
    "/error",
    "/situs",
  ]);
});

test("only these addresses need no permission, besides a user's own account", () => {
  const forAllStaff = [
    ...[
      "/page/dashboard",
      "/laporan",
      "/admin/master",
      "/crm",
      "/api/palette",
      "/api/plugins",
      "/api/errors",
    ],
    ...["/api/admin/master/klinik", "/api/gcp/play_audio", "/api/wilayah"],
    ...["prov", "kab", "kec", "kel"].map((level) => `/api/lib/crud/get_${level}`),
    ...["saya", "absen", "wajah", "cuti"].map((own) => `/api/hrd/${own}`),
  ];
  // What these need depends on their input, so each checks it itself and has a test of its own.
  const selfGuarded = [
    ...["/api/files", "/api/asset/details", "/api/jobs", "/admin/setting/impor", "/api/import"],
    ...["/api/share/generate-url", "/api/share/revoke", "/api/kunjungan", "/sintasi/update-log"],
  ];

  expect(addressesFor("login").filter((path) => !/^(\/api)?\/auth\/|^\/user\//.test(path))).toEqual(
    [...forAllStaff, ...selfGuarded].sort(),
  );
});

test("a stranger is asked to log in", async () => {
  expect(await exceptions(guarded, [401], undefined, {})).toEqual([]);
});

describe("a user with every other permission is refused", () => {
  const needs = {
    read: ({ access }) => access.read,
    write: ({ access, method }) => method !== "GET" && (access.write ?? []),
    "the intent's own": ({ permission }) => permission,
  };
  test.for(Object.keys(needs))("without %s permission", async (need) => {
    const klinik = await TestKlinik.create();
    const found = [];
    for (const [names, list] of groupBy(permissioned.filter(needs[need]), (each) =>
      String(needs[need](each)),
    )) {
      const revoked = names.split(",").filter(Boolean);
      const granted = everything.filter((name) => !revoked.includes(name));
      await owner("role").where({ klinik_id: klinik.id, kode: "kasir" }).update({ granted, revoked });
      found.push(...(await exceptions(list, [403], await klinik.token("kasir"))));
    }
    expect(found).toEqual([]);
  });
});

test("an admin is refused while the plugin is off", async () => {
  const klinik = await TestKlinik.create();
  const found = [];
  for (const [plugin, list] of groupBy(entrances, (entrance) => entrance.plugin)) {
    if (plugin === "platform") continue;
    const plugins = catalogue().manifests.flatMap(({ id }) => (id === plugin ? [] : [id]));
    await owner("klinik").where({ id: klinik.id }).update({ plugins });
    found.push(...(await exceptions(list, [403, 404], await klinik.token("admin"))));
  }
  expect(found).toEqual([]);
});

test("a page that names its clinic in its path is not found for an unknown or suspended one, or with its plugin off", async () => {
  const bySlug = having("public").filter(({ path }) => path.includes("/:klinik"));
  const [suspended, bare] = [await TestKlinik.create(), await TestKlinik.create({ plugins: [] })];
  await owner("klinik").where({ id: suspended.id }).update({ status: "suspended" });
  // A login to a clinic that has the plugin must not stand in for the one in the path.
  const token = await (await TestKlinik.create()).token("admin");

  for (const klinik of ["tidak-ada", suspended.slug, bare.slug])
    expect(await exceptions(bySlug, [404], token, { params: { klinik } })).toEqual([]);
});

test("the operator opens nothing of a clinic's, and a clinic nothing of the operator's", async () => {
  const admin = await (await TestKlinik.create()).token("admin");

  expect(await exceptions([...permissioned, ...having("link")], [403], await operatorToken())).toEqual([]);
  expect(await exceptions(having("operator"), [403], admin)).toEqual([]);
});

test("a guest, such as an affiliator, is refused everywhere but in their own account and their own screen", async () => {
  const OWN_ACCOUNT = /^(\/api)?\/auth\/|^\/user\/profile$|^\/api\/(errors|palette)$/;
  const klinik = await TestKlinik.create();
  const guests = catalogue().manifests.flatMap(({ id, guestRoles = {} }) =>
    Object.entries(guestRoles).map(([role, home]) => ({ id, role, home })),
  );
  expect(guests.length).toBeGreaterThan(0);
  for (const { id, role, home } of guests) {
    klinik.userIds[role] = await klinik.as("admin", async (ctx) => {
      await ensureRole(ctx, role, role);
      return createUser(ctx, {
        nama: "Tamu",
        login: `${role}@${klinik.slug}.test`,
        passwordHash: null,
        roles: [role],
      });
    });
    const token = await klinik.token(role);
    const staffHome = entrances.find(({ path }) => path === HOME_PATH);
    const isOwn = ({ path }) =>
      OWN_ACCOUNT.test(path) || path === home || path.startsWith(`/api/${id}/saya/`);
    const closed = [...guarded, ...having("link")].filter((each) => !isOwn(each) && each !== staffHome);

    expect(await exceptions(closed, [403], token)).toEqual([]);
    expect((await knock(staffHome, token)).headers.get("location")).toBe(home);
  }
});

describe("a signed link", () => {
  const linked = having("link");
  const pathOf = ({ path }) =>
    fillPath(
      path,
      paramsFrom(path, () => ANY_ID),
    );
  async function sign(klinik, path, hours = 1) {
    const { address } = await klinik.as("admin", (ctx) => createLink(ctx, path, { hours }));
    return address.split("=")[1];
  }

  test("is needed even by an admin", async () => {
    expect(await exceptions(linked, [403], await (await TestKlinik.create()).token("admin"), {})).toEqual([]);
  });

  test("opens its own address only, until it expires or is revoked", async () => {
    for (const entrance of linked) {
      const klinik = await TestKlinik.create();
      const statusWith = async (token) => (await knock(entrance, undefined, { query: { token } })).status;
      const token = await sign(klinik, pathOf(entrance));
      const altered = token.slice(0, 30) + (token[30] === "A" ? "B" : "A") + token.slice(31);

      // The record does not exist, but the guard has let the request through to find that out.
      expect([200, 404, 422], entrance.name).toContain(await statusWith(token));
      const statuses = {
        altered: await statusWith(altered),
        elsewhere: await statusWith(await sign(klinik, pathOf(entrance).replace(/.$/, "1"))),
        expired: await statusWith(await sign(klinik, pathOf(entrance), -1)),
      };
      await klinik.as("admin", (ctx) => revokeLinks(ctx, pathOf(entrance)));
      statuses.revoked = await statusWith(token);

      expect(statuses, entrance.name).toEqual({ altered: 403, elsewhere: 403, expired: 410, revoked: 410 });
    }
  });

  test("is no login, even when it was signed for that very address", async () => {
    const klinik = await TestKlinik.create();
    for (const entrance of [permissioned[0], ...onePerAddress(having("login"))]) {
      const token = await sign(klinik, pathOf(entrance));
      expect(await exceptions([entrance], [401], token, { query: { token } })).toEqual([]);
    }
  });
});

test("a device opens the screen that it was paired with and the calls for devices, until it is revoked", async () => {
  const klinik = await TestKlinik.create();
  const screens = allScreens().filter(({ access }) => access.device);
  expect(screens.length).toBeGreaterThan(0);
  for (const screen of screens) {
    const link = await klinik.as("admin", (ctx) => pairDevice(ctx, { nama: "TV", screen: screen.path }, ""));
    const token = link.split("=")[1];
    const own = entrances.find(({ name }) => name === `GET ${screen.path}`);
    const held = permissionsIn(screen.access);
    // One device tries every address. Each other tries those that its permissions alone would open.
    const isWithinReach = ({ access }) =>
      access === "login" || permissionsIn(access).some((name) => held.includes(name));
    const others = onePerAddress(guarded).filter(
      (each) =>
        each.path !== screen.path && !each.forDevices && (screen === screens[0] || isWithinReach(each)),
    );

    // One that needs a record in its query gets as far as not finding it.
    expect(await exceptions([own], [200, 404], token)).toEqual([]);
    expect(await exceptions(others, [401], token), screen.path).toEqual([]);
    await klinik.as("admin", (ctx) => revokeLogins(ctx, { kinds: ["device"] }));
    expect(
      await exceptions([own, ...entrances.filter(({ forDevices }) => forDevices)], [401], token),
    ).toEqual([]);
  }
});

describe("an admin's API key", () => {
  const keyWith = async (scope) =>
    (await TestKlinik.create()).as("admin", (ctx) =>
      startLogin(ctx, { kind: "api_key", nama: "Uji", scope }),
    );
  const isForKeys = ({ kind, isPage }) => kind === "api" || (kind === "loader" && !isPage);

  test("opens no screen and posts no form, whatever its scope", async () => {
    const screens = onePerAddress(guarded).filter((entrance) => !isForKeys(entrance));
    expect(await exceptions(screens, [403], await keyWith(everything))).toEqual([]);
  });

  test("makes no call, and prints no document, outside its scope", async () => {
    expect(await exceptions(permissioned.filter(isForKeys), [403], await keyWith([]))).toEqual([]);
  });

  test("does not do what a plugin lets any person do for themselves, such as clocking in", async () => {
    const personal = having("login").filter(({ plugin }) => plugin !== "platform");
    expect(await exceptions(personal, [403], await keyWith([]))).toEqual([]);
  });
});
