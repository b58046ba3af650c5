/**
 * Every loader, action and API call, tried on the demo's data with inputs made from its own schema.
 * `SWEEP=wide` tries more inputs, each field on its own, and every tab; it takes several minutes.
 */
import { afterAll, beforeAll, describe, expect, test, vi } from "vitest";
import { isId } from "../schema";
import { seedSharedDemo } from "../testing/shared-demo";
import { AWKWARD_TEXT, MARKUP } from "../testing/awkward-text";
import { allEntrances } from "../testing/entrances";
import { ANY_ID, knock, paramsFrom } from "../testing/knock";
import { screenServer } from "../testing/screen-server";
import { appendToEveryText, demoUser, idsIn, tablesByColumn } from "../testing/sweep/demo-rows";
import { leavesOf, mistakenEverywhere, mistakenSingly, MISTAKES, withValue } from "../testing/sweep/mistakes";
import { accepts } from "../testing/sweep/sample-input";
import { Sandbox } from "../testing/sweep/sandbox";
import { tour, visit } from "../testing/sweep/tour";
import { findWorkingInput } from "../testing/sweep/working-input";
import { startLogin } from "./logins.server";

const isWide = process.env.SWEEP === "wide";
const PATIENCE_MS = isWide ? 3_600_000 : 400_000;
vi.setConfig({ testTimeout: PATIENCE_MS, hookTimeout: PATIENCE_MS });

const entrances = allEntrances((await screenServer()).build);
const reads = entrances.filter(({ method }) => method === "GET");
const takingInput = entrances.filter(
  ({ kind, method, schema }) => kind !== "loader" && (schema || method !== "GET"),
);
const isOfAClinic = ({ access }) => access !== "operator" && access !== "public";

let sandbox, harapan, melati, operator, toured;
/** What came of awkward text: in the hospital's stored texts during the tour, and then in each input. */
const met = { faults: [], inputFaults: [], unescaped: [], showing: new Set() };
/** For each entrance that takes input: the request that got furthest, and whether it was carried out. */
const inputs = new Map();
const faults = [];

const userOf = ({ access }) => (access === "operator" ? operator : harapan);

/** One request, taken back afterwards. A fault that it causes is noted under `why`. */
async function send(entrance, sent, why, { user = userOf(entrance), inspect } = {}) {
  return sandbox.undoing(async () => {
    let answer;
    const request = async () => (answer = await visit(entrance, user, sent));
    if (inspect) await inspect(await sandbox.tablesWritten(request), answer);
    else await request();
    const [logged] = sandbox.takeFaults();
    if (logged || answer.status === 500) faults.push(`${entrance.name}, ${why}: ${answer.status} ${logged}`);
    return answer;
  });
}

function expectNoFaults() {
  expect([...new Set(faults.splice(0))]).toEqual([]);
}

async function tourWithAwkwardText() {
  await appendToEveryText(sandbox, harapan.klinikId, ` ${AWKWARD_TEXT}`);
  function onAnswer({ name }, { text, headers }) {
    met.faults.push(...sandbox.takeFaults().map((fault) => `${name}: ${fault}`));
    if (!/html|xml/.test(headers.get("content-type"))) return;
    if (text.includes(MARKUP.slice(0, 5))) met.unescaped.push(name);
    if (text.includes("&lt;uji ")) met.showing.add(name);
  }
  const readsOf = (user) => reads.filter((entrance) => userOf(entrance) === user);
  await tour(readsOf(operator), operator, { isWide, onAnswer });
  return tour(readsOf(harapan), harapan, { isWide, onAnswer });
}

async function findInputs() {
  const search = {
    tour: toured,
    tablesByColumn: await tablesByColumn(sandbox),
    tries: isWide ? 20 : 4,
    send: (entrance, sent) => send(entrance, sent, "awkward text"),
  };
  for (const entrance of takingInput)
    inputs.set(entrance, await findWorkingInput(entrance, { ...search, user: userOf(entrance) }));
  met.inputFaults = faults.splice(0);
}

beforeAll(async () => {
  await seedSharedDemo();
  sandbox = await Sandbox.open();
  harapan = await demoUser(sandbox, "admin@harapan.test");
  melati = await demoUser(sandbox, "admin@melati.test");
  operator = await demoUser(sandbox, "operator@nadi.test");
  // Otherwise a hospital's screens would refuse the clinic before looking for the record.
  await sandbox.asOwner(
    "update klinik set plugins = (select plugins from klinik where id = :from) where id = :to",
    {
      from: harapan.klinikId,
      to: melati.klinikId,
    },
  );
  toured = await sandbox.undoing(tourWithAwkwardText);
  await findInputs();
});

afterAll(() => sandbox?.close());

