import { randomUUID } from "node:crypto";
import { callApi, expect, expectAccessible, open, test } from "./support";

test("a new product is bought by the box, repriced, and counted in tablets", async ({ logIn }) => {
  const nama = `Uji Obat ${randomUUID().slice(0, 6)}`;
  const page = await logIn("apoteker@melati.test");
  await open(page, "/admin/produk/create");
  await page.getByLabel("Nama produk").fill(nama);
  await page.getByLabel("Golongan").selectOption("keras");
  await page.getByRole("combobox", { name: "Satuan terkecil" }).fill("tablet");
  await page.keyboard.press("Enter");
  await page.getByRole("combobox", { name: "Kategori" }).click();
  await page.getByRole("option", { name: "Tambah kategori" }).click();
  const dialog = page.getByRole("dialog");
  await dialog.getByRole("button", { name: "Simpan" }).click();
  await expect(dialog).toContainText("Nama kategori tidak boleh kosong");
  await dialog.getByRole("textbox", { name: "Nama kategori" }).fill(nama);
  await page.keyboard.press("Enter");
  await expect(page.getByRole("combobox", { name: "Kategori" })).toHaveValue(nama);
  await page.getByRole("textbox", { name: "Harga jual" }).fill("1500");
  await page.getByRole("button", { name: "Tambah kemasan" }).click();
  await page.getByRole("combobox", { name: "Satuan kemasan" }).fill("box");
  await page.keyboard.press("Enter");
  await page.getByLabel("Isi kemasan").fill("100");
  await page.getByRole("combobox", { name: "Tambah zat aktif" }).fill("parasetamol");
  await page.keyboard.press("Enter");
  await page.getByLabel("Kekuatan Parasetamol", { exact: true }).fill("500");
  await expectAccessible(page);
  await page.keyboard.press("Control+Enter");
  await expect(page.getByRole("row", { name: nama })).toContainText("Habis");

  await page.getByRole("link", { name: `Ubah ${nama}` }).click();
  await page.getByRole("textbox", { name: "Harga jual" }).fill("1750");
  await page.keyboard.press("Control+Enter");
  await expect(page.getByRole("row", { name: nama })).toContainText("Rp 1.750");

  await open(page, "/admin/produk/purchase/add");
  const typeEach = async (...fields) => {
    for (const text of fields) {
      await page.keyboard.type(text);
      await page.keyboard.press("Enter");
    }
  };
  await typeEach("PT Uji Farma", nama, "", "");
  await page.keyboard.press("Tab");
  await typeEach("", "11", nama);
  await expect(page.getByLabel(`Jumlah ${nama}`)).toBeFocused();
  await typeEach("2", "", "100000", "10", "", "", "B77", "31-12-2099");
  await expect(page.getByText("Total Rp 199.800")).toBeVisible();
  await expectAccessible(page);
  await page.keyboard.press("Control+Enter");
  await expect(page.getByRole("heading", { level: 1 })).toContainText("Pembelian PB-");

  await open(page, `/admin/produk/list?q=${nama}`);
  await expectAccessible(page);
  await page.getByRole("button", { name: `Batch ${nama}` }).click();
  await expect(page.getByRole("row", { name: "B77" })).toContainText("200 tablet");
});

async function aProduct(page, overrides = {}) {
  const nama = `Uji Gudang ${randomUUID().slice(0, 6)}`;
  const produk = await callApi(page, "produk", {
    produk_nm: nama,
    harga_jual_inc_tax: 1000,
    satuan: "tablet",
    ...overrides,
  });
  return { nama, id: produk.id };
}

const stockOf = async (page, { id }) => (await callApi(page, `produk/${id}`)).stok;

test("an order is approved, printed, received in part, returned in part and paid", async ({ logIn }) => {
  const [page, finance] = [await logIn("apoteker@melati.test"), await logIn("keuangan@melati.test")];
  const produk = await aProduct(page, { golongan: "narkotika" });
  const { nama } = produk;
  await open(page, "/admin/farmasi/purchase-order");
  await page.getByRole("button", { name: "Buat pesanan" }).click();
  await page.getByRole("combobox", { name: "Supplier" }).fill("PT Medika Nusa Farma");
  await page.getByRole("combobox", { name: "Tambah produk" }).fill(nama);
  await page.keyboard.press("Enter");
  await page.getByLabel(`Jumlah ${nama}`).fill("100");
  await page.getByLabel(`Harga satuan ${nama}`).fill("500");
  await page.getByRole("button", { name: "Ajukan" }).click();
  await page.waitForURL(/po\/detail/);

  await open(finance, page.url());
  await finance.getByRole("button", { name: "Setujui" }).click();
  const form = await page.request.get(
    `${await page.getByRole("link", { name: "PDF" }).getAttribute("href")}&format=html`,
  );
  expect(await form.text()).toMatch(/Surat Pesanan Narkotika.*100 tablet \(seratus\)/is);

  await page.getByRole("link", { name: "Terima barang" }).click();
  await page.getByLabel("No. faktur").fill(nama);
  await page.getByLabel(`Jumlah ${nama}`).fill("60");
  await page.getByLabel(`Batch ${nama}`).fill("N1");
  const expiry = page.getByRole("textbox", { name: `Kedaluwarsa ${nama}` });
  await expiry.fill("12/2099");
  await expiry.blur();
  await expect(expiry).toHaveValue("31-12-2099");
  await page.keyboard.press("Control+Enter");
  await page.waitForURL(/purchase\/detail/);
  const invoice = page.url();
  await expect(finance.getByText("Diterima sebagian")).toBeVisible();

  await page.getByRole("link", { name: "Retur", exact: true }).click();
  await page.getByLabel("Alasan").fill("Strip sobek");
  await page.getByLabel(`Diretur ${nama}`).fill("10");
  await page.getByRole("button", { name: "Simpan retur" }).click();
  await expect(page.getByRole("row", { name: nama })).toContainText("Rp 5.000");
  expect(await stockOf(page, produk)).toBe(50);

  await open(finance, invoice);
  await expectAccessible(finance);
  await finance.getByRole("button", { name: "Bayar" }).click();
  await expect(finance.getByRole("dialog")).toContainText("Sisa Rp 25.000");
  await finance.keyboard.press("Enter");
  await expect(finance.getByText("Lunas", { exact: true })).toBeVisible();
});

