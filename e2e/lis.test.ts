import { randomUUID } from "node:crypto";
import { callApi, expect, expectAccessible, open, printedText, test } from "./support";

const press = (scope, name) => scope.getByRole("button", { name }).click();

async function typeAndEnter(page, ...texts) {
  for (const text of texts) {
    await page.keyboard.type(text);
    await page.keyboard.press("Enter");
  }
}

async function pickTests(page, ...names) {
  for (const name of names) {
    await page.getByRole("combobox", { name: "Cari pemeriksaan" }).fill(name);
    await page.keyboard.press("Enter");
    await expect(page.getByRole("checkbox", { name, exact: true })).toBeChecked();
  }
}

async function collect(page) {
  await page.getByLabel("cocok dengan label").check();
  await press(page, "Ambil dan terima");
  await expect(page.getByRole("heading", { name: "Antrean Sampel" })).toBeVisible();
}

const resultRow = (page, name) => page.getByRole("row", { name }).first();

test("a doctor's order is drawn, typed, signed twice, amended and read on the patient's phone", async ({
  logIn,
  page: phone,
}) => {
  const desk = await logIn("pendaftaran@harapan.test");
  const nama = `Uji Lab ${randomUUID().slice(0, 6)}`;
  const { pasien_id } = await callApi(desk, "pasien", { nama, jenis_kelamin: "P", tgl_lahir: "2000-05-17" });
  const { poli_id } = (await callApi(desk, "poli")).find(({ poli_nm }) => poli_nm === "Poli Umum");
  const { id_kunjungan } = await callApi(desk, "kunjungan", { pasien_id, poli_id });

  const doctor = await logIn("dokter@harapan.test");
  await open(doctor, `/admin/pelayanan/proses/laboratorium/${id_kunjungan}`);
  await press(doctor, "Minta pemeriksaan");
  await pickTests(doctor, "Hemoglobin", "Kalium", "CRP", "Widal", "Protein urine");
  await expectAccessible(doctor);
  await doctor.keyboard.press("Control+Enter");
  await expect(doctor.getByText("Menunggu sampel")).toBeVisible();
  await open(doctor, `/admin/pelayanan/proses/pemeriksaan/${id_kunjungan}`);

  const bench = await logIn("laboran@harapan.test");
  await open(bench, `/lis/antrian-sampel?filter=${nama}`);
  await press(bench, "Panggil");
  await expect(bench.getByText("dipanggil ke Laboratorium")).toBeVisible();
  await bench.getByRole("link", { name: "Ambil sampel" }).click();
  const [barcode] = /\d{10}/.exec(await resultRow(bench, "Darah EDTA").innerText());
  await collect(bench);
  await open(bench, "/lis/antrian");
  await typeAndEnter(bench, barcode);
  await expect(bench.getByLabel("Hemoglobin", { exact: true })).toBeFocused();
  await typeAndEnter(bench, "9,5", "6,8", "<5", "1/320", "Negatif", "3+");
  await expect(resultRow(bench, "Hemoglobin")).toContainText("Rendah");
  await expectAccessible(bench);
  await bench.keyboard.press("Enter");
  await expect(bench.getByRole("button", { name: "Validasi 6 hasil" })).toBeVisible();
  await expect(resultRow(bench, "Hemoglobin")).toContainText("9,5 ↓");

  await expect(doctor.getByText(`Nilai kritis laboratorium: ${nama}`)).toBeVisible();
  await press(bench, "Catat laporan");
  await bench.getByLabel("dibacakan ulang").check();
  await press(bench.getByRole("dialog"), "Simpan");
  await expect(doctor.getByText(`Nilai kritis laboratorium: ${nama}`)).toBeHidden();
  await press(bench, "Validasi 6 hasil");
  await expect(bench.getByRole("heading", { name: "Pengisian Hasil" })).toBeVisible();

  const verification = `/admin/pelayanan/proses-verifikasi-lab/${id_kunjungan}`;
  await open(doctor, verification);
  await expect(resultRow(doctor, "Hemoglobin")).toContainText("9,5 ↓");
  await press(doctor, "Verifikasi dan rilis");
  await expect(doctor.getByRole("heading", { name: "Verifikasi Hasil" })).toBeVisible();
  await open(doctor, `/admin/klinik/antrean/poli?q=${nama}`);
  await expect(resultRow(doctor, nama)).toContainText("Hasil lab siap");

  await open(bench, verification);
  await press(bench, "Bagikan");
  await open(phone, await bench.getByRole("textbox", { name: "Tautan" }).inputValue());
  await phone.setViewportSize({ width: 390, height: 760 });
  await phone.getByLabel("Tanggal lahir").fill("17-05-2000");
  await press(phone, "Lihat hasil");
  const shown = ["9,5 ↓", "6,8 ↑↑", "<5", "1/320 ↑", "Negatif", "3+ *"];
  for (const value of shown) await expect(phone.getByRole("table")).toContainText(value);
  await expectAccessible(phone);
  const letter = await phone.getByRole("link", { name: "Unduh surat hasil" }).getAttribute("href");
  const printed = (await printedText(phone, letter)).replace(/\s+/g, " ");
  for (const value of [nama, ...shown]) expect(printed).toContain(value);

  await press(bench, "Cabut semua tautan");
  await expect(bench.getByRole("dialog")).toBeHidden();
  expect((await phone.request.get(letter)).status()).toBe(410);
  await press(bench, "Ralat hasil");
  await bench.getByRole("checkbox", { name: "CRP" }).check();
  await bench.getByLabel("Alasan").fill("Salah ketik");
  await press(bench.getByRole("dialog"), "Ralat hasil");
  await expect(resultRow(bench, "CRP")).toContainText("Sedang diralat: Salah ketik");
  await open(doctor, `/admin/klinik/hasil-laboratorium?pasien=${pasien_id}`);
  await expect(doctor.getByText("Hasil ditarik: CRP <5")).toBeVisible();
  await press(doctor, "Saya terima");
  await expect(doctor.getByText("Hasil ditarik")).toBeHidden();
});

test("a new patient walks in, gets labels, and has a clotted tube redrawn", async ({ logIn }) => {
  const bench = await logIn("laboran@melati.test");
  const nama = `Langsung ${randomUUID().replace(/[^a-f]/g, "")}`;
  await open(bench, "/admin/klinik/laboratorium");
  await press(bench, "Permintaan baru");
  await bench.getByRole("radio", { name: "Pasien baru" }).check();
  await bench.getByLabel("Nama lengkap").fill(nama);
  await bench.getByLabel("Atau umur").fill("41");
  await bench.getByRole("radio", { name: "Laki-laki" }).check();
  await pickTests(bench, "Darah rutin");
  await expectAccessible(bench);
  await press(bench, "Daftarkan");

  const labels = await bench.getByRole("link", { name: "PDF Cetak label" }).getAttribute("href");
  expect(await printedText(bench, labels)).toContain("Darah EDTA");
  const tubes = bench.url();
  await collect(bench);
  await open(bench, tubes);
  await press(bench, "Tolak");
  await bench.getByLabel("Alasan").selectOption("Ada bekuan");
  await press(bench.getByRole("dialog"), "Tolak");
  await expect(bench.getByRole("row", { name: "Ulang" })).toContainText("Belum diambil");

  const checks = await callApi(await logIn("admin@melati.test"), "checks");
  expect(checks.filter(({ ok }) => !ok)).toEqual([]);
});