describe("awkward text", () => {
  test("stays text in every page and document that shows it", () => {
    expect(met.faults).toEqual([]);
    expect(met.unescaped).toEqual([]);
    expect(met.showing.size).toBeGreaterThan(reads.filter(({ kind }) => kind === "loader").length * 0.8);
  });

  test("in every text field causes no fault", () => {
    expect(met.inputFaults).toEqual([]);
    // The tests below start from these inputs, and prove little when few of them are carried out.
    expect([...inputs.values()].filter(({ works }) => works).length).toBeGreaterThan(inputs.size / 2);
  });
});

describe("across clinics", () => {
  const leaksOf = (owner, text, sent) =>
    idsIn(text).filter((id) => owner.tableOf.has(id) && !JSON.stringify(sent).includes(id));

  async function rowsOf({ klinikId }, tables) {
    const selects = tables.map(
      (table) =>
        `select t::text as row from "${table}" t where ${table === "klinik" ? "id" : "klinik_id"} = :klinikId`,
    );
    if (selects.length === 0) return "";
    return (await sandbox.asOwner(`${selects.join(" union all ")} order by 1`, { klinikId }))
      .map(({ row }) => row)
      .join("\n");
  }

  /** Sends ids of the owner's as the intruder: none may be stored, nothing more shown, and no row of theirs changed. */
  async function intrude(entrance, sent, why, { intruder, owner }) {
    let after;
    async function inspect(written, { status, text }) {
      if (leaksOf(owner, text, sent).length > 0) faults.push(`${entrance.name}, ${why}: shows their ids`);
      // The trail rightly keeps what was asked for, and so does an export's job, as a filter that matches nothing.
      const echoes = entrance.path.startsWith("/api/export/") ? ["audit", "job"] : ["audit"];
      const tables = written.filter((table) => !echoes.includes(table));
      after = { tables, rows: await rowsOf(owner, tables) };
      for (const table of status < 400 ? tables : []) {
        if (leaksOf(owner, await rowsOf(intruder, [table]), {}).length > 0)
          faults.push(`${entrance.name}, ${why}: stores their id in ${table}`);
      }
    }
    await send(entrance, sent, why, { user: intruder, inspect });
    if (after.rows !== (await rowsOf(owner, after.tables)))
      faults.push(`${entrance.name}, ${why}: changes their rows`);
  }

  test("a record that opens for its own clinic is not found by another, and no page shows its ids", async () => {
    for (const entrance of reads.filter(isOfAClinic)) {
      const params = toured.examples.get(entrance.path);
      const isOfARecord = typeof entrance.access === "object" && entrance.path.includes(":");
      if (isOfARecord && !params) faults.push(`${entrance.name}: the demo has no example`);
      const sent = { params, dataOnly: true };
      const { status, text } = await send(entrance, sent, "their record", { user: melati });
      const isTheirs = Object.values(params ?? {}).some((value) => harapan.tableOf.has(value));
      // A link's page may ask for a birth date first, and then does so for any id.
      const asksFirst =
        entrance.access === "link" &&
        (await send(entrance, { params: paramsFrom(entrance.path, () => ANY_ID) }, "no record")).status ===
          status;
      if (isTheirs && ![403, 404].includes(status) && !asksFirst) faults.push(`${entrance.name}: ${status}`);
      if (leaksOf(harapan, text, sent).length > 0) faults.push(`${entrance.name}: shows their ids`);
    }
    expectNoFaults();
  });

  test("a request that is good in one clinic does nothing to that clinic when another sends it", async () => {
    for (const [entrance, { sent }] of inputs) {
      if (entrance.access !== "operator" && idsIn(JSON.stringify(sent)).length > 0)
        await intrude(entrance, sent, "their request", { intruder: melati, owner: harapan });
    }
    expectNoFaults();
  });

  test("one id of another clinic's, in any field of a good request, is never stored", async () => {
    for (const [entrance, { sent, works }] of inputs) {
      if (entrance.access === "operator" || !(works || isWide)) continue;
      // The sender makes this id up, so that it can send a message again. It refers to nothing.
      if (entrance.name === "POST /api/lab/bridge/pesan") continue;
      for (const { path, value } of leavesOf(sent.body).filter(({ value }) => isId(value))) {
        const [foreign] = melati.ids.get(harapan.tableOf.get(value)) ?? melati.ids.get("users");
        const body = withValue(sent.body, path, foreign);
        await intrude(entrance, { ...sent, body }, `their ${path.join(".")}`, {
          intruder: harapan,
          owner: melati,
        });
      }
    }
    expectNoFaults();
  });
});

