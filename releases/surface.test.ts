import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { nadi } from "../drill/nadi";
import { catalogue } from "../platform/plugin/catalogue.server";
import { testServer } from "../platform/testing/test-server";
import { root } from "../scripts/layout.js";
import { FILES, releasedVersions, RELEASES } from "./tools/folders";
import { exportsOf, migrationHashes } from "./tools/sources";
import { apiSurface, findBreaks, readSurface } from "./tools/surface";

const openApi = await (await fetch(`${(await testServer()).url}/api/openapi.json`)).json();
const sources = catalogue().manifests.map((manifest) => ({
  manifest,
  directory: join(root, manifest.id === "platform" ? "" : "plugins", manifest.id),
}));
const now = await readSurface(sources, openApi);

function folderWith(files) {
  const folder = mkdtempSync(join(tmpdir(), "nadi-surface-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  mkdirSync(join(folder, "migrations"));
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  return folder;
}

for (const version of releasedVersions()) {
  test(`all that ${version} offered is still there, and its migrations are unedited`, () => {
    const released = JSON.parse(readFileSync(join(RELEASES, version, FILES.surface), "utf8"));
    expect(findBreaks(released, now)).toEqual([]);
  });
}

test.for([
  ["routes", "/kasir/pos/pasien/:"],
  ["api", "GET /api/pasien/:"],
  ["api", "POST /api/pasien answers 201"],
  ["api", "POST /api/pasien > nik"],
  ["api", "GET /api/pasien > filter"],
  ["api", "POST /api/finance/kasir > obat > resep_qty"],
  ["api", "POST /api/finance/kasir > pembeli = umum"],
  ["api", "POST /api/admin/pos/kasir/add_cart_obat > antrian_id"],
  ["api", "POST /api/ugd (identitas = terdaftar) > pasien_id"],
  ["commands", "restore --verify"],
  ["commands", "lis-bridge"],
  ["settings", "BACKUP_KEEP"],
  ["settings", "NADI_INSTALL"],
  ["exports", "@nadi/platform/server defineCheck"],
  ["exports", "@nadi/kasir/contract billPath"],
  ["permissions", "kanban.read"],
  ["slots", "lis.kulturPanel"],
])("removing from the %s is a break, and adding is none: %s", ([kind, line]) => {
  const without = { ...now, [kind]: now[kind].filter((each) => each !== line) };

  expect(findBreaks(now, without)).toEqual([`${kind}: ${line} is gone or changed`]);
  expect(findBreaks(without, now)).toEqual([]);
});

test("the commands and flags, which are read from the help, are all known to the launcher", async () => {
  // No command takes an empty argument, so none runs, and the first word that is not known is named.
  const knows = (line) =>
    nadi({}, ...line.replace("--seed", "--seed=1").split(" "), "").catch(({ message }) =>
      message.includes('Unknown argument ""'),
    );
  for (const line of now.commands) expect(await knows(line), line).toBe(true);
  expect([await knows("bakup"), await knows("restore --gone")]).toEqual([false, false]);
});

test("a call that begins to require a field breaks, and a new call does not", () => {
  const changed = structuredClone(openApi);
  changed.paths["/pasien"].post.requestBody.content["application/json"].schema.required.push("nik");
  changed.paths["/baru"] = changed.paths["/pasien"];

  expect(findBreaks(now, { ...now, ...apiSurface(changed) })).toEqual([
    "api: POST /api/pasien > nik has become required",
  ]);
});

test("one of a call's alternative inputs may not begin to require a field, but a new one may", () => {
  const changed = structuredClone(openApi);
  const { oneOf } = changed.paths["/ugd"].post.requestBody.content["application/json"].schema;
  const known = oneOf.find(({ properties }) => properties.identitas.const === "terdaftar");
  known.properties.baru = {};
  known.required.push("baru");
  oneOf.push({ properties: { identitas: { const: "lain" }, lain: {} }, required: ["identitas", "lain"] });

  expect(findBreaks(now, { ...now, ...apiSurface(changed) })).toEqual([
    "api: POST /api/ugd (identitas = terdaftar) > baru has become required",
  ]);
});

test("editing a migration, or the data that it imports, is a break", () => {
  const files = { "migrations/001-a.ts": 'import rows from "../rows.tsv?raw";', "rows.tsv": "a" };
  const surfaceWith = (edits) => ({
    ...now,
    migrations: migrationHashes("uji", folderWith({ ...files, ...edits })),
  });
  const broken = [expect.stringMatching(/^migrations: uji\/001-a /)];

  expect(findBreaks(surfaceWith(), surfaceWith({ "migrations/002-b.ts": "" }))).toEqual([]);
  expect(findBreaks(surfaceWith(), surfaceWith({ "migrations/001-a.ts": "" }))).toEqual(broken);
  expect(findBreaks(surfaceWith(), surfaceWith({ "rows.tsv": "b" }))).toEqual(broken);
  expect(now.migrations).toHaveLength(catalogue().plugins.flatMap(({ migrations }) => migrations).length);
});

test("exports are found in every form", () => {
  const folder = folderWith({
    "index.ts": 'export * from "./more"; export { a as b, type C } from "./x"; const hidden = 1;',
    "more.ts": "export const d = 1, { e } = {}; export function f() {} export interface G {}",
  });

  expect(exportsOf(join(folder, "index.ts"))).toEqual(["d", "e", "f", "G", "b", "C"]);
});

test("fixtures for tests are not promised", () => {
  expect(now.exports.filter((line) => line.includes("/testing "))).toEqual([]);
});
