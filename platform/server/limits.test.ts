/** The limits that docs/security.md states: the last value within each passes, and the next is refused in words. */
import { safeParse } from "valibot";
import { describe, expect } from "vitest";
import { apiRoutes } from "../api/router.server";
import { startLogin } from "../auth/logins.server";
import { test } from "../testing";
import { allEntrances } from "../testing/entrances";
import { ANY_ID, knock } from "../testing/knock";
import { screenServer } from "../testing/screen-server";
import { leavesOf, withValue } from "../testing/sweep/mistakes";
import { sampleInput } from "../testing/sweep/sample-input";
import { keyCalls } from "./exchange.server";

const entrances = allEntrances((await screenServer()).build);
const MB = 1024 * 1024;
const PASIEN = { nama: "Siti", tgl_lahir: "1990-05-17", jenis_kelamin: "P" };

async function send(klinik, body, init) {
  const type = typeof body === "string" || init ? { "content-type": "application/json" } : {};
  const headers = { token: await klinik.token("admin"), "idempotency-key": crypto.randomUUID(), ...type };
  const reply = await fetch(`${klinik.server.url}/api/pasien`, { method: "POST", headers, body, ...init });
  return [reply.status, (await reply.json()).message];
}

const asJson = (extra) => `${JSON.stringify(PASIEN).slice(0, -1)},"lain":${extra}}`;
const asForm = (extra) => new URLSearchParams([...Object.entries(PASIEN), ...extra]);
const SAVED = [201, undefined];

test("a body may have 1 MB, whether or not it says its length", async ({ klinik }) => {
  const ofSize = (bytes) => asJson(`"${"a".repeat(bytes - asJson('""').length)}"`);
  const refused = [413, "Kiriman terlalu besar. Batasnya 1 MB."];

  expect(await send(klinik, ofSize(MB))).toEqual(SAVED);
  expect(await send(klinik, ofSize(MB + 1))).toEqual(refused);
  expect(await send(klinik, new Blob([ofSize(MB + 1)]).stream(), { duplex: "half" })).toEqual(refused);
});

test("no call or form raises the size of its body above 61 MB", () => {
  const sizes = entrances.map(({ maxBodyBytes = MB }) => maxBodyBytes);
  expect(Math.max(...sizes)).toBe(61 * MB);
});

test("every upload's stated size fits in its body, so that a larger file is refused at its field", () => {
  const uploads = entrances.flatMap(({ name, schema, maxBodyBytes = MB }) => {
    const input = schema && sampleInput(schema, { idFor: () => ANY_ID, skips: () => false });
    return leavesOf(input)
      .filter(({ value }) => value instanceof File)
      .map(({ path }) => {
        const filling = Object.defineProperty(new File([], "besar.png"), "size", { value: maxBodyBytes });
        const errors = safeParse(schema, withValue(input, path, filling)).issues ?? [];
        return { name, fits: errors.some(({ message }) => message.startsWith("File terlalu besar")) };
      });
  });

  expect(uploads.length).toBeGreaterThan(20);
  expect(uploads.filter(({ fits }) => !fits)).toEqual([]);
});

test("a body may be 20 levels deep", async ({ klinik }) => {
  const nested = (levels) => asJson("[".repeat(levels - 1) + "]".repeat(levels - 1));
  const named = (levels) => asForm([[Array(levels).fill("a").join("."), "1"]]);
  const refused = [422, "Isi kiriman bersarang terlalu dalam. Batasnya 20 tingkat."];

  for (const body of [nested(20), named(20)]) expect(await send(klinik, body)).toEqual(SAVED);
  for (const body of [nested(21), nested(400_000), named(21)])
    expect(await send(klinik, body)).toEqual(refused);
});

test("a body may hold 20,000 values, and rows that a form skips count too", async ({ klinik }) => {
  const holding = (values) => asJson(JSON.stringify(Array(values - 4).fill(0)));
  const rows = (values) => asForm(Array.from({ length: values - 3 }, (_, row) => [`lain[${row}]`, "1"]));
  const refused = [413, "Kiriman berisi terlalu banyak isian. Batasnya 20.000."];

  for (const body of [holding(20_000), rows(20_000)]) expect(await send(klinik, body)).toEqual(SAVED);
  for (const body of [holding(20_001), rows(20_001), asForm([["lain[4000000000].qty", "1"]])])
    expect(await send(klinik, body)).toEqual(refused);
  expect((await klinik.api("admin", "GET pasien?lain[4000000000]=1")).status).toBe(413);
});