test("a stored or uploaded file is kept from strangers, other clinics, the operator, and staff without its permission", async () => {
  const download = entrances.find(({ name }) => name === "GET /api/files/:id");
  const powerless = await harapan.act((ctx) => startLogin(ctx, { kind: "api_key", nama: "Uji", scope: [] }));
  /** What anyone in the clinic sees anyway: on the letterhead, on the TV and on the public site. */
  const FOR_ALL_STAFF = /logo|slider|compro|^the demo/i;
  let checked = 0;

  async function checkFiles(origin, which) {
    const query = `select id, permissions from file where klinik_id = :klinikId and ${which}`;
    for (const { id, permissions } of await sandbox.asOwner(query, { klinikId: harapan.klinikId })) {
      const statuses = [];
      for (const token of [undefined, melati.token, operator.token, powerless])
        statuses.push((await knock(download, token, { params: { id } })).status);
      const isOpen = permissions === null && FOR_ALL_STAFF.test(origin);
      if (statuses.join() !== [401, 404, 404, isOpen ? 200 : 403].join())
        faults.push(`${origin}: ${statuses}`);
      checked++;
    }
  }

  await checkFiles("the demo", "true");
  const stored = checked;
  for (const [entrance, { sent, works }] of inputs) {
    if (!works || !leavesOf(sent.body).some(({ value }) => value instanceof File)) continue;
    await send(entrance, sent, "an upload", { inspect: () => checkFiles(entrance.name, "age(xmin) <= 0") });
  }
  expectNoFaults();
  expect([stored, checked - stored].map((count) => count > 0)).toEqual([true, true]);
});

describe("no fault comes of", () => {
  test.for(Object.keys(MISTAKES))("an input that is %s", async (kind) => {
    for (const [entrance, { sent, works }] of inputs) {
      if (!entrance.schema || !accepts(entrance.schema, sent.body) || !(works || isWide)) continue;
      const wrong = [entrance.schema, sent.body, MISTAKES[kind]];
      const bodies = [
        { field: "all", body: mistakenEverywhere(...wrong) },
        ...(isWide ? mistakenSingly(...wrong) : []),
      ];
      for (const { field, body } of bodies)
        if (body !== sent.body) await send(entrance, { ...sent, body }, field);
    }
    expectNoFaults();
  });

  test("a record that was deactivated meanwhile", async () => {
    const tables = await sandbox.asOwner(
      `select table_name as name from information_schema.columns join pg_tables on tablename = table_name
        where table_schema = 'public' and column_name = 'aktif' and table_name not in ('users', 'cabang')`,
    );
    await sandbox.undoing(async () => {
      for (const { name } of tables)
        await sandbox.asOwner(`update "${name}" set aktif = false where klinik_id = :klinikId`, {
          klinikId: harapan.klinikId,
        });
      const namesOne = (sent) =>
        idsIn(JSON.stringify(sent)).some((id) => tables.some(({ name }) => name === harapan.tableOf.get(id)));
      for (const [entrance, { sent }] of inputs)
        if (isWide || namesOne(sent)) await send(entrance, sent, "inactive");
      for (const entrance of reads) {
        const sent = { params: toured.examples.get(entrance.path) };
        if (isWide || namesOne(sent)) await send(entrance, sent, "inactive");
      }
    });
    expectNoFaults();
  });

  test("a malformed or unknown id in a path", async () => {
    for (const entrance of entrances.filter(({ path }) => path.includes(":"))) {
      const { params = toured.examples.get(entrance.path), body } = inputs.get(entrance)?.sent ?? {};
      for (const name of Object.keys({ ...paramsFrom(entrance.path, String), ...params })) {
        for (const value of ["1'x", ...(isWide ? [ANY_ID, "constructor", "9".repeat(30)] : [])])
          await send(
            entrance,
            { params: { ...params, [name]: value }, body, dataOnly: true },
            `${name}=${value}`,
          );
      }
    }
    expectNoFaults();
  });

  test("nonsense in a page's query, or a page beyond the end", async () => {
    const FILTERS = ["page", "filter", "q", "status", "tanggal", "tgl_awal", "tgl_akhir", "bulan", "tahun"];
    const values = [
      "100000",
      ...(isWide ? [AWKWARD_TEXT, ANY_ID, "constructor", "1e30", "-1", "2026-02-30", "2200-12-31"] : []),
    ];
    for (const entrance of reads.filter(({ kind }) => kind === "loader")) {
      const names = [...FILTERS, ...(toured.queryNames.get(entrance.path) ?? [])].filter(
        (name) => !["_routes", "token", "klinik", "format"].includes(name),
      );
      for (const value of values) {
        const query = Object.fromEntries(names.map((name) => [name, value]));
        await send(
          entrance,
          { params: toured.examples.get(entrance.path), query, dataOnly: value !== AWKWARD_TEXT },
          `?${value}`,
        );
      }
    }
    expectNoFaults();
  });
});
