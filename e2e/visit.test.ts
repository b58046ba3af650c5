/** One patient from the door to the receipt, through everyone's hands. */
import { randomBytes } from "node:crypto";
import { callApi, expect, expectAccessible, open, pdfText, test } from "./support";

const MAX_CLICKS = 25;

/** Presses a key once what it acts on is there. */
async function press(target, key) {
  await expect(target).toBeVisible();
  await target.page().keyboard.press(key);
}

async function reach(field, key) {
  await expect(field).toBeVisible();
  for (
    let presses = 0;
    presses < 12 && !(await field.evaluate((self) => self === document.activeElement));
    presses++
  ) {
    await field.page().keyboard.press(key);
  }
  await expect(field).toBeFocused();
}

/** Types into the field that has the focus, and into those after it. */
async function type(field, ...texts) {
  await expect(field).toBeFocused();
  for (const [index, text] of texts.entries()) {
    if (index > 0) await field.page().keyboard.press("Tab");
    await field.page().keyboard.type(text);
  }
}

const button = (scope, name) =>
  scope.getByRole("button", { name }).or(scope.getByRole("link", { name })).first();

// Unlike any name in the demo, so that the desk is warned of no namesake.
const newWord = () => `Z${randomBytes(6).toString("hex")}`.replace(/\d/g, (digit) => "hiklmnorsu"[digit]);

/** A person at their list, which is open before the patient arrives. Nobody reloads. */
async function atStation(logIn, role, path) {
  const page = await logIn(`${role}@melati.test`);
  await open(page, path);
  await expect(page.getByText("Terhubung")).toBeAttached();
  return page;
}

