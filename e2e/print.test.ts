import { expect, expectAccessible, open, readPdf, sign, test } from "./support";

/** Makes a walk-in sale, and opens the desk that shows it. */
async function openNewSale(page) {
  const { data: goods } = await (await page.request.get("/api/produk/jual?bebas=1")).json();
  const obat = [{ produk_id: goods.find(({ stok }) => stok > 5).produk_id, resep_qty: 1 }];
  const sale = await page.request.post("/api/finance/kasir", {
    data: { pembeli: "umum", obat, dibayar: 1e6 },
  });
  const { id } = (await sale.json()).data;
  await open(page, `/kasir/pos?struk=${id}`);
  return id;
}

async function pdfOf(page, link) {
  return readPdf(await (await page.request.get(await link.getAttribute("href"))).body());
}

test("a computer remembers its paper for one kind of document, and another computer does not", async ({
  logIn,
}) => {
  const page = await logIn("kasir@harapan.test");
  await open(page, "/page/dashboard");
  await page.getByRole("button", { name: /^Akun:/ }).click();
  await page.getByRole("menuitem", { name: "Pengaturan cetak" }).click();
  await page.getByRole("combobox", { name: "Struk" }).selectOption("Kertas gulung 58 mm");
  await expect(page.getByRole("combobox", { name: "Etiket Obat" })).toHaveCount(0);
  await expectAccessible(page);
  const testPage = page.getByRole("group", { name: "Cetak Struk" }).getByRole("link");
  expect(await pdfOf(page, testPage)).toMatchObject([
    { width: 58, text: expect.stringContaining("Halaman Uji") },
  ]);

  const id = await openNewSale(page);
  const printed = page.waitForRequest(/format=html/);
  await page.getByRole("button", { name: "Cetak ulang" }).click();
  expect(new URL((await printed).url()).searchParams.get("paper")).toBe("58mm");
  const receiptOn = async (desk) => pdfOf(desk, desk.getByRole("link", { name: "PDF Cetak ulang" }));
  expect(await receiptOn(page)).toMatchObject([{ width: 58 }]);

  const otherDesk = await logIn("kasir@harapan.test");
  await open(otherDesk, `/kasir/pos?struk=${id}`);
  expect(await receiptOn(otherDesk)).toMatchObject([{ width: 80 }]);
});

test("the test page fits one piece of every paper", async ({ logIn }) => {
  const { request } = await logIn("perawat@harapan.test");
  for (const [paper, width] of Object.entries({
    A4: 210,
    A5: 148,
    "80mm": 80,
    "label-50x30": 50,
    wristband: 180,
  })) {
    const pages = await readPdf(await (await request.get(`/user/cetak/uji?paper=${paper}`)).body());
    expect(pages, paper).toMatchObject([{ width }]);
  }
});

test("a receipt is shared by link until the cashier revokes it", async ({ logIn, request: stranger }) => {
  const page = await logIn("kasir@harapan.test");
  await openNewSale(page);
  await page.getByRole("button", { name: "Bagikan" }).click();
  const url = await page.getByRole("textbox", { name: "Tautan" }).inputValue();
  await expectAccessible(page);
  const [copy] = await readPdf(await (await stranger.get(url)).body());
  for (const text of ["Struk Pembayaran", "SALINAN", "Pindai untuk memeriksa"])
    expect(copy.text).toContain(text);

  await page.getByRole("button", { name: "Cabut semua tautan" }).click();
  await expect(page.getByText(/Semua tautan ke struk .* dicabut/)).toBeVisible();
  expect((await stranger.get(url)).status()).toBe(410);
});

test("a drawn signature and an uploaded logo are printed on the receipt", async ({ logIn }) => {
  const page = await logIn("admin@harapan.test");
  await open(page, "/user/profile");
  await page.getByRole("button", { name: /(Buat|Ubah) tanda tangan/ }).click();
  const signature = page.getByRole("img", { name: "Tanda tangan Anda" });
  await sign(page);
  const buffer = await (await page.request.get(await signature.getAttribute("src"))).body();

  await open(page, "/admin/setting/klinik");
  async function uploadLogo(bytes) {
    await page
      .getByLabel("File logo")
      .setInputFiles({ name: "logo.png", mimeType: "image/png", buffer: bytes });
    await page.getByRole("button", { name: "Unggah logo" }).click();
  }
  await uploadLogo(Buffer.from("bukan gambar"));
  await expect(page.getByText("Isi file ini bukan PNG").first()).toBeVisible();
  await uploadLogo(buffer);
  await expect(page.getByRole("img", { name: "Logo klinik" })).toBeVisible();

  await page.goto(`/kasir/struk/${await openNewSale(page)}?paper=A5&format=html`);
  for (const image of [".letterhead img", ".signature img"])
    await expect(page.locator(image)).toHaveJSProperty("naturalWidth", 350);

  await open(page, "/admin/setting/klinik");
  await page.getByRole("button", { name: "Hapus logo" }).click();
  await page.getByRole("dialog").getByRole("button", { name: "Hapus logo" }).click();
  await expect(page.getByText("Belum ada logo.")).toBeVisible();
});
