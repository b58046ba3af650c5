import sharp from "sharp";
import { callApi, expect, expectAccessible, open, test } from "./support";

const SITE = "/situs/melati";

test("the site is edited and published, and a visitor without scripts books and cancels", async ({
  logIn,
  browser,
  browserErrors,
}) => {
  const stamp = Date.now();
  const [headline, title] = [`Sehat <b>selalu</b> ${stamp}`, `Kabar klinik ${stamp}`];
  const page = await logIn("pemasaran@melati.test");

  await test.step("the home page follows in its preview, and is published", async () => {
    await open(page, "/compro/home");
    await page.getByRole("button", { name: "Pembuka", exact: true }).click();
    await page.getByLabel("Judul").fill(headline);
    const preview = page.frameLocator("iframe");
    await expect(preview.getByRole("heading", { level: 1 })).toHaveText(headline);
    const order = () =>
      preview.locator("section[id]").evaluateAll((all) => all.slice(0, 2).map(({ id }) => id));
    const [first, second] = await order();
    await page
      .getByRole("button", { name: /^Turunkan/ })
      .and(page.getByLabel(/Layanan|Dokter/))
      .first()
      .click();
    await expect.poll(order).toEqual([second, first]);
    await page.getByRole("button", { name: "Terbitkan" }).click();
    await expect(page.getByText("Beranda diterbitkan.").first()).toBeVisible();
  });

  await test.step("an article is written, with a picture", async () => {
    await open(page, "/compro/post");
    await page.getByRole("button", { name: "Artikel baru" }).click();
    await page.getByRole("dialog").getByLabel("Judul").fill(title);
    await page.keyboard.press("Enter");
    await page.getByRole("textbox", { name: "Isi", exact: true }).click();
    await page.keyboard.press("Control+b");
    await page.keyboard.type("Buka <lagi>");
    await page.getByRole("button", { name: "Sisipkan gambar" }).click();
    await page.getByRole("button", { name: "Unggah gambar" }).click();
    const buffer = await sharp({ create: { width: 300, height: 200, channels: 3, background: "teal" } })
      .png()
      .toBuffer();
    await page.locator("input[type=file]").setInputFiles({ name: "foto.png", mimeType: "image/png", buffer });
    await page.getByLabel("Keterangan").fill("Pintu depan");
    await page.getByRole("button", { name: "Unggah", exact: true }).click();
    await expect(page.getByRole("img", { name: "Pintu depan" })).toBeVisible();
    await expectAccessible(page);
    await page.getByRole("button", { name: "Terbitkan" }).click();
    await expect(page.getByText("Sudah terbit.").first()).toBeVisible();
  });

  const phone = await browser.newContext({
    javaScriptEnabled: false,
    reducedMotion: "reduce",
    viewport: { width: 390, height: 750 },
  });
  browserErrors.watch(phone);
  const visitor = await phone.newPage();

  await test.step("a visitor reads both", async () => {
    await visitor.goto(`${SITE}?ref=teman1`);
    await expect(visitor.getByRole("heading", { level: 1 })).toHaveText(headline);
    await visitor.getByRole("link", { name: title }).click();
    await expect(visitor.locator(".prose strong")).toHaveText("Buka <lagi>");
    await expect(visitor.getByRole("img", { name: "Pintu depan" })).toHaveJSProperty("naturalWidth", 300);
  });

  await test.step("books, mending a mistake on the way, and cancels", async () => {
    await visitor.getByRole("link", { name: "Buat janji temu" }).click();
    await visitor
      .getByRole("link", { name: /^Pilih jadwal/ })
      .first()
      .click();
    await visitor.locator(".days a").last().click();
    await visitor.getByRole("radio").first().check();
    await visitor.getByLabel("Nama lengkap").fill("Kirana Pengunjung");
    await visitor.getByLabel("Tanggal lahir").fill("31-02-1991");
    await visitor.getByLabel("Nomor HP").fill(`0812${String(stamp).slice(-8)}`);
    await visitor.getByLabel("Perempuan").check();
    await visitor.getByLabel("Saya setuju").check();
    await expect(visitor.getByLabel("Kode referal")).toHaveValue("TEMAN1");
    await visitor.getByRole("button", { name: "Buat janji temu" }).click();
    await expect(visitor.getByRole("alert")).toContainText("Tanggal tidak dikenali");
    await visitor.getByLabel("Tanggal lahir").fill("28-02-1991");
    await visitor.getByRole("button", { name: "Buat janji temu" }).click();
    await expect(visitor.locator("[data-kode]")).toHaveText(/^\w{7}$/);

    await visitor.getByText("Tidak jadi datang?").click();
    await visitor.getByRole("button", { name: "Batalkan janji temu" }).click();
    await expect(visitor.getByRole("heading", { level: 1 })).toHaveText("Janji temu dibatalkan");
  });
  await phone.close();

  await page.setViewportSize({ width: 390, height: 750 });
  await page.goto(SITE);
  await expectAccessible(page);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
  const checks = await callApi(await logIn("admin@melati.test"), "checks");
  expect(checks.filter(({ ok }) => !ok)).toEqual([]);
});
