import { openSmtpServer } from "../platform/testing/smtp";
import { openWhatsapp, signedWebhook, WHATSAPP_ACCOUNT } from "../plugins/crm/testing";
import { callApi, expect, expectAccessible, open, test } from "./support";

const NAMA = "Sepuh Kampanye";
const EMAIL = "sepuh@contoh.test";

async function addAkun(page, nama, jenis, fields) {
  await page.getByRole("button", { name: "Tambah akun" }).first().click();
  const dialog = page.getByRole("dialog");
  await dialog.getByLabel("Nama akun").fill(nama);
  await dialog.getByText(jenis, { exact: true }).click();
  for (const [name, value] of Object.entries(fields)) await dialog.locator(`[name=${name}]`).fill(value);
  if (fields.host) await dialog.getByLabel("Keamanan").selectOption("none");
  await dialog.getByRole("button", { name: "Simpan" }).click();
  await expect(dialog).toBeHidden();
  return page.getByRole("row", { name: nama });
}

async function send(page, nama, { akun, testTo }, write) {
  await page.getByLabel("Nama kampanye").fill(nama);
  await page.getByLabel("Dikirim dari").selectOption({ label: akun });
  await write();
  await expect(page.getByText("1 penerima")).toBeVisible();
  // Open all day, so that the test can run at any hour.
  await page.getByLabel("Jam kirim dari").fill("00.00");
  await page.getByLabel("Jam kirim sampai").fill("23.59");
  await page.getByRole("button", { name: "Simpan dan tinjau" }).click();
  await page.getByRole("button", { name: "Kirim uji" }).click();
  await page.getByRole("dialog").getByRole("textbox").fill(testTo);
  await page.keyboard.press("Enter");
  await expect(page.getByRole("dialog")).toBeHidden();
  await page.getByRole("button", { name: "Kirim", exact: true }).click();
  await page.getByRole("button", { name: "Mulai" }).click();
  await expect(page.getByRole("row", { name: NAMA })).toContainText("Terkirim");
}

test("a segment gets a campaign by WhatsApp and by email, and its reader opts out", async ({
  logIn,
  page: reader,
  browserErrors,
}) => {
  const [whatsapp, smtp] = [await openWhatsapp(), await openSmtpServer()];
  const admin = await logIn("admin@melati.test");
  await callApi(admin, "pasien", {
    nama: NAMA,
    umur: 117,
    jenis_kelamin: "P",
    telepon: "0812 9900 1122",
    email: EMAIL,
  });
  await open(admin, "/crm/akun");
  const account = await addAkun(admin, "Resmi", "WhatsApp Cloud API", {
    ...WHATSAPP_ACCOUNT,
    alamat: whatsapp.url,
  });
  await addAkun(admin, "Surat", "Email (SMTP)", {
    host: "127.0.0.1",
    port: String(smtp.port),
    dari: "info@melati.test",
  });
  await account.getByRole("button", { name: "Ambil templat" }).click();
  await expect(account).toContainText("1 templat");
  await account.getByRole("button", { name: "Webhook" }).click();
  const webhook = await admin.getByRole("textbox", { name: "Callback URL" }).inputValue();

  const page = await logIn("pemasaran@melati.test");
  await open(page, "/crm/pasien");
  await page.getByLabel("Umur dari").fill("115");
  await expect(page.getByText("1 pasien. Dapat dikirimi pesan: 0 nomor")).toBeVisible();
  await page.getByRole("row", { name: NAMA }).getByRole("button", { name: "Catatan" }).click();
  await page.getByRole("button", { name: "Catat jawaban" }).click();
  await page.getByRole("button", { name: "Simpan", exact: true }).click();
  await expect(page.getByRole("dialog", { name: NAMA, exact: true })).toContainText("Pesan promosi: Setuju");
  await page.getByRole("dialog").getByRole("button", { name: "Tutup" }).click();
  await page.getByRole("button", { name: "Simpan sebagai segmen" }).click();
  await page.getByLabel("Nama segmen").fill("Sangat sepuh");
  await page.keyboard.press("Enter");
  await page.getByRole("link", { name: "Buat kampanye" }).click();
  const byWhatsapp = { akun: "Resmi · WhatsApp Cloud API", testTo: "0812 9900 3344" };
  await send(page, "Senam lansia", byWhatsapp, async () => {
    await page.getByLabel("Templat").selectOption("promo (id)");
    await page.getByLabel("Isian {{2}}").fill("senam di {klinik}");
    await expect(page.getByText("Halo Budi Santoso, ada senam di Klinik Pratama Melati.")).toBeVisible();
    await expectAccessible(page);
  });
  expect(whatsapp.sent).toMatchObject([
    { to: "+6281299003344", template: { components: [{ parameters: [{ text: "Budi Santoso" }, {}] }] } },
    { to: "+6281299001122", template: { components: [{ parameters: [{ text: NAMA }, {}] }] } },
  ]);
  await fetch(webhook, signedWebhook({ statuses: [{ id: "wamid.2", status: "read" }] }));
  await expect(page.getByRole("row", { name: NAMA })).toContainText("Dibaca");

  await page.getByRole("link", { name: "Salin" }).click();
  const byEmail = { akun: "Surat · Email (SMTP)", testTo: "staf@contoh.test" };
  await send(page, "Senam lansia, email", byEmail, async () => {
    await page.getByLabel("Subjek").fill("Senam pagi");
    await page.getByRole("textbox", { name: "Pesan" }).fill("Mari ikut, {nama}.");
  });
  expect(smtp.received).toMatchObject([
    { to: [byEmail.testTo], text: expect.stringContaining("Mari ikut, Budi Santoso.") },
    { to: [EMAIL], text: expect.stringContaining(`Mari ikut, ${NAMA}.`) },
  ]);

  await open(reader, smtp.received[1].text.match(/pesan: (http\S+)/)[1]);
  await reader.getByRole("button", { name: "Ya, berhenti" }).click();
  await expect(reader.getByText("Anda tidak akan dikirimi pesan lagi.")).toBeVisible();
  expect(await callApi(page, "crm/kontak?umur_min=115")).toMatchObject([{ setuju: false }]);

  browserErrors.allow(/status of 404/);
  await page.goto("/crm/entah/apa");
  await expect(page.getByRole("heading", { name: "Tidak ditemukan" })).toBeVisible();
  expect((await callApi(admin, "checks")).filter(({ ok }) => !ok)).toEqual([]);
  whatsapp.close();
  smtp.close();
});
