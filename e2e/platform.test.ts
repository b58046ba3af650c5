import { callApi, DEMO_PASSWORD, expect, expectAccessible, open, test } from "./support";

const UNAUTHORIZED = /status of 401/;
const sidebarLink = (page, name) =>
  page.getByRole("navigation", { name: "Menu utama" }).getByRole("link", { name, exact: true });

async function typeLogin(page, email) {
  await page.getByLabel("Email atau nama pengguna").fill(email);
  await page.getByRole("textbox", { name: "Kata sandi" }).fill(DEMO_PASSWORD);
  await page.keyboard.press("Enter");
}

test("a stranger logs in, lands where they were going, finds things by Ctrl+K, and logs out", async ({
  page,
  browserErrors,
}) => {
  browserErrors.allow(UNAUTHORIZED);
  await open(page, "/admin/pelayanan/pasien");
  await expectAccessible(page);
  await typeLogin(page, "pendaftaran@melati.test");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Pasien");
  const [pasien] = await callApi(page, "pasien");

  await page.keyboard.press("Control+K");
  await page.getByRole("dialog").getByRole("combobox").fill(pasien.no_rm);
  await expect(page.getByRole("option", { name: pasien.no_rm })).toContainText(pasien.nama);
  await expectAccessible(page);
  await page.getByRole("dialog").getByRole("combobox").fill("poliklinik");
  await page.getByRole("option", { name: /^Poli/ }).first().click();
  await expect(page).toHaveTitle(/Poli · Nadi/);

  await page.getByRole("button", { name: /^Cabang/ }).click();
  await page.getByRole("menuitem", { name: "Melati Cimahi" }).click();
  await expect(page.getByRole("main")).toContainText("Melati Cimahi");
  await open(page, "/admin/pelayanan/tidak-ada");
  await expect(page).toHaveURL(/\/admin\/pelayanan\/(pasien|pendaftaran)$/);

  await page.getByRole("button", { name: /^Akun/ }).click();
  await page.getByRole("menuitem", { name: "Keluar" }).click();
  await expect(page).toHaveURL(/auth\/login/);
  expect((await page.request.get("/api/pasien")).status()).toBe(401);
});

test("a plugin switch and a role edit each remove a screen from a colleague at once", async ({ logIn }) => {
  const [admin, desk] = [await logIn("admin@melati.test"), await logIn("pendaftaran@melati.test")];
  await open(desk, "/admin/pelayanan/pasien");
  const display = sidebarLink(desk, "Layar Antrean");

  for (const [path, control] of [
    ["/admin/master/menuklinik", admin.getByRole("switch", { name: "Antrean" })],
    ["/admin/setting/role", admin.getByLabel("Pendaftaran: Buka layar ruang tunggu")],
  ]) {
    await expect(display).toBeVisible();
    await open(admin, path);
    await expectAccessible(admin);
    await control.click();
    await expect(display).toBeHidden();
    expect((await desk.request.get("/admin/klinik/display")).url()).toContain("/error?pesan=");
    await control.click();
  }
  await expect(display).toBeVisible({ timeout: 20_000 });

  await open(desk, "/admin/master/menuklinik");
  await expect(desk.getByText('tidak memiliki izin untuk membuka "Modul Klinik"')).toBeVisible();
  await expectAccessible(desk);
});

test("a master list keeps the typing through a lost connection, a lost reply and a stale edit", async ({
  logIn,
  browserErrors,
}) => {
  browserErrors.allow(/net::ERR_FAILED|status of 500/);
  const [page, colleague] = [await logIn("admin@harapan.test"), await logIn("keuangan@harapan.test")];
  const list = "/admin/master/tarif?filter=sambungan";
  await open(page, list);
  await page.keyboard.press("Alt+N");
  await page.getByLabel("Nama tarif").fill("Uji sambungan");
  await page.getByRole("textbox", { name: "Harga" }).fill("12500");
  await expectAccessible(page);

  const failures = [
    (route) => route.abort(),
    (route) => route.fulfill({ status: 500 }),
    (route) => route.fetch().then(() => route.abort()),
  ];
  for (const fail of failures) {
    await page.route(`**${list}`, fail, { times: 1 });
    const answered = Promise.race([
      page.waitForEvent("requestfailed"),
      page.waitForResponse((reply) => reply.status() === 500),
    ]);
    await page.getByRole("button", { name: "Simpan" }).click();
    await answered;
    await expect(page.getByText("Isian Anda tidak hilang")).toBeVisible();
    await expect(page.getByLabel("Nama tarif")).toHaveValue("Uji sambungan");
  }
  await page.getByRole("button", { name: "Simpan" }).click();
  await expect(page.getByRole("dialog")).toBeHidden();
  await expect(page.getByRole("row", { name: "Uji sambungan" })).toHaveCount(1);

  await open(colleague, list);
  for (const [editor, harga] of [
    [page, "20000"],
    [colleague, "30000"],
  ]) {
    await editor.getByRole("button", { name: "Ubah" }).click();
    await editor.getByRole("textbox", { name: "Harga" }).fill(harga);
  }
  await colleague.getByRole("button", { name: "Simpan" }).click();
  await expect(colleague.getByRole("dialog")).toBeHidden();
  await page.getByRole("button", { name: "Simpan" }).click();
  await expect(page.getByRole("dialog")).toContainText("diubah oleh Yohanes Palinggi");
  await expect(page.getByRole("textbox", { name: "Harga" })).toHaveValue("20.000");
});

