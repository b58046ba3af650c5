/** An unidentified emergency patient, from the door through the ward and the operating room to the receipt. */
import { randomBytes } from "node:crypto";
import { formatTime } from "../platform/format";
import { callApi, expect, expectAccessible, open, printedText, sign, test } from "./support";

const WARD = "/admin/klinik/rawat-inap";

const press = (scope, name) => scope.getByRole("button", { name, exact: true }).click();
const follow = (scope, name) => scope.getByRole("link", { name, exact: true }).click();
const choose = (scope, name) => scope.getByRole("radio", { name }).first().check();

/** Opens a dialog by its button, fills it, and waits until it is saved. */
async function inDialog(scope, button, fill, submit = "Simpan") {
  await press(scope, button);
  const dialog = (scope.page?.() ?? scope).getByRole("dialog").first();
  await fill(dialog);
  await press(dialog, submit);
  await expect(dialog).toBeHidden();
}

async function pick(page, label, typed) {
  await page.getByRole("combobox", { name: label }).fill(typed);
  await page.getByRole("option", { name: typed }).first().click();
}

async function signNote(doctor, diagnosis, outcome, { isEmergency = false } = {}) {
  await follow(doctor, "Diagnosis & tindak lanjut");
  await doctor.getByLabel("Subjektif").fill("Jatuh dari motor, luka kotor di kaki kanan");
  await pick(doctor, /diagnosis/i, diagnosis);
  if (isEmergency) {
    await doctor.getByRole("button", { name: /^Tanda tangani/ }).click();
    await expect(doctor.getByRole("alert").filter({ hasText: "Tindak lanjut" })).toBeVisible();
  }
  await choose(doctor, outcome);
  const note = doctor.url();
  await doctor.getByRole("button", { name: /^Tanda tangani/ }).click();
  await expect(doctor).not.toHaveURL(note);
}

/** Confirms every statement of the checklist's open phase, and gives each question its first answer. */
async function signPhase(nurse, phase, counts = async () => {}) {
  const form = nurse.getByRole("form", { name: phase });
  await expect(form).toBeVisible();
  for (const statement of await form.locator("[type=checkbox][name^=jawaban]").all()) await statement.check();
  for (const question of await form.getByRole("radiogroup").all())
    await question.getByRole("radio").first().check();
  await counts(form);
  await form.getByRole("button", { name: /^Tanda tangani/ }).click();
  await expect(form).toBeHidden();
}

const countAll = (label) => async (form) => {
  for (const field of await form.getByLabel(label).all()) await field.fill("5");
};