test("a visit from the door to the receipt, by keyboard alone", async ({ logIn }) => {
  test.slow();
  const nama = `${newWord()}'ah ${newWord()}`;
  const admin = await logIn("admin@melati.test");
  const obat = `Sirkulin ${nama.split(" ").at(-1)} 500 mg`;
  const { produk_id } = await callApi(admin, "produk", { produk_nm: obat, harga_jual_inc_tax: 2000 });
  await callApi(admin, "stok/masuk", {
    produk_id,
    qty: 100,
    harga_beli: 900,
    batch: "LAMBAT",
    kedaluwarsa: "2099-06-01",
  });
  await callApi(admin, "stok/masuk", {
    produk_id,
    qty: 10,
    harga_beli: 900,
    batch: "CEPAT",
    kedaluwarsa: "2099-03-01",
  });

  const station = (role, path) => atStation(logIn, role, path);
  const mine = `?q=${nama.split(" ").at(-1)}`;
  const desk = await station("pendaftaran", "/admin/pelayanan/pendaftaran");
  const nurse = await station("perawat", `/admin/klinik/perawat${mine}`);
  const doctor = await station("dokter", `/admin/klinik/antrean/poli${mine}`);
  const pharmacist = await station("apoteker", `/admin/klinik/farmasi${mine}`);
  const cashier = await station("kasir", `/kasir/pos${mine}`);
  const tv = await desk.context().newPage();
  await open(tv, "/admin/klinik/display");
  const rowOn = (page) => page.getByRole("row", { name: nama });

  await test.step("the desk registers a new patient and prints the ticket", async () => {
    await type(desk.getByRole("combobox", { name: "Cari pasien" }), nama);
    await expect(desk.getByRole("listbox")).toHaveAttribute("aria-busy", "false");
    await press(desk.getByRole("option", { name: "Daftarkan sebagai pasien baru" }), "Enter");
    await expect(desk.getByLabel("Nama lengkap")).toHaveValue(nama);
    await reach(desk.getByRole("textbox", { name: "Tanggal lahir" }), "Tab");
    await desk.keyboard.type("17051990");
    await reach(desk.getByLabel("Laki-laki"), "Tab");
    await press(desk.getByText("Perempuan"), "ArrowRight");
    const ticket = desk.waitForResponse(/format=html/);
    await press(button(desk.getByRole("main"), /^Daftarkan/), "Control+Enter");
    expect(await (await ticket).text()).toContain("Poli Umum");
  });
  const [{ id_kunjungan, no_antrean }] = (
    await callApi(admin, `kunjungan?filter=${encodeURIComponent(nama)}`)
  ).filter((visit) => visit.nama === nama);

  await test.step("the nurse records the complaint, vital signs and an allergy", async () => {
    await press(rowOn(nurse).getByRole("link").last(), "Alt+1");
    await type(nurse.getByLabel("Keluhan utama"), "Demam dua hari", "120", "80", "88", "20", "38,5");
    await reach(nurse.getByRole("combobox", { name: "Tambah alergi" }), "Tab");
    await nurse.keyboard.type("amoksisilin");
    await press(nurse.getByRole("option", { name: /^Amoksisilin/ }).first(), "Enter");
    await expect(nurse.getByLabel("Reaksi Amoksisilin")).toBeVisible();
    await press(button(nurse, "Simpan asesmen"), "Control+Enter");
    await expect(nurse).toHaveURL(/klinik\/perawat/);
  });

  await test.step("the poli calls, and the display shows the number", async () => {
    await expect(rowOn(doctor)).toContainText("Menunggu dokter");
    await press(button(rowOn(doctor), "Panggil"), "Alt+P");
    await expect(tv.getByRole("status").filter({ hasText: "Nomor antrean" })).toContainText(no_antrean);
  });

  await test.step("the doctor examines, prescribes and signs", async () => {
    await press(button(rowOn(doctor), "Periksa"), "Alt+1");
    await expect(doctor.getByRole("region", { name: "Identitas pasien" })).toContainText(
      "Alergi: Amoksisilin",
    );
    await expect(doctor.getByText("Suhu 38,5 °C")).toBeVisible();
    await type(doctor.getByLabel("Subjektif"), "Demam dan pilek", "Faring hiperemis");
    for (const [picker, key, typed, option] of [
      [/diagnosis/i, "F2", "ispa", /J06\.9/],
      [/tindakan/i, "F3", "nebul", /Nebulisasi/],
      [/Tambah obat/, "F4", obat, obat],
    ]) {
      await reach(doctor.getByRole("combobox", { name: picker }), key);
      await doctor.keyboard.type(typed);
      await expect(doctor.getByRole("option").first()).toContainText(option);
      await press(doctor.getByRole("option").first(), "Enter");
    }
    await type(doctor.getByLabel("Signa"), "3x1 pc 5 hari\n");
    await expect(doctor.getByRole("row", { name: obat })).toContainText("15");
    await expectAccessible(doctor);
    await press(button(doctor, "Tanda tangani"), "Control+Enter");
    await expect(doctor).toHaveURL(/antrean\/poli/);
  });

  await test.step("the pharmacy reviews, labels and hands over", async () => {
    await press(rowOn(pharmacist).getByRole("link").last(), "Alt+1");
    const labels = pharmacist.waitForResponse(/etiket.*format=html/);
    await press(pharmacist.getByRole("button", { name: "Setujui dan cetak etiket" }), "Control+Enter");
    expect(await (await labels).text()).toContain("3 kali sehari");
    await press(pharmacist.getByRole("button", { name: "Serahkan obat" }), "Control+Enter");
    await expect(pharmacist).toHaveURL(/klinik\/farmasi$/);
  });

  await test.step("the cashier takes the money", async () => {
    // Consultation 50.000, nebuliser 60.000, and 15 tablets at 2.000.
    await expect(rowOn(cashier)).toContainText("Rp 140.000");
    await press(button(rowOn(cashier), "Bayar"), "Alt+1");
    await type(cashier.getByLabel("Uang diterima"), "150000");
    await press(cashier.getByRole("button", { name: /^Bayar/ }), "Control+Enter");
    await expect(cashier).toHaveURL(/struk=/);
    await expect(cashier.getByRole("status").filter({ hasText: "Kembalian" }).first()).toContainText(
      "Rp 10.000",
    );
  });

  const receipt = await cashier.request.get(
    `/kasir/struk/${new URL(cashier.url()).searchParams.get("struk")}`,
  );
  const printed = (await pdfText(await receipt.body())).replace(/\s+/g, " ");
  for (const words of [
    "Klinik Pratama Melati",
    nama,
    "Konsultasi dokter umum",
    "Nebulisasi",
    obat,
    "Rp 140.000",
    "seratus empat puluh ribu rupiah",
  ]) {
    expect(printed).toContain(words);
  }
  const { stok, batches } = await callApi(admin, `produk/${produk_id}`);
  expect([stok, batches.filter(({ qty }) => qty > 0)]).toMatchObject([95, [{ batch: "LAMBAT", qty: 95 }]]);
  expect((await callApi(admin, `kunjungan/${id_kunjungan}`)).status).toBe("done");
  const { tahap } = await callApi(admin, `kunjungan/${id_kunjungan}/riwayat`);
  expect(tahap.filter(({ started_at }) => started_at).map(({ kode }) => kode)).toEqual(
    expect.arrayContaining(["perawat", "kasir"]),
  );
  for (const page of [nurse, doctor, pharmacist]) await expect(rowOn(page)).toHaveCount(0);
  await expect(tv.getByText(no_antrean)).toHaveCount(0, { timeout: 20_000 });
  expect((await callApi(admin, "checks")).filter(({ ok }) => !ok)).toEqual([]);
});

