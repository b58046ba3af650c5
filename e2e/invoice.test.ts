import { callApi, expect, expectAccessible, open, printedText, test } from "./support";

async function addMasterRow(page, path, fill) {
  await open(page, path);
  await page.keyboard.press("Alt+N");
  await fill(page.getByRole("dialog"));
  await page.getByRole("button", { name: "Simpan", exact: true }).click();
  await expect(page.getByRole("dialog")).toBeHidden();
}

test("a guarantor's visit is invoiced, paid in part, and stands on the balance sheet", async ({ logIn }) => {
  const [penjamin, nama] = ["PT Faktur Uji", "Pegawai Faktur"];
  const admin = await logIn("admin@melati.test");
  await addMasterRow(admin, "/admin/master/penjamin", async (dialog) => {
    await dialog.getByLabel("Nama").fill(penjamin);
    await dialog.getByLabel("Jenis").selectOption("perusahaan");
  });
  const [{ penjamin_id }] = await callApi(admin, `penjamin?filter=${penjamin}`);
  const [{ poli_id }] = await callApi(admin, "poli?filter=Umum");
  const [{ tarif_id, harga }] = await callApi(admin, "tarif?filter=Konsultasi");

  const desk = await logIn("pendaftaran@melati.test");
  const { pasien_id } = await callApi(desk, "pasien", { nama, tgl_lahir: "1988-02-11", jenis_kelamin: "L" });
  const { id_kunjungan } = await callApi(desk, "kunjungan", { pasien_id, poli_id, penjamin_id });
  const kasir = await logIn("kasir@melati.test");
  await callApi(kasir, "admin/pos/kasir/set_qty_tindakan", { id_kunjungan, tarif_id, jumlah_tindakan: 2 });
  await open(kasir, `/kasir/pos/pasien/${id_kunjungan}`);
  await kasir.keyboard.press("Control+Enter");
  await expect(kasir).toHaveURL(/struk=/);

  const page = await logIn("keuangan@melati.test");
  const rupiah = (amount) => amount.toLocaleString("id-ID");
  const total = 2 * harga + 1_000_000;
  await open(page, "/sintasi/invoice");
  await page.getByRole("row", { name: penjamin }).getByRole("link", { name: "Buat invoice" }).click();
  await expect(page.getByRole("checkbox", { name: nama })).toBeChecked();
  await page.keyboard.press("F2");
  await page.getByRole("textbox", { name: "Uraian" }).fill("Penyuluhan kesehatan kerja");
  await page.getByRole("textbox", { name: "Harga" }).fill("1000000");
  await expectAccessible(page);
  await page.getByRole("button", { name: "Simpan draf" }).click();
  await expect(page.getByRole("heading", { name: "Draf Invoice" })).toBeVisible();
  await expect(page.getByText(`Total Rp ${rupiah(total)}`)).toBeVisible();
  await page.getByRole("button", { name: "Terbitkan" }).click();
  await expect(page.getByRole("heading", { level: 1 })).toContainText("Invoice INV-");
  const nomor = (await page.getByRole("heading", { level: 1 }).textContent()).match(/INV-\S+/)[0];
  const printed = await printedText(page, page.url().replace("edit-invoice", "cetak"));
  expect(printed).toMatch(
    new RegExp(`Total Rp ${rupiah(total)} Terbilang: satu juta .*rupiah.*Daftar Kunjungan.*${nama}`, "s"),
  );

  await open(page, `/report/sales-receivable?q=${penjamin}`);
  await page.getByRole("link", { name: penjamin }).click();
  await page.getByRole("row", { name: nomor }).getByRole("button", { name: "Terima" }).click();
  await page.getByLabel("Uang diterima").fill(String(total - 400_000 - 6500));
  await page.getByRole("button", { name: "Potongan atau penghapusan" }).click();
  await page.getByLabel("Jenis potongan").selectOption({ label: "Biaya transfer" });
  await page.getByLabel("Jumlah potongan").fill("6500");
  await expectAccessible(page);
  await page.getByRole("button", { name: "Simpan" }).click();
  await expect(page.getByRole("row", { name: nomor })).toContainText("Rp 400.000");

  // The visit was paid first, so the rest is the free line's. It shares its account with the demo's invoice to a company.
  const owed = (await callApi(page, "invoice?status=terbuka")).filter(
    ({ badan_usaha_id, kepada }) => badan_usaha_id || kepada === penjamin,
  );
  await open(page, "/keuangan/neraca");
  await page
    .getByRole("row", { name: "Piutang Invoice" })
    .getByRole("link", { name: rupiah(owed.reduce((sum, { sisa }) => sum + sisa, 0)) })
    .first()
    .click();
  await page
    .getByRole("row", { name: new RegExp(`Pembayaran piutang .*${penjamin}`) })
    .getByRole("link")
    .first()
    .click();
  await expect(page.getByRole("link", { name: `Invoice ${nomor}` })).toBeVisible();
  expect((await callApi(admin, "checks")).filter(({ ok }) => !ok)).toEqual([]);
});
