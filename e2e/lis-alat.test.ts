import { randomUUID } from "node:crypto";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Instrument } from "../plugins/lis/bridge/testing";
import { root } from "../scripts/layout.js";
import { freePort, launch } from "../scripts/testing/launch.js";
import { callApi, expect, expectAccessible, open, test } from "./support";

const press = (scope, name) => scope.getByRole("button", { name }).click();

const stops = [];
test.afterEach(async () => {
  for (const stop of stops.splice(0)) await stop();
});

/** The admin adds a cobas c111, and starts the bridge with the command that the screen gives. */
async function connectAnalyzer(admin) {
  const [nama, port] = [`Kimia ${randomUUID().slice(0, 6)}`, await freePort()];
  await open(admin, "/admin/klinik/lis");
  await press(admin, "Buat kunci bridge");
  const command = await admin.getByRole("textbox", { name: "Perintah" }).inputValue();
  await admin.keyboard.press("Escape");
  await press(admin, "Tambah alat");
  await admin.getByLabel("Nama alat").fill(nama);
  await admin.getByLabel("Jenis alat").selectOption("Roche cobas c111");
  await admin.getByRole("textbox", { name: "Port" }).fill(String(port));
  await press(admin, "Simpan");
  await press(admin, "Tambah kode");
  await admin.getByLabel("Kode di alat").fill("413");
  await admin.getByRole("combobox", { name: "Pemeriksaan" }).fill("Albumin");
  await admin.keyboard.press("Enter");
  await admin.getByLabel("Satuan dari alat").fill("g/L");
  await admin.getByRole("textbox", { name: "Dikali" }).fill("0,1");
  await press(admin, "Simpan");
  await expect(admin.getByRole("row", { name: "Albumin" })).toContainText("0,1");

  const [, NADI_URL, NADI_KEY] = /^NADI_URL=(\S+) NADI_KEY=(\S+) nadi lis-bridge$/.exec(command);
  const DATA_DIR = mkdtempSync(join(tmpdir(), "nadi-bridge-"));
  const bridge = await launch([process.execPath, join(root, "scripts/nadi.js"), "lis-bridge"], {
    env: { NADI_URL, NADI_KEY, DATA_DIR },
  });
  stops.push(() => bridge.stop().then(() => rmSync(DATA_DIR, { recursive: true })));
  return { nama, port, bridge };
}

test("an order is run on an analyzer, through the bridge, and read on the patient's phone", async ({
  logIn,
  page: phone,
}) => {
  const admin = await logIn("admin@harapan.test");
  const { nama: alat, port, bridge } = await connectAnalyzer(admin);

  const desk = await logIn("pendaftaran@harapan.test");
  const pasien = {
    nama: `Uji Alat ${randomUUID().slice(0, 6)}`,
    jenis_kelamin: "L",
    tgl_lahir: "1980-02-03",
  };
  const { pasien_id } = await callApi(desk, "pasien", pasien);
  const { poli_id } = (await callApi(desk, "poli")).find(({ poli_nm }) => poli_nm === "Poli Umum");
  const { id_kunjungan } = await callApi(desk, "kunjungan", { pasien_id, poli_id });
  const doctor = await logIn("dokter@harapan.test");
  await open(doctor, `/admin/pelayanan/proses/laboratorium/${id_kunjungan}`);
  await press(doctor, "Minta pemeriksaan");
  for (const name of ["Albumin", "Kalsium"])
    await doctor.getByRole("checkbox", { name, exact: true }).check();
  await press(doctor, "Kirim ke laboratorium");
  await expect(doctor.getByText("Menunggu sampel")).toBeVisible();

  const bench = await logIn("laboran@harapan.test");
  await open(bench, `/admin/pelayanan/proses-sampel-lis/${id_kunjungan}`);
  const [barcode] = /\d{10}/.exec(await bench.getByRole("row", { name: "Serum" }).innerText());
  await open(bench, "/admin/klinik/lis?tab=masuk");
  await expect.poll(() => bridge.output.stdout, { timeout: 60_000 }).toContain(`listening on port ${port}`);

  const analyzer = await Instrument.dial(port);
  await analyzer.sendAstm(["H|\\^&|||c111", `Q|1|^${barcode}||ALL`, "L|1|N"]);
  expect((await analyzer.receiveAstm())[2]).toContain(`${barcode}||^^^413|`);
  const results = ["R|1|^^^413|31.24|g/L||N", "R|2|^^^698|2.35|mmol/L||N"];
  await analyzer.sendAstm(["H|\\^&|||c111", "P|1", "O|1||8^^1", ...results, "L|1|N"]);

  const waiting = (text) => bench.getByRole("row", { name: alat }).filter({ hasText: text });
  await press(waiting("Barcode tidak dikenal"), "Cocokkan");
  await bench.getByLabel("Barcode tabung").fill(barcode);
  await expect(bench.getByRole("dialog")).toContainText(pasien.nama);
  await press(bench, "Masukkan ke pasien ini");
  await press(waiting("Kode belum dipetakan"), "Petakan");
  await bench.getByRole("combobox", { name: "Pemeriksaan" }).fill("Kalsium");
  await bench.keyboard.press("Enter");
  await bench.getByRole("textbox", { name: "Dikali" }).fill("4");
  await expect(bench.getByText("2.35 mmol/L dari alat menjadi 9,4 mg/dL")).toBeVisible();
  await expectAccessible(bench);
  await press(bench, "Simpan");
  await expect(bench.getByText("Kode disimpan. 1 hasil masuk.")).toBeVisible();

  await open(bench, `/admin/pelayanan/proses-validator-lab/${id_kunjungan}`);
  await press(bench, "Validasi 2 hasil");
  await expect(bench.getByRole("button", { name: "Validasi 2 hasil" })).toBeHidden();
  const verification = `/admin/pelayanan/proses-verifikasi-lab/${id_kunjungan}`;
  await open(doctor, verification);
  await press(doctor, "Verifikasi dan rilis");
  await expect(doctor.getByRole("heading", { name: "Verifikasi Hasil" })).toBeVisible();

  await open(bench, verification);
  await press(bench, "Bagikan");
  await open(phone, await bench.getByRole("textbox", { name: "Tautan" }).inputValue());
  await phone.getByLabel("Tanggal lahir").fill("03-02-1980");
  await press(phone, "Lihat hasil");
  await expect(phone.getByRole("row", { name: "Albumin" })).toContainText("3,1 ↓");
  await expect(phone.getByRole("row", { name: "Kalsium" })).toContainText("9,4");

  expect(await bridge.stop()).toBe(0);
  expect((await callApi(admin, "checks")).filter(({ ok }) => !ok)).toEqual([]);
});
