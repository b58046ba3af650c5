import { randomUUID } from "node:crypto";
import { callApi, expect, expectAccessible, open, printedText, test } from "./support";

const press = (scope, name) => scope.getByRole("button", { name }).click();
const heading = (page) => page.getByRole("heading", { level: 1 });

async function pick(page, label, typed) {
  await page.getByRole("combobox", { name: label }).fill(typed);
  await page.keyboard.press("Enter");
}

test("an expense and a journal are booked and corrected, and a figure leads to its receipt", async ({
  logIn,
}) => {
  const page = await logIn("keuangan@melati.test");
  const mark = randomUUID().slice(0, 6);

  await open(page, "/biaya/list");
  await press(page, "Catat biaya");
  const dialog = page.getByRole("dialog");
  await dialog.getByLabel("Kategori").selectOption({ label: "Pemasaran" });
  await dialog.getByLabel("Jumlah").fill("125000");
  await dialog.getByLabel("Keterangan").fill(`Spanduk ${mark}`);
  await dialog.getByLabel("Dibayar dari").selectOption({ index: 4 });
  await dialog
    .locator("input[type=file]")
    .setInputFiles({ name: "nota.pdf", mimeType: "application/pdf", buffer: Buffer.from("%PDF-1.4 nota") });
  await press(dialog, "Bukukan");
  const expense = page.getByRole("row", { name: `Spanduk ${mark}` });
  await expect(expense).toContainText("Rp 125.000");
  const nota = await page.request.get(
    await expense.getByRole("link", { name: "Lihat" }).getAttribute("href"),
  );
  expect(await nota.text()).toBe("%PDF-1.4 nota");

  await open(page, "/keuangan/cash-bank/cash-out/new");
  await page.getByLabel("Dibayar dari").selectOption({ index: 2 });
  await page.getByLabel("Keterangan").fill(`Sewa ${mark}`);
  await pick(page, "Akun baris 1", "sewa");
  await page.getByLabel("Jumlah baris 1").fill("2500000");
  await expectAccessible(page);
  await press(page, "Bukukan");
  await expect(heading(page)).toContainText("Kas Keluar BKK-");
  expect(await printedText(page, await page.getByRole("link", { name: "PDF" }).getAttribute("href"))).toMatch(
    /dua juta lima ratus ribu rupiah/i,
  );

  await open(page, "/keuangan/general-journal/add-general-journal");
  await page.getByLabel("Keterangan").fill(`Akrual ${mark}`);
  await pick(page, "Akun baris 1", "6101");
  await page.getByLabel("Debit baris 1").fill("300000");
  await pick(page, "Akun baris 2", "utang gaji");
  await expect(page.getByText("Seimbang", { exact: true })).toBeVisible();
  await page.getByLabel("Kredit baris 2").fill("200000");
  await page.keyboard.press("Control+Enter");
  await expect(page.getByText("Belum seimbang: kredit kurang Rp 100.000.").first()).toBeVisible();
  await page.getByLabel("Kredit baris 2").fill("300000");
  await expectAccessible(page);
  await press(page, "Bukukan");
  await expect(heading(page)).toContainText("Jurnal JU-");
  await press(page, "Balik");
  await dialog.getByLabel("Alasan").fill("Salah bulan");
  await press(dialog, "Balik jurnal");
  await expect(page.getByText("Jurnal ini membalik")).toBeVisible();
  await expectAccessible(page);

  // On its first day, the demo's month may have no sale yet.
  const twoDaysAgo = new Date(Date.now() - 2 * 86_400_000).toISOString().slice(0, 10);
  await open(page, `/keuangan/r_labarugi?tgl_awal=${twoDaysAgo}`);
  const figure = page.getByRole("row", { name: /^4103/ }).getByRole("link").first();
  const amount = await figure.textContent();
  await figure.click();
  await expect(page.getByRole("definition").last()).toHaveText(`${amount} (K)`);
  await page.getByRole("row", { name: /Struk/ }).first().getByRole("link").click();
  const receipt = page.getByRole("link", { name: /^Struk/ }).first();
  expect(await printedText(page, await receipt.getAttribute("href"))).toContain(
    (await receipt.textContent()).replace("Struk ", ""),
  );
  expect(await printedText(page, "/report/financial-statement/cetak")).toMatch(
    /Laba kotor[^]*Total aset[^]*Neraca Saldo/i,
  );

  expect((await callApi(await logIn("admin@melati.test"), "checks")).filter(({ ok }) => !ok)).toEqual([]);
});