test("a shelf is counted by scanner while the till sells, and a second person posts the difference", async ({
  logIn,
}) => {
  const [page, till] = [await logIn("apoteker@melati.test"), await logIn("admin@melati.test")];
  const barcode = randomUUID().slice(0, 13);
  const produk = await aProduct(page, { barcode });
  await callApi(page, "stok/masuk", { produk_id: produk.id, qty: 100, harga_beli: 600 });
  const sell = (resep_qty) =>
    callApi(till, "finance/kasir", {
      pembeli: "umum",
      obat: [{ produk_id: produk.id, resep_qty }],
      dibayar: 10_000,
    });

  await open(page, "/admin/farmasi/stock-opname");
  await page.getByRole("button", { name: "Mulai opname" }).click();
  await page.getByRole("button", { name: "Mulai", exact: true }).click();
  await sell(10);
  await page.getByLabel("Pindai atau cari").fill(barcode);
  await page.keyboard.press("Enter");
  await expect(page.getByLabel(`Hitungan ${produk.nama}`)).toBeFocused();
  await page.keyboard.type("88");
  await page.keyboard.press("Enter");
  await expect(page.getByLabel("Pindai atau cari")).toBeFocused();
  await expect(page.getByRole("row", { name: produk.nama })).toContainText("Tersimpan");
  await expectAccessible(page);
  await sell(5);
  await page.getByRole("button", { name: "Ajukan hitungan" }).click();
  await page.getByRole("dialog").getByRole("button", { name: "Ajukan hitungan" }).click();
  await expect(page.getByText("orang lain yang harus menyetujuinya")).toBeVisible();

  await open(till, page.url());
  await expect(till.getByRole("row", { name: produk.nama })).toContainText("-2 tablet");
  await till.getByRole("button", { name: "Setujui dan bukukan" }).click();
  await till.getByRole("dialog").getByRole("button", { name: "Setujui dan bukukan" }).click();
  await expect(till.getByText("Dibukukan", { exact: true })).toBeVisible();
  expect(await stockOf(page, produk)).toBe(83);
});

test("a transfer arrives short and the rest comes back; consumables go to a unit and some return", async ({
  logIn,
}) => {
  const page = await logIn("apoteker@melati.test");
  const produk = await aProduct(page);
  const { nama } = produk;
  await callApi(page, "stok/masuk", { produk_id: produk.id, qty: 100, harga_beli: 600 });
  const addLine = async (qty) => {
    await page.getByRole("combobox", { name: "Tambah barang" }).fill(nama);
    await page.keyboard.press("Enter");
    await page.getByLabel(`Jumlah ${nama}`).fill(qty);
    await page.keyboard.press("Control+Enter");
  };

  await open(page, "/admin/farmasi/transfer-stok");
  await page.getByRole("link", { name: "Buat transfer" }).click();
  await page.getByRole("combobox", { name: /^Ke\b/ }).click();
  await page.getByRole("listbox").getByRole("option", { name: "Gudang", exact: true }).click();
  await addLine("200");
  await expect(page.getByRole("alert").filter({ hasText: nama })).toBeVisible();
  await page.getByLabel(`Jumlah ${nama}`).fill("20");
  await page.keyboard.press("Control+Enter");
  await page.getByLabel(`Diterima ${nama}`).fill("18");
  await page.keyboard.press("Control+Enter");
  await expect(page.getByText("Diterima kurang")).toBeVisible();
  await page.getByRole("button", { name: "Selesaikan sisa" }).click();
  await page.getByText("Kembali ke lokasi asal").click();
  await page.getByLabel("Alasan").fill("Tertinggal");
  await page.keyboard.press("Enter");
  await expect(page.getByText("Selesai", { exact: true })).toBeVisible();
  expect(await stockOf(page, produk)).toBe(82);

  await open(page, "/admin/farmasi/pengeluaran-bhp");
  await page.getByRole("button", { name: "Keluarkan BHP" }).click();
  await page.getByLabel("Unit penerima").fill(nama);
  await addLine("10");
  await page.waitForURL(/pengeluaran-bhp\/detail/);
  await open(page, "/admin/farmasi/pengembalian-stok/add-bhp");
  await page.getByRole("combobox", { name: "Pengeluaran asal" }).fill(nama);
  await page.keyboard.press("Enter");
  await page.getByLabel(`Jumlah ${nama}`).fill("3");
  await page.getByLabel("Alasan pengembalian").fill("Tidak terpakai");
  await page.keyboard.press("Control+Enter");
  await page.getByText("Masuk stok", { exact: true }).click();
  await page.getByRole("button", { name: "Selesaikan" }).click();
  await page.waitForURL(/show-bhp/);
  expect(await stockOf(page, produk)).toBe(75);
});
