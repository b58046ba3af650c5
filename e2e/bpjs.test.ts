import { randomInt } from "node:crypto";
import { callApi, expect, expectAccessible, open, printedText, test } from "./support";

test("a new member is registered by card, examined, and leaves with PCare's referral", async ({ logIn }) => {
  const card = `000999${randomInt(1_000_000, 9_999_999)}`;
  const nama = `PESERTA CONTOH ${card.slice(-4)}`;
  const desk = await logIn("pendaftaran@melati.test");
  await open(desk, "/admin/pelayanan/pendaftaran");
  await desk.getByRole("combobox", { name: "Cari pasien" }).fill(card);
  await desk.getByRole("option", { name: /pasien baru/ }).click();
  await expect(desk.getByText("Peserta BPJS aktif")).toBeVisible();
  await expect(desk.getByText("BPJS aktif", { exact: true })).toBeInViewport();
  await expect(desk.getByLabel("Nama lengkap")).toHaveValue(nama);
  await desk.keyboard.press("Control+Enter");
  await expect(desk.getByText(`${nama} terdaftar di Poli Umum`)).toBeVisible();

  await open(desk, `/bpjs/pcare/pendaftaran?q=${nama}`);
  const visitPath = await desk.getByRole("link", { name: nama }).getAttribute("href");
  const id = visitPath.split("/").at(-1);

  const nurse = await logIn("perawat@melati.test");
  await open(nurse, `/admin/pelayanan/proses/perawat/${id}`);
  await nurse.getByLabel("Keluhan utama").fill("Pusing dua minggu");
  const readings = {
    Sistolik: "170",
    Diastolik: "100",
    Nadi: "84",
    Napas: "18",
    Suhu: "36,5",
    "Berat badan": "64",
    "Tinggi badan": "158",
  };
  for (const [name, value] of Object.entries(readings))
    await nurse.getByRole("textbox", { name }).fill(value);
  await nurse.keyboard.press("Control+Enter");
  await expect(nurse.getByText("PCare meminta lingkar perut").first()).toBeVisible();
  await nurse.getByRole("textbox", { name: "Lingkar perut" }).fill("88");
  await nurse.keyboard.press("Control+Enter");
  await expect(nurse).toHaveURL(/klinik\/perawat/);

  const doctor = await logIn("dokter@melati.test");
  await open(doctor, `/admin/pelayanan/proses/pemeriksaan/${id}`);
  await doctor.keyboard.press("F2");
  await doctor.keyboard.type("I10");
  await doctor.keyboard.press("Enter");
  await doctor.getByRole("radio", { name: "Rujuk" }).check();
  await doctor.getByLabel("Prognosis").selectOption("04");
  await doctor.getByLabel("Spesialis", { exact: true }).selectOption("INT");
  await doctor.getByLabel("Subspesialis").selectOption("3");
  await doctor.getByLabel("Rumah sakit dari BPJS").selectOption("9999R001");
  await doctor.getByLabel("TACC").selectOption("1");
  await doctor.getByLabel("Lama sakit").selectOption(">= 7 Hari");
  await expect(doctor.getByLabel("Poli atau spesialis tujuan")).toHaveValue("Penyakit Dalam");
  await expectAccessible(doctor);
  await doctor.keyboard.press("Control+Enter");

  await expect(doctor.getByText(/Rujukan 9999U101\w{11} diterima PCare/)).toBeVisible();
  await expectAccessible(doctor);
  const letter = await printedText(doctor, `/bpjs/pcare/surat-rujukan?kunjungan=${id}`);
  for (const words of [
    card,
    "RS CONTOH HUSADA",
    "I10",
    ">= 7 Hari",
    "TD 170/100 mmHg",
    "suhu 36,5",
    "SIP 503/",
  ])
    expect(letter).toContain(words);
  const checks = await callApi(await logIn("admin@melati.test"), "checks");
  expect(checks.filter(({ ok }) => !ok)).toEqual([]);
});
