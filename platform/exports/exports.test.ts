import { readFile } from "node:fs/promises";
import path from "node:path";
import { expect, onTestFinished } from "vitest";
import { findChromium } from "../../scripts/programs.js";
import { apiRoutes } from "../api/router.server";
import { startLogin } from "../auth/logins.server";
import { aFile, allRecords } from "../imports/table/testing";
import { closeSharedPrinter } from "../print/loader.server";
import { pdfText } from "../print/testing";
import { allScreens } from "../screens/menu.server";
import { runtime } from "../server/runtime.server";
import { test } from "../testing";
import { testServer } from "../testing/test-server";

const PASIEN = "POST export/admin/pelayanan/pasien";
const ROLE = "pendaftaran";

const allowExport = (klinik) =>
  klinik.as("admin", (ctx) =>
    ctx
      .db("role")
      .where({ kode: ROLE })
      .update({ granted: ["pasien.export"] }),
  );

async function exported(klinik, call, body, { role = "admin", meanwhile } = {}) {
  const asked = await klinik.api(role, call, body);
  expect(asked.status).toBe(202);
  await meanwhile?.();
  await klinik.runJobs();
  const job = await klinik.server.owner("job").where({ id: asked.body.pool_id }).first();
  return { ...job, file: job.result && (await klinik.api(role, `GET ${job.result.url}`)).body };
}

function addPatients(klinik, count) {
  return klinik.as("admin", (ctx) =>
    ctx.db.raw(
      `insert into pasien (no_rm, nama, tgl_lahir, jenis_kelamin, nik)
       select to_char(n, 'FM000000'), '=Pasien ' || n, '1990-05-17', 'P', (3174025705900000 + n)::text
         from generate_series(1, ?) n`,
      [count],
    ),
  );
}

test.for(["xlsx", "csv"])(
  "%s holds every row in order, with users' text unchanged",
  async (format, { klinik }) => {
    await addPatients(klinik, 2001);
    const { file, result } = await exported(klinik, PASIEN, { format, sortBy: "no_rm", descending: true });

    const labels = { no_rm: "No. RM", nama: "Nama", nik: "NIK" };
    const columns = Object.entries(labels).map(([name, label]) => ({ name, label, kind: "text" }));
    const rows = (await allRecords(await aFile(file), columns)).map(({ values }) => values);
    expect([result.rows, rows.length]).toEqual([2001, 2001]);
    expect(rows.at(-7)).toEqual({ no_rm: "000007", nama: "=Pasien 7", nik: "3174025705900007" });
  },
);

test("an API key reads the exports that it asked for, and not its maker's", async ({ klinik }) => {
  const token = await klinik.as("admin", (ctx) =>
    startLogin(ctx, { kind: "api_key", nama: "Uji", scope: ["pasien.read", "pasien.export"] }),
  );
  const asKey = (call, body) => klinik.api("admin", call, body, { authorization: `Bearer ${token}` });
  const makers = await exported(klinik, PASIEN, { format: "csv" });
  const { pool_id } = (await asKey(PASIEN, { format: "csv" })).body;
  await klinik.runJobs();

  const own = await asKey(`GET jobs/${pool_id}`);
  expect((await asKey(`GET ${own.body.data.url}`)).status).toBe(200);
  expect((await asKey(`GET jobs/${makers.id}`)).status).toBe(404);
  expect((await asKey(`GET ${makers.result.url}`)).status).toBe(403);
});

test("a PDF follows the list's filter, and too many rows are refused with the way out", async ({
  klinik,
}) => {
  runtime().env.CHROMIUM_PATH ??= findChromium();
  onTestFinished(closeSharedPrinter);
  for (const nama of ["Jahit luka", "Nebulisasi"])
    await klinik.as("admin", (ctx) => ctx.db("tarif").insert({ nama, kategori: "tindakan", harga: 125_000 }));
  const { file } = await exported(klinik, "POST export/admin/master/tarif", {
    format: "pdf",
    filter: "jahit",
  });
  const text = await pdfText(file);
  expect(text).toMatch(/Jahit luka .*125\.000 .*Aktif/);
  expect(text).not.toContain("Nebulisasi");

  // This register's 45 columns take four tables.
  const wide = await exported(klinik, "POST export/laporan/e-kohord", { format: "pdf" });
  const register = await pdfText(wide.file);
  expect(register.match(/Nama\s+No\. RM/g)).toHaveLength(4);
  expect(register).toMatch(/Telepon\s+Alamat/);

  await addPatients(klinik, 2001);
  const { status, message } = await exported(klinik, PASIEN, { format: "pdf" });
  expect([status, message]).toEqual(["failed", expect.stringMatching(/2\.001 baris.*CSV/)]);
});

test("an export is audited, and its file is its owner's alone", async ({ klinik }) => {
  await allowExport(klinik);
  const { id, result } = await exported(klinik, PASIEN, { q: "ani" }, { role: ROLE });

  expect(await klinik.as("admin", (ctx) => ctx.db("audit").where({ action: "export" }))).toMatchObject([
    { entity_id: id, created_by: klinik.userIds[ROLE], detail: { format: "xlsx", q: "ani" } },
  ]);
  expect((await klinik.api("admin", `GET ${result.url}`)).status).toBe(403);
  expect((await klinik.api("perawat", PASIEN, {})).status).toBe(403);
  expect((await klinik.api(ROLE, PASIEN, { sortBy: "nik" })).status).toBe(422);
});

test.for([
  ["its permission", "role", { granted: [] }],
  ["the screen", "role", { revoked: ["pasien.read"] }],
  ["their account", "users", { aktif: false }],
])("no file is made for a user who has meanwhile lost %s", async ([, table, change], { klinik }) => {
  await allowExport(klinik);
  const where = table === "role" ? { kode: ROLE } : { id: klinik.userIds[ROLE] };
  const row = klinik.server.owner(table).where({ klinik_id: klinik.id, ...where });
  const meanwhile = async () => expect(await row.update(change)).toBe(1);

  expect((await exported(klinik, PASIEN, {}, { role: ROLE, meanwhile })).status).toBe("failed");
  expect(await klinik.as("admin", (ctx) => ctx.db("file"))).toEqual([]);
});

test("every screen that offers an export has one", async () => {
  await testServer();
  const offering = [];
  for (const screen of allScreens()) {
    const folder = screen.plugin === "platform" ? "platform" : path.join("plugins", screen.plugin);
    const source = await readFile(path.join(folder, screen.file), "utf8");
    if (/<MasterList|<ExportButton|ReportScreen/.test(source)) offering.push(`/api/export${screen.path}`);
  }
  expect(offering).toContain("/api/export/admin/master/poli");
  expect(offering.filter((wanted) => !apiRoutes().some((route) => route.path === wanted))).toEqual([]);
});