test("a body that cannot be read is refused, and one that names the language's own keys changes nothing", async ({
  klinik,
}) => {
  for (const body of ["{", "[]", "null", asForm([["__intent__", "{"]]), asForm([["__state__", "{"]])])
    expect((await send(klinik, body))[0]).toBe(422);
  expect((await klinik.api("admin", "GET pasien?__state__={")).status).toBe(422);

  await send(
    klinik,
    asForm([
      ["__proto__.uji", "1"],
      ["constructor.prototype.uji", "1"],
      ["a]b[", "1"],
    ]),
  );
  expect({}.uji).toBeUndefined();
});

describe("every API call", () => {
  const taking = (field) => apiRoutes().filter(({ call }) => call.input?.entries?.[field]);
  async function refusalsAt(field, klinik, routes, body) {
    const token = await klinik.token("admin");
    const refusals = {};
    for (const { path, call } of routes) {
      const { text } = await knock({ kind: "api", method: call.method, path }, token, { body });
      refusals[path] = JSON.parse(text).errors?.[field]?.[0];
    }
    return refusals;
  }
  const isOpenToAdmin = ({ access }) => access !== "operator";

  test("that is paged gives 100 rows at most", async ({ klinik }) => {
    const routes = taking("rowsPerPage").filter(isOpenToAdmin);
    const refusals = await refusalsAt("rowsPerPage", klinik, routes, { rowsPerPage: 101 });

    expect(routes.length).toBeGreaterThan(0);
    expect(refusals).toEqual(Object.fromEntries(routes.map(({ path }) => [path, "Paling banyak 100"])));
    expect((await klinik.api("admin", "GET pasien?rowsPerPage=100&page=9")).body).toMatchObject({
      data: [],
      total: 0,
    });
  });

  test("that gives a period's rows unpaged has a longest period", async ({ klinik }) => {
    const routes = taking("tgl_awal").filter(({ call }) => call.method === "GET" && !call.input.entries.page);
    const period = { tgl_awal: "2000-01-01", tgl_akhir: "2024-12-31" };

    expect(routes.length).toBeGreaterThan(0);
    expect(await refusalsAt("tgl_akhir", klinik, routes, period)).toEqual(
      Object.fromEntries(routes.map(({ path }) => [path, expect.stringMatching(/lama (366|3\.660) hari/)])),
    );
  });

  test("that reports on a period takes 366 days at most, and none that runs backwards", async ({
    klinik,
  }) => {
    const routes = taking("rekap").filter(({ call }) => call.input.entries.tgl_awal);
    const over = (tgl_awal, tgl_akhir, some = routes) =>
      refusalsAt("tgl_akhir", klinik, some, { tgl_awal, tgl_akhir });
    const [first] = routes;

    expect(await over("2024-01-01", "2025-01-01")).toEqual(
      Object.fromEntries(routes.map(({ path }) => [path, "Periode laporan ini paling lama 366 hari."])),
    );
    expect(await over("2024-01-01", "2024-12-31", [first])).toEqual({ [first.path]: undefined });
    expect((await over("2024-01-02", "2024-01-01", [first]))[first.path]).toMatch("tidak boleh sebelum");
  });
});

test("an API key makes 1,200 calls a minute, and holds up nobody else", async ({ klinik }) => {
  const key = await klinik.as("admin", (ctx) =>
    startLogin(ctx, { kind: "api_key", nama: "Uji", scope: ["pasien.read"] }),
  );
  const { id } = await klinik.as("admin", (ctx) => ctx.db("login").where({ kind: "api_key" }).first());
  const call = () => klinik.api("admin", "GET pasien", undefined, { authorization: `Bearer ${key}` });
  for (let count = 1; count < 1200; count++) await keyCalls.spend(id);

  expect((await call()).status).toBe(200);
  expect(await call()).toMatchObject({ status: 429, body: { message: expect.stringMatching("1 menit") } });
  expect((await klinik.api("admin", "GET pasien")).status).toBe(200);
});
