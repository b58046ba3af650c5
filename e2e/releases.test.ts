import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Desk } from "../bench/clinic/desk";
import { findLosses, findLostFiles } from "../drill/contents";
import { NADI } from "../drill/nadi";
import { restoreInto } from "../drill/restore";
import { releasedVersions, RELEASES } from "../releases/tools/folders";
import { openSample } from "../releases/tools/sample";
import { launch } from "../scripts/testing/launch.js";
import { expect, test } from "./support";

let work;
test.beforeEach(() => {
  test.setTimeout(300_000);
  work = mkdtempSync(join(tmpdir(), "nadi-release-"));
});
test.afterEach(() => rmSync(work, { recursive: true, force: true }));

/** The demo's password still lets an admin in, who can open patients. */
async function expectUsable(settings, tables) {
  const env = { ...settings, ALLOWED_HOSTS: "", ONLY_ALLOWED_HOSTS: "1", BACKUP_KEEP: "0" };
  const server = await launch([...NADI, "start"], { env });
  try {
    await server.ready();
    const admin = await Desk.logIn(server.url, "admin@harapan.test");
    const { id: klinikId } = tables.get("klinik").find(({ slug }) => slug === "harapan");
    const patients = tables
      .get("pasien")
      .filter((row) => row.klinik_id === klinikId && row.digabung_ke === "\\N");
    expect(patients.length).toBeGreaterThan(0);
    for (const { id, no_rm } of patients.slice(0, 20))
      expect((await admin.get(`/api/pasien/${id}`)).text()).toContain(no_rm);
  } finally {
    await server.stop();
  }
}

async function expectSampleOpensWhole(release) {
  const { archive, secret, tables } = await openSample(release, work);
  const settings = { DATA_DIR: join(work, "data"), APP_SECRET: secret };
  const restored = await restoreInto(settings, archive);

  expect(findLosses(tables, restored)).toEqual([]);
  await expectUsable(settings, tables);

  // The comparison can fail.
  const [[patient], [file]] = [restored.get("pasien"), restored.get("file")];
  patient.nama += " lain";
  const line = restored.get("jurnal_baris").pop();
  writeFileSync(join(settings.DATA_DIR, "files", file.klinik_id, file.id), "");
  expect([...findLosses(tables, restored), ...findLostFiles(tables, settings.DATA_DIR)].sort()).toEqual([
    `file ${file.klinik_id}/${file.id} is gone or damaged`,
    `jurnal_baris ${line.klinik_id}/${line.id} is gone`,
    `pasien ${patient.klinik_id}/${patient.id} differs in nama`,
  ]);
}

for (const version of releasedVersions())
  test(`what was stored with ${version} opens whole`, () => expectSampleOpensWhole(join(RELEASES, version)));