test("an unidentified emergency patient is identified, admitted, operated on, moved, discharged and billed", async ({
  logIn,
}) => {
  test.slow();
  // Unlike any name in the demo, so that the desk is warned of no namesake.
  const nama = `Z${randomBytes(6).toString("hex")}`.replace(/\d/g, (digit) => "hiklmnorsu"[digit]);
  const [desk, nurse, doctor, cashier, admin] = await Promise.all(
    ["pendaftaran", "perawat", "dokter", "kasir", "admin"].map((role) => logIn(`${role}@harapan.test`)),
  );
  const { pasien_id, no_rm } = await callApi(desk, "pasien", {
    nama,
    jenis_kelamin: "L",
    tgl_lahir: "1988-03-03",
  });

  await test.step("care starts without a name", async () => {
    await open(nurse, "/admin/klinik/antrean/ugd");
    for (const answer of ["Tanpa identitas", "Laki-laki", "ATS 2"]) await choose(nurse, answer);
    await nurse.getByLabel("Perkiraan umur").fill("40");
    await nurse.getByLabel("Keluhan utama").fill(`Kecelakaan ${nama}`);
    await nurse.getByRole("button", { name: /^Mulai pelayanan/ }).click();
    await expect(nurse.getByText(/masuk IGD/).first()).toBeVisible();

    await open(doctor, "/admin/unit-gawat-darurat/pelayanan");
    await press(doctor.getByRole("row", { name: nama }), "Tangani");
    await follow(doctor, "CPPT");
    await doctor.getByRole("button", { name: /^Tulis catatan/ }).click();
    await doctor.getByLabel("Subjektif").fill("Ditemukan warga di tepi jalan");
    await doctor.getByRole("button", { name: /^Tanda tangani/ }).click();
    await expect(doctor.getByRole("form", { name: "Catatan baru" })).toBeHidden();
  });

  await test.step("the family names him, and the doctor asks for a bed", async () => {
    await inDialog(
      doctor,
      "Identifikasi",
      async (dialog) => {
        await pick(doctor, "Pasien", nama);
        await dialog.getByLabel("Dasar identifikasi").fill("KTP dibawa istrinya");
      },
      "Gabungkan",
    );
    await expect(doctor.getByRole("region", { name: "Identitas pasien" })).toContainText(no_rm);
    await signNote(doctor, "S91.3", "Rawat inap", { isEmergency: true });
  });

  await test.step("the desk admits him to class 2, and his wife consents", async () => {
    await open(desk, "/admin/klinik/tppri");
    await follow(desk.getByRole("row", { name: nama }), "Proses");
    await desk.getByLabel("Deposit yang diminta").fill("2000000");
    await desk.getByRole("button", { name: /^Masukkan/ }).click();
    await expect(desk.getByRole("alert").filter({ hasText: "Tempat tidur" })).toBeVisible();
    await choose(desk, /^Kelas 2/);
    await choose(desk, /Rp 300\.000 sehari/);
    await expectAccessible(desk);
    const wristband = desk.waitForResponse(/gelang.*format=html/);
    await desk.getByRole("button", { name: /^Masukkan/ }).click();
    expect(await (await wristband).text()).toContain(no_rm);
    await inDialog(desk, "Minta persetujuan", async (dialog) => {
      await dialog.getByLabel("Dinyatakan oleh").fill("Ni Luh Sari");
      await dialog.getByLabel("Sebagai").selectOption("pasangan");
      await press(dialog, "Tanda tangani");
      await sign(desk);
    });
  });
  const id = desk.url().split("/").at(-2);
  const runningBill = desk.getByRole("table", { name: "Hari rawat" });
  await expect(runningBill).toContainText("Rp 300.000");

  await test.step("the cashier takes the deposit", async () => {
    await open(cashier, "/kasir/pos");
    await cashier.getByRole("link", { name: /^Rawat inap/ }).click();
    await follow(cashier.getByRole("row", { name: nama }), "Buka");
    await inDialog(cashier, "Deposit", (dialog) => dialog.getByLabel("Jumlah").fill("2000000"));
  });

  await test.step("the doctor visits twice, reads the emergency note, and asks for an operation", async () => {
    await open(doctor, `${WARD}/${id}?tab=cppt`);
    await expect(doctor.getByText("Ditemukan warga di tepi jalan")).toBeVisible();
    for (const words of ["Nyeri kaki", "Nyeri berkurang"]) {
      await doctor.getByRole("button", { name: /^Tulis catatan/ }).click();
      await doctor.getByLabel("Subjektif").fill(words);
      await doctor.getByRole("button", { name: /^Tanda tangani/ }).click();
      await expect(doctor.getByRole("form", { name: "Catatan baru" })).toBeHidden();
    }
    await follow(doctor, "Operasi");
    await doctor.getByRole("button", { name: /^Minta operasi/ }).click();
    await pick(doctor, "Tindakan", "Debridemen luka");
    await doctor.getByLabel("Diagnosis prabedah").fill("Luka terbuka kaki kanan");
    // The demo's own operation is still running, with another doctor and in another room.
    await doctor.getByLabel("Operator").selectOption({ label: "dr. Dimas Anggara, Sp.OT" });
    await doctor.getByLabel("Cito").check();
    await press(doctor, "Kirim ke kamar operasi");
    await follow(doctor, "Persiapan dan persetujuan");
    await expect(doctor).toHaveURL(/pelayanan\/operasi/);
  });

  await test.step("on a tablet, the nurse orders a fast", async () => {
    const desktop = nurse.viewportSize();
    await nurse.setViewportSize({ width: 820, height: 1100 });
    await open(nurse, `${WARD}/${id}?tab=diet`);
    await expect(nurse.getByRole("link", { name: "Operan", exact: true })).toBeInViewport({ ratio: 1 });
    await choose(nurse, "Puasa");
    await press(nurse, "Simpan diet");
    await expect(nurse.getByRole("row", { name: "Puasa" })).toContainText("Berlaku");
    await nurse.setViewportSize(desktop);
  });

  await test.step("the operation is booked, consented to, checked and counted", async () => {
    await open(nurse, doctor.url());
    await inDialog(
      nurse,
      "Jadwalkan",
      async (dialog) => {
        await dialog.getByLabel("Jam mulai").fill(formatTime(new Date(), "WITA"));
        await dialog.getByLabel("Kamar").selectOption({ label: "OK 3" });
      },
      "Jadwalkan",
    );
    await nurse.getByRole("button", { name: "Catat", exact: true }).first().click();
    await nurse.getByLabel("Yang dijelaskan").fill("Luka dibersihkan dengan anestesi lokal");
    await nurse.getByLabel("formulir kertas").check();
    await press(nurse.getByRole("dialog"), "Simpan");
    await follow(nurse, "Ke sign in");
    await signPhase(nurse, "Sign in");
    await signPhase(nurse, "Time out", countAll(/^Jumlah awal/));
    await signPhase(nurse, "Sign out", countAll(/^Jumlah akhir/));
    await follow(nurse, "Pemulihan");
    await expect(nurse.getByRole("radio", { name: /^2 · / })).toHaveCount(5);
    for (const best of await nurse.getByRole("radio", { name: /^2 · / }).all()) await best.check();
    await press(nurse, "Simpan skor");
    await expect(nurse.getByText("Aldrete 10")).toBeVisible();
    await inDialog(nurse, "Pindahkan pasien", async () => {}, "Pindahkan");
  });

  await test.step("he moves to class 1, and goes home once the summary is signed", async () => {
    await open(nurse, `${WARD}/${id}/administrasi`);
    await inDialog(
      nurse,
      "Pindah",
      async (dialog) => {
        await choose(dialog, /^Kelas 1/);
        await choose(dialog, /Rp 500\.000 sehari/);
        await dialog.getByLabel("Alasan").fill("Permintaan keluarga");
      },
      "Pindahkan",
    );
    // One date is charged once, at the dearest class held on it. The desk's page follows by itself.
    await expect(runningBill.getByRole("row", { name: "Jumlah" })).toContainText("Rp 500.000");

    await press(nurse, "Pulangkan");
    const dialog = nurse.getByRole("dialog");
    await choose(dialog, "Atas persetujuan dokter");
    await press(dialog, "Pulangkan");
    await expect(dialog.getByText("belum menandatangani resume medis").first()).toBeVisible();
    await open(doctor, `${WARD}/${id}`);
    await signNote(doctor, "S91.3", "Pulang");
    await press(dialog, "Pulangkan");
    await expect(dialog).toBeHidden();
    await expectAccessible(nurse);
  });

  await test.step("the cashier settles the one bill against the deposit, which locks it", async () => {
    // Emergency consultation 120.000, a day in class 1 500.000, one visit in class 2 80.000, and the operation:
    // surgeon 1.800.000 and room 750.000, with no anaesthetist or team to pay.
    await open(cashier, "/kasir/pos");
    await expect(cashier.getByRole("row", { name: nama })).toContainText("Rp 3.250.000");
    await follow(cashier.getByRole("row", { name: nama }), "Bayar");
    await cashier.getByLabel("Pakai deposit Rp 2.000.000").check();
    await cashier.getByLabel("Uang diterima").fill("1300000");
    const bill = cashier.url();
    await cashier.getByRole("button", { name: /^Bayar/ }).click();
    await expect(cashier).toHaveURL(/struk=/);
    await expect(cashier.getByRole("status").filter({ hasText: "Kembalian" }).first()).toContainText(
      "Rp 50.000",
    );
    const struk = new URL(cashier.url()).searchParams.get("struk");
    const receipt = await printedText(cashier, `/kasir/struk/${struk}`);
    for (const words of [nama, "Kamar Kelas 1", "Rp 3.250.000"]) expect(receipt).toContain(words);
    await open(cashier, bill);
    await expect(cashier.getByRole("button", { name: "Buka kunci" })).toBeVisible();
  });

  const summary = await printedText(doctor, `/print/rawat-inap/resume/${id}`);
  for (const words of [nama, "S91.3", "86.22", "Atas persetujuan dokter"]) expect(summary).toContain(words);
  expect(await printedText(desk, `/print/rawat-inap/masuk/${id}`)).toContain("Ni Luh Sari");
  expect(await callApi(admin, `kunjungan/${id}`)).toMatchObject({ pasien_id, status: "done" });
  expect((await callApi(admin, "checks")).filter(({ ok }) => !ok)).toEqual([]);
});
