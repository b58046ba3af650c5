import { expect } from "vitest";
import { startLogin } from "../auth/logins.server";
import { ACTION_HEADER, INTENT_FIELD } from "../forms/protocol";
import { test, TestBrowser, TestKlinik } from "../testing";

const PNG = Buffer.from(
  "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==",
  "base64",
);
const png = (bytes = PNG) => new File([bytes], "gambar.png", { type: "image/png" });

function formOf(fields) {
  const form = new FormData();
  for (const [name, value] of Object.entries(fields)) form.set(name, value);
  return form;
}
const upload = (klinik, role, fields, headers = {}) =>
  klinik.api(role, "POST auth/user/upload-pad", formOf(fields), headers);

test("an upload is judged by its content and size, not its name or declared type", async ({ klinik }) => {
  const refusal = async (images) => (await upload(klinik, "dokter", { images })).body.errors.images[0];
  for (const content of ["<svg></svg>", "%PDF-1.7", PNG.subarray(0, 6)])
    expect(await refusal(png(content))).toBe("Isi file ini bukan PNG, JPEG, atau WebP.");
  expect(await refusal(png(""))).toBe("File ini kosong");
  expect(await refusal("teks")).toBe("Pilih sebuah file");
  const ofSize = (bytes) => png(Buffer.concat([PNG], bytes));
  expect(await refusal(ofSize(512 * 1024 + 1))).toBe("File terlalu besar. Paling besar 0,5 MB.");
  expect((await upload(klinik, "dokter", { images: ofSize(512 * 1024) })).status).toBe(200);

  const images = new File([PNG], "paraf saya.html", { type: "text/html" });
  const { data } = (await upload(klinik, "dokter", { images })).body;
  expect(data).toMatchObject({ type: "paraf", user_id: klinik.userIds.dokter });
  expect((await klinik.api("dokter", `GET asset/details?path=${data.path}`)).body).toMatchObject({
    nama: "paraf saya.png",
    content_type: "image/png",
  });
  expect((await klinik.api("dokter", `GET ${data.url}`)).body).toEqual(PNG);
});

test("a repeated upload keeps one file", async ({ klinik }) => {
  const send = async () =>
    (await upload(klinik, "dokter", { images: png() }, { "idempotency-key": "1" })).body;
  const first = await send();
  expect(await send()).toEqual(first);
  expect(await klinik.as("admin", (ctx) => ctx.db("file").whereNull("expires_at").pluck("id"))).toEqual([
    first.data.path,
  ]);
});

test("another's signature is set only by someone who may manage that user", async ({ klinik }) => {
  const status = async (role, user_id) => (await upload(klinik, role, { images: png(), user_id })).status;
  const { dokter, admin } = klinik.userIds;
  expect(await status("dokter", dokter)).toBe(200);
  expect(await status("kasir", dokter)).toBe(403);
  expect(await status("admin", dokter)).toBe(200);
  expect(await status("admin", (await TestKlinik.create()).userIds.dokter)).toBe(404);

  await klinik.server
    .owner("role")
    .where({ klinik_id: klinik.id, kode: "kasir" })
    .update({ granted: ["platform.users.write"] });
  expect(await status("kasir", admin)).toBe(403);
});

test("a signature's image is read by its user and by who manages users, not by colleagues", async ({
  klinik,
}) => {
  const { url, path } = (await upload(klinik, "admin", { images: png(), user_id: klinik.userIds.dokter }))
    .body.data;
  const statuses = async (role) => [
    (await klinik.api(role, `GET ${url}`)).status,
    (await klinik.api(role, `GET asset/details?path=${path}`)).status,
  ];
  expect(await statuses("dokter")).toEqual([200, 200]);
  expect(await statuses("admin")).toEqual([200, 200]);
  expect(await statuses("kasir")).toEqual([403, 403]);
});

test("an API key does not replace its maker's signature unless its scope manages users", async ({
  klinik,
}) => {
  const status = async (scope) => {
    const key = await klinik.as("admin", (ctx) => startLogin(ctx, { kind: "api_key", scope }));
    return (await upload(klinik, "admin", { images: png() }, { authorization: `Bearer ${key}` })).status;
  };
  expect([await status(["platform.checks"]), await status(["platform.users.write"])]).toEqual([403, 200]);
});

test("the logo reaches the user record and the letterhead, until it is removed", async ({ klinik }) => {
  const browser = new TestBrowser({ token: await klinik.token("admin") });
  const headerImage = async () => (await klinik.api("kasir", "POST auth/users")).body.users.header_img;
  const letterhead = async () => (await browser.open("/user/cetak/uji?format=html")).html;
  const body = formOf({ [INTENT_FIELD]: "logo", logo: png() });
  await browser.fetch("/admin/setting/klinik", { method: "POST", headers: { [ACTION_HEADER]: "1" }, body });

  const url = await headerImage();
  expect((await klinik.api("kasir", `GET ${url}`)).body).toEqual(PNG);
  expect(await letterhead()).toContain(`<img src="data:image/png;base64,${PNG.toString("base64")}"`);

  await browser.submit("/admin/setting/klinik", "removeLogo");
  expect(await headerImage()).toBe("/favicon.svg");
  expect(await letterhead()).not.toContain("<img");
  expect((await klinik.api("kasir", `GET ${url}`)).status).toBe(404);
});
