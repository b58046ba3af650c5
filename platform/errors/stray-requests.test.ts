/** Requests that go astray before any schema sees them. `auth/sweep.test.ts` covers mistakes in an input. */
import { once } from "node:events";
import { createServer, request } from "node:http";
import { expect, onTestFinished, vi } from "vitest";
import { HOME_PATH } from "../screens/paths";
import { createApp } from "../server/app.server";
import { readBody } from "../server/body.server";
import { runtime } from "../server/runtime.server";
import { test, TestBrowser } from "../testing";
import { ANY_ID } from "../testing/knock";
import { screenServer } from "../testing/screen-server";
import { toRefusal } from "./faults.server";

await screenServer();

const SITE = { id: "UJI", where: "uji" };

async function serving(handle) {
  const server = createServer(createApp({ handle, clientDirectory: "platform/app/public" }));
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}`;
}

test("an upload that its sender abandons is no fault, but a reset of our own connection is", async () => {
  const log = vi.spyOn(runtime().log, "error").mockImplementation(() => {});
  onTestFinished(() => log.mockRestore());
  let outcome;
  const url = await serving(async (req, res) => {
    if (req.method === "GET") return void res.write("sebagian", () => res.flush());
    upload.destroy();
    outcome = await readBody(req).catch((error) => toRefusal(error, SITE));
  });
  const upload = request(url, { method: "POST", headers: { "content-length": 100 } }).on("error", () => {});
  upload.write("{");

  await expect.poll(() => outcome?.status).toBe(400);
  expect(log).not.toHaveBeenCalled();

  const [download] = await once(request(url).end(), "response");
  download.socket.destroy();
  const [reset] = await once(download, "error");
  expect([reset.code, toRefusal(reset, SITE).status]).toEqual(["ECONNRESET", 500]);
});

test("a download that resumes past the end of a built file is refused as such", async () => {
  const reply = await fetch(`${await serving()}/favicon.svg`, { headers: { range: "bytes=999999-" } });
  expect(reply.status).toBe(416);
});

test("an address that only takes a form leads home, and a page that takes none says so", async ({
  klinik,
}) => {
  const browser = new TestBrowser({ token: await klinik.token("kasir") });
  const posted = await browser.fetch(HOME_PATH, { method: "POST" });

  expect((await browser.fetch("/auth/logout")).headers.get("location")).toBe(HOME_PATH);
  expect([posted.status, (await posted.json()).message]).toEqual([
    422,
    "Tindakan ini tidak dikenal. Muat ulang halaman.",
  ]);
});

test("only a POST runs an action", async ({ klinik }) => {
  const browser = new TestBrowser({ token: await klinik.token("kasir") });

  for (const method of ["OPTIONS", "PROPFIND", "PUT"])
    expect((await browser.fetch("/auth/logout", { method })).status).toBe(405);
  expect((await klinik.api("kasir", "POST auth/users")).status).toBe(200);
});

test("a stale link to a file is explained to a person in words, and to a program in JSON", async ({
  klinik,
}) => {
  const [address, accept] = [`/api/files/${ANY_ID}`, "text/html, */*;q=0.8"];
  const opened = await new TestBrowser({ accept }).open(address);

  expect(opened).toMatchObject({ status: 401, html: "Anda belum masuk, atau sesi Anda telah berakhir." });
  expect((await klinik.api("kasir", `GET ${address}`, undefined, { accept })).body).toEqual({
    message: "Maaf data tidak ditemukan...",
  });
});

test("a character that PostgreSQL cannot store is refused in words, in JSON as in text", async ({
  klinik,
}) => {
  const store = (value, type) => klinik.as("admin", (ctx) => ctx.db.raw(`select ?::${type}`, [value]));
  const refused = { status: 422, message: "Isian berisi karakter yang tidak dapat disimpan." };

  await expect(store("a\0", "text")).rejects.toMatchObject(refused);
  for (const text of ["a\0", "a\ud83d", "\udc69a"])
    await expect(store(JSON.stringify(text), "jsonb")).rejects.toMatchObject(refused);
  await expect(store("{", "jsonb")).rejects.toMatchObject({ code: "22P02" });
});