test("a locked screen keeps its typing while a colleague uses the computer", async ({
  page,
  browserErrors,
}) => {
  browserErrors.allow(UNAUTHORIZED);
  await open(page, "/user/profile");
  await typeLogin(page, "pendaftaran@harapan.test");
  await page.getByRole("form", { name: "Atur PIN" }).getByLabel("Kata sandi Anda").fill(DEMO_PASSWORD);
  await page.getByRole("textbox", { name: "PIN baru" }).fill("135790");
  await page.keyboard.press("Enter");
  await expect(page.getByText("PIN disimpan.")).toBeVisible();
  await expectAccessible(page);

  await open(page, "/admin/pelayanan/pendaftaran");
  await page.keyboard.press("Alt+N");
  await page.getByLabel("Nama lengkap").fill("Belum Selesai");
  await page.keyboard.press("Alt+L");
  await expect(page.getByRole("dialog", { name: "Layar terkunci" })).toBeVisible();
  await expect(page.getByRole("textbox", { name: "PIN atau kata sandi" })).toBeFocused();
  await expectAccessible(page);

  const [other] = await Promise.all([
    page.context().waitForEvent("page"),
    page.getByRole("button", { name: "Masuk dengan akun lain" }).click(),
  ]);
  await other.locator("html[data-hydrated]").waitFor();
  await typeLogin(other, "kasir@harapan.test");
  await expect(other.getByRole("heading", { level: 1 })).toContainText("Hasnawati");

  await page.getByRole("textbox", { name: "PIN atau kata sandi" }).fill("135790");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("dialog")).toBeHidden();
  await expect(page.getByLabel("Nama lengkap")).toHaveValue("Belum Selesai");
  await expect(other.getByRole("dialog", { name: "Layar terkunci" })).toBeVisible();
});

test("a paired TV opens its one screen and nothing else, until it is revoked", async ({
  logIn,
  page: tv,
  browserErrors,
}) => {
  browserErrors.allow(UNAUTHORIZED);
  const admin = await logIn("admin@harapan.test");
  await open(admin, "/admin/setting/klinik/perangkat");
  await admin.getByRole("button", { name: "Pasang perangkat" }).click();
  await admin.getByLabel("Nama perangkat").fill("TV lobi uji");
  await admin.getByRole("button", { name: "Buat tautan" }).click();
  const link = await admin.getByLabel("Tautan perangkat").inputValue();
  await expectAccessible(admin);
  await admin.keyboard.press("Escape");

  await open(tv, link);
  await expect(tv).toHaveURL(/klinik\/display$/);
  const statusOf = async (path) => (await tv.request.get(path, { maxRedirects: 0 })).status();
  expect(await statusOf("/api/gcp/play_audio?text=satu")).toBe(200);
  for (const path of ["/api/pasien", "/api/plugins"]) expect(await statusOf(path)).toBe(401);
  expect(await statusOf("/page/dashboard")).toBe(302);

  await admin.getByRole("row", { name: "TV lobi uji" }).getByRole("button", { name: "Cabut" }).click();
  await admin
    .getByRole("dialog")
    .getByRole("button", { name: /Cabut|Ya/ })
    .click();
  await expect(tv).toHaveURL(/auth\/login/);
});

test("the self-test tries each real part", async ({ logIn }) => {
  const page = await logIn("admin@harapan.test");
  await open(page, "/sintasi/testing-module");
  await expect(page.getByText("Terhubung")).toBeAttached();
  await page.getByRole("button", { name: "Jalankan uji" }).click();

  for (const part of [
    "Basis data",
    "Pekerjaan latar",
    "Pembaruan langsung",
    "PDF",
    "Suara panggilan",
    "Rantai segel audit",
  ]) {
    await expect(page.getByRole("row", { name: new RegExp(`^${part}`) })).toContainText("Berhasil", {
      timeout: 40_000,
    });
  }
  await expect(page.getByText("Gagal", { exact: true })).toHaveCount(0);
});
