import { expect, vi } from "vitest";
import { runJob } from "../jobs/run-job.server";
import { test, TestBrowser, TestKlinik } from "../testing";
import { runImport, uploadOf } from "../testing/imports";
import { kindsFor, requireKind } from "./define-import.server";
import { inspectTable } from "./table/index.server";
import { aFile } from "./table/testing";
import { IMPORT_PATH } from "./types";

const HEADER = "nama;tgl_lahir;jenis_kelamin\n";
const names = (klinik) => klinik.as("admin", (ctx) => ctx.db("pasien").orderBy("nama").pluck("nama"));
const jobOf = async (klinik, id) => (await klinik.api("admin", `GET jobs/${id}`)).body.data;

test("a dry run tells what an import would do, and stores nothing", async ({ klinik }) => {
  const file = `Daftar pasien\n\n${HEADER}Ani;17 Mei 1990;Wanita\n\nBudi;31-02-1990;Pria\n`;
  const result = await runImport(klinik, "pasien?dry_run=1", file);

  expect(result).toMatchObject({
    accepted: 1,
    rejected: [{ row: 6, message: expect.stringContaining('Tanggal lahir "31-02-1990"') }],
    preview: [{ nama: "Ani", tgl_lahir: "1990-05-17", jenis_kelamin: "P" }],
  });
  expect(await runImport(klinik, "tarif?dry_run=1", "nama;harga\nJahit;50.000")).toMatchObject({
    added: 1,
    preview: [{ tarif_nm: "Jahit", tarif_sell: 50000 }],
  });
  expect(await names(klinik)).toEqual([]);
  expect(await klinik.as("admin", (ctx) => ctx.db("tarif"))).toEqual([]);
  expect(await klinik.as("admin", (ctx) => ctx.db("audit").where({ action: "import" }))).toEqual([]);
});

test("the file of refused rows is the importer's alone, and can be uploaded again", async ({ klinik }) => {
  const { url } = await runImport(klinik, "pasien", `${HEADER}Ani;17-05-1990;P\nBudi;17-05-1990;X`);
  const refused = (await klinik.api("admin", `GET ${url}`)).body;
  const again = await runImport(klinik, "pasien", refused);

  expect(again.table.headers).toEqual(["nama", "tgl_lahir", "jenis_kelamin", "Baris asal", "Alasan ditolak"]);
  expect(again.table.sample[0].cells).toEqual(["Budi", "17-05-1990", "X", "3", again.rejected[0].message]);
  expect([403, 404]).toContain((await klinik.api("pendaftaran", `GET ${url}`)).status);
  const entry = await klinik.as("admin", (ctx) =>
    ctx.db("audit").where({ action: "import" }).orderBy("id").first(),
  );
  expect(entry).toMatchObject({ entity: "pasien", detail: { baru: 1, ditolak: 1 } });
});

test("an upload that cannot be imported is refused at once", async ({ klinik }) => {
  const statusOf = async (role, kind, content) =>
    (await klinik.api(role, `POST import/${kind}`, uploadOf(content))).status;

  expect(await statusOf("admin", "pasien", "")).toBe(422);
  expect(await statusOf("admin", "pasien", "Ini sepucuk surat.\nBukan tabel.")).toBe(422);
  expect(await statusOf("admin", "pasien", HEADER)).toBe(422);
  expect(await statusOf("admin", "pasien", Buffer.alloc(50 * 1024 * 1024 + 1, "a"))).toBe(413);
  expect(await statusOf("admin", "entah", HEADER)).toBe(404);
  expect(await statusOf("perawat", "pasien", `${HEADER}Ani;17-05-1990;P`)).toBe(403);
  expect((await klinik.api("admin", "POST import/pasien", {})).status).toBe(422);
});

test("a kind whose plugin is off cannot be imported", async () => {
  const klinik = await TestKlinik.create({ plugins: ["master"] });
  const reply = await klinik.api("admin", "POST import/pasien", uploadOf(`${HEADER}Ani;17-05-1990;P`));
  expect(reply.status).toBe(403);
});

test("a job that fails halfway keeps its batches, and its retry adds only the rest", async ({ klinik }) => {
  const rows = Array.from({ length: 2001 }, (_, n) => `Pasien ${n};17-05-1990;L`);
  const kind = await klinik.as("admin", (ctx) => requireKind(ctx, "pasien"));
  const { save } = kind;
  const spy = vi.spyOn(kind, "save").mockImplementationOnce(save).mockRejectedValueOnce(new Error("Lost"));
  const { body } = await klinik.api("admin", "POST import/pasien", uploadOf(HEADER + rows.join("\n")));
  await runJob(klinik.id, body.pool_id);
  spy.mockRestore();
  expect(await names(klinik)).toHaveLength(2000);

  await runJob(klinik.id, body.pool_id);
  expect((await jobOf(klinik, body.pool_id)).result).toMatchObject({ accepted: 2001, added: 1 });
  expect(await names(klinik)).toHaveLength(2001);
});

test("the same file imported twice at once is stored once", async ({ klinik }) => {
  const send = () => klinik.api("admin", "POST import/pasien", uploadOf(`${HEADER}Ani;17-05-1990;P`));
  const replies = [await send(), await send()];
  await Promise.all(replies.map(({ body }) => runJob(klinik.id, body.pool_id)));
  expect(await names(klinik)).toEqual(["Ani"]);
});

test("every kind's template has all its columns, recognised", async ({ klinik }) => {
  const kinds = await klinik.as("admin", kindsFor);
  expect(kinds.length).toBeGreaterThanOrEqual(5);
  for (const { kind, columns } of kinds) {
    const { body } = await klinik.api("admin", `GET import/${kind}/template`);
    const { mapping } = await inspectTable(await aFile(body), columns);
    expect(Object.values(mapping), kind).toEqual([...columns.keys()]);
  }
});

test("the screen is offered to those who may import, and shows nobody another's import", async ({
  klinik,
}) => {
  const open = async (role, path) => new TestBrowser({ token: await klinik.token(role) }).open(path);
  const { body } = await klinik.api("admin", "POST import/pasien", uploadOf(`${HEADER}Ani;17-05-1990;P`));

  expect((await open("pendaftaran", IMPORT_PATH)).html).toContain("Unggah berkas Pasien");
  expect((await open("pendaftaran", `${IMPORT_PATH}?jenis=produk`)).path).toBe("/error");
  expect((await open("pendaftaran", `${IMPORT_PATH}?impor=${body.pool_id}`)).status).toBe(404);
  expect((await open("perawat", IMPORT_PATH)).path).toBe("/error");
  expect((await open("perawat", "/page/dashboard")).html).not.toContain(IMPORT_PATH);
});

test("a file whose long name is cut at an emoji is taken", async ({ klinik }) => {
  const form = new FormData();
  form.set("file", new File([`${HEADER}Ani;17-05-1990;P`], `${"a".repeat(199)}👩.csv`));

  expect((await klinik.api("admin", "POST import/pasien", form)).status).toBe(202);
});
