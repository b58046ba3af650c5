import { callApi, expect, expectAccessible, open, printedText, test } from "./support";

async function pick(page, label, name) {
  await page.getByRole("combobox", { name: label }).pressSequentially(name);
  await page.getByRole("option", { name }).click();
}

/** Adds a row to a master list through its dialog. */
async function addRow(page, path, fill) {
  await open(page, path);
  await page.keyboard.press("Alt+N");
  const dialog = page.getByRole("dialog");
  await fill(dialog);
  await dialog.getByRole("button", { name: "Simpan", exact: true }).click();
  await expect(dialog).toBeHidden();
}

async function addPrice(page, { daftar, jenis, penjamin, tarif, harga }) {
  await addRow(page, "/admin/master/daftar-harga", async (dialog) => {
    await dialog.getByLabel("Nama").fill(daftar);
    await dialog.getByLabel("Jenis").selectOption({ label: jenis });
    await dialog.getByLabel("Penjamin").selectOption({ label: penjamin });
  });
  await page.getByRole("link", { name: `Harga ${daftar}` }).click();
  await pick(page, "Tambah tindakan", tarif);
  await page.getByLabel("Harga satuan").fill(harga);
  await page.keyboard.press("Enter");
  await expect(page.getByRole("row", { name: tarif })).toContainText(`Rp ${harga}`);
}

test("a contract's price list, package, rule charge and fee reach the bill", async ({ logIn }) => {
  const page = await logIn("admin@harapan.test");
  const [penjamin, tarif] = ["PT Kontrak Uji", "Periksa Karyawan Uji"];
  await addRow(page, "/admin/master/penjamin", async (dialog) => {
    await dialog.getByLabel("Nama").fill(penjamin);
    await dialog.getByLabel("Jenis").selectOption("perusahaan");
  });
  await addRow(page, "/admin/master/tarif", async (dialog) => {
    await dialog.getByLabel("Nama").fill(tarif);
    await dialog.getByLabel("Jenis").selectOption("tindakan");
    await dialog.getByRole("textbox", { name: "Harga" }).fill("100000");
  });
  await addPrice(page, { daftar: "Kontrak Uji", jenis: "Daftar harga", penjamin, tarif, harga: "80.000" });
  await addPrice(page, { daftar: "Paket Uji", jenis: "Paket", penjamin, tarif, harga: "64.000" });
  await expectAccessible(page);
  await addRow(page, "/admin/master/tagihan", async (dialog) => {
    await pick(page, "Tarif", tarif);
    await dialog.getByLabel("Penjamin").selectOption({ label: penjamin });
  });
  await addRow(page, "/admin/master/jasa", async (dialog) => {
    await pick(page, "Tindakan", tarif);
    await dialog.getByLabel("Besar jasa").fill("25");
    await expect(dialog.getByText("Dibaca 25% dari harga")).toBeVisible();
  });

  const [{ penjamin_id }] = await callApi(page, `penjamin?filter=${penjamin}`);
  const [{ poli_id }] = await callApi(page, "poli?filter=Umum");
  const { dokter_id } = (await callApi(page, "dokter")).find((dokter) => dokter.poli_ids.includes(poli_id));
  const pasien = { nama: "Karyawan Kontrak", tgl_lahir: "1990-05-17", jenis_kelamin: "P" };
  const { pasien_id } = await callApi(page, "pasien", pasien);
  const { id_kunjungan } = await callApi(page, "kunjungan", { pasien_id, poli_id, dokter_id, penjamin_id });
  await open(page, `/kasir/pos/pasien/${id_kunjungan}`);
  await expect(page.getByRole("row", { name: tarif })).toContainText("80.000");
  await page.getByRole("button", { name: "Paket" }).click();
  await page.getByRole("radio", { name: /^Paket Uji/ }).check();
  await page.getByRole("button", { name: "Simpan" }).click();
  await expect(page.getByRole("row", { name: tarif })).toContainText("64.000");
  const printing = page.waitForRequest(/format=html/);
  await page.getByRole("button", { name: "Rincian" }).click();
  const rincian = new URL((await printing).url()).pathname;
  expect(await printedText(page, rincian)).toContain(`Tindakan ${tarif} 1 64.000 64.000`);
  await page.getByRole("button", { name: /^Bayar/ }).click();
  await expect(page).toHaveURL(/struk=/);

  await open(page, "/laporan/jasamedis");
  await page.getByRole("link", { name: "Per uraian" }).click();
  const report = page.getByRole("table", { name: "Isi laporan" });
  await expect(report.getByRole("row", { name: tarif })).toContainText("16.000");
});