/**
 * No shortcut is used. Typing goes on with Tab and ends with Enter, which also takes a picker's first
 * suggestion. Everything else is a click, and the browser counts them.
 */
test(`a new patient's visit with a lab test, two drugs and a racikan takes at most ${MAX_CLICKS} clicks`, async ({
  logIn,
}) => {
  test.slow();
  const nama = `${newWord()} ${newWord()}`;
  const word = nama.split(" ").at(-1);
  const admin = await logIn("admin@melati.test");
  const drugs = [newWord(), newWord(), newWord(), newWord()].map((name) => `${name} 10 mg`);
  for (const produk_nm of drugs) {
    const { produk_id } = await callApi(admin, "produk", {
      produk_nm,
      harga_jual_inc_tax: 1000,
      satuan: "tablet",
    });
    await callApi(admin, "stok/masuk", {
      produk_id,
      qty: 100,
      harga_beli: 500,
      batch: "B1",
      kedaluwarsa: "2099-06-01",
    });
  }

  let clicks = 0;
  async function station(role, path) {
    const page = await atStation(logIn, role, path);
    await page.exposeFunction("countClick", () => clicks++);
    await page.evaluate(() => document.addEventListener("pointerdown", () => window.countClick(), true));
    return page;
  }
  const desk = await station("pendaftaran", "/admin/pelayanan/pendaftaran");
  const nurse = await station("perawat", `/admin/klinik/perawat?q=${word}`);
  const doctor = await station("dokter", `/admin/klinik/antrean/poli?q=${word}`);
  const analyst = await station("laboran", `/lis/antrian-sampel?filter=${word}`);
  const pharmacist = await station("apoteker", `/admin/klinik/farmasi?q=${word}`);
  const cashier = await station("kasir", `/kasir/pos?q=${word}`);
  const rowOn = (page) => page.getByRole("row", { name: nama });
  async function pick(picker, typed, option = typed) {
    await type(picker, typed);
    await expect(picker.page().getByRole("listbox").getByRole("option").first()).toContainText(option);
    await picker.page().keyboard.press("Enter");
  }

  await test.step("the desk and the nurse", async () => {
    await type(desk.getByRole("combobox", { name: "Cari pasien" }), nama);
    await expect(desk.getByRole("listbox")).toHaveAttribute("aria-busy", "false");
    await desk.keyboard.press("Enter");
    await reach(desk.getByRole("textbox", { name: "Tanggal lahir" }), "Tab");
    await desk.keyboard.type("3 Maret 1988");
    await desk.getByLabel("Perempuan").click();
    await button(desk.getByRole("main"), /^Daftarkan/).click();

    await rowOn(nurse).getByRole("link").last().click();
    await type(nurse.getByLabel("Keluhan utama"), "Demam dua hari", "120", "80", "88", "20", "38,5");
    await nurse.getByLabel("Keluhan utama").fill(`Demam, foto di https://contoh.test/${"w".repeat(200)}`);
    await button(nurse, "Simpan asesmen").click();
  });

  await test.step("the doctor calls, examines and asks for a test", async () => {
    await expect(rowOn(doctor)).toContainText("Menunggu dokter");
    await button(rowOn(doctor), "Panggil").click();
    await button(rowOn(doctor), "Periksa").click();
    await type(doctor.getByLabel("Subjektif"), "Demam dan pilek", "Faring hiperemis");
    await expect(doctor.getByText("Tersimpan", { exact: true })).toBeVisible();
    // The link that the nurse pasted breaks, and does not widen the page.
    await expect(doctor.getByText(/^Demam, foto di/)).toBeVisible();
    expect(await doctor.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBe(0);
    await doctor.getByRole("link", { name: "Lab", exact: true }).click();
    await button(doctor, "Minta pemeriksaan").click();
    await pick(doctor.getByRole("combobox", { name: "Cari pemeriksaan" }), "Hemoglobin");
    await button(doctor, "Kirim ke laboratorium").click();
  });

  await test.step("the analyst draws, types and validates; the doctor releases", async () => {
    await button(rowOn(analyst), "Ambil sampel").click();
    await analyst.getByLabel("cocok dengan label").click();
    await button(analyst, "Ambil dan terima").click();
    await expect(analyst.getByRole("heading", { name: "Antrean Sampel" })).toBeVisible();
    await analyst
      .getByRole("navigation", { name: "Status" })
      .getByRole("link", { name: "Isi hasil" })
      .click();
    await button(rowOn(analyst), "Isi hasil").click();
    await type(analyst.getByLabel("Hemoglobin", { exact: true }), "13,1\n\n");
    await button(analyst, "Validasi 1 hasil").click();

    await button(doctor, "Tinjau hasil").click();
    await expect(doctor.getByRole("row", { name: "Hemoglobin" })).toContainText("13,1");
    await button(doctor, "Verifikasi dan rilis").click();
  });

  await test.step("the doctor diagnoses, prescribes and signs", async () => {
    await expect(doctor.getByLabel("Subjektif")).toHaveValue("Demam dan pilek");
    const diagnosis = doctor.getByRole("combobox", { name: /diagnosis/i });
    await reach(diagnosis, "Tab");
    await pick(diagnosis, "ispa", /J06\.9/);
    const picker = doctor.getByRole("combobox", { name: "Tambah obat" });
    await picker.click();
    for (const drug of drugs.slice(0, 2)) {
      await pick(picker, drug);
      await type(doctor.getByLabel("Signa"), "3x1 pc 5 hari\n");
      await expect(doctor.getByLabel("Signa")).toBeHidden();
    }
    await doctor.getByRole("button", { name: "Racikan" }).click();
    const dialog = doctor.getByRole("dialog");
    await expect(dialog).toContainText(nama);
    await reach(dialog.getByLabel("Jumlah"), "Tab");
    await doctor.keyboard.type("10");
    const ingredients = dialog.getByRole("combobox", { name: "Tambah bahan" });
    await reach(ingredients, "Tab");
    for (const drug of drugs.slice(2)) {
      await pick(ingredients, drug);
      await type(dialog.getByLabel(`Takaran ${drug}`), "1/2 tab\n");
    }
    // On a phone too, an ingredient's name stays in sight beside its dose.
    const desktop = doctor.viewportSize();
    await doctor.setViewportSize({ width: 390, height: 800 });
    const lines = dialog.getByRole("group", { name: "Bahan" });
    expect(await lines.evaluate((self) => self.scrollWidth - self.clientWidth)).toBe(0);
    await doctor.setViewportSize(desktop);
    await reach(dialog.getByLabel("Signa"), "Tab");
    await doctor.keyboard.type("3x1 pc\n");
    await expect(dialog).toBeHidden();
    await button(doctor, "Tanda tangani").click();
  });

  await test.step("the pharmacy and the cashier", async () => {
    await rowOn(pharmacist).getByRole("link").last().click();
    await button(pharmacist, "Setujui dan cetak etiket").click();
    await button(pharmacist, "Serahkan obat").click();
    await expect(pharmacist).toHaveURL(/klinik\/farmasi$/);
    // Consultation 50.000, haemoglobin 25.000, 15 + 15 + 5 + 5 tablets at 1.000, tuslah 5.000, 10 packets at 200.
    await expect(rowOn(cashier)).toContainText("Rp 122.000");
    await button(rowOn(cashier), "Bayar").click();
    await type(cashier.getByLabel("Uang diterima"), "150000");
    await cashier.getByRole("button", { name: /^Bayar/ }).click();
    await expect(cashier).toHaveURL(/struk=/);
  });

  const visits = await callApi(admin, `kunjungan?filter=${word}`);
  expect(visits.filter((visit) => visit.nama === nama)).toMatchObject([{ status: "done" }]);
  expect(clicks).toBeGreaterThan(0);
  expect(clicks).toBeLessThanOrEqual(MAX_CLICKS);
});
