import { readFileSync, writeFileSync } from "node:fs";
import { DEMO_CLINICS } from "../platform/demo/clinics";
import { addDays, addMonths, dateInZone, formatDate, formatTime } from "../platform/format";
import { callApi, expect, expectAccessible, open, test } from "./support";

/** About 30 m from the demo's first branch. */
const AT_WORK = { latitude: -6.2612, longitude: 106.8106, accuracy: 12 };
const PHONE = {
  viewport: { width: 390, height: 800 },
  permissions: ["geolocation", "camera"],
  geolocation: AT_WORK,
};

/** One frame for Chromium's fake camera, cut from a sample that the face library ships. */
async function writeFaceVideo(page, path) {
  const sample = readFileSync("node_modules/@vladmandic/face-api/demo/sample1.jpg", "base64");
  const frame = await page.evaluate(async (source) => {
    const image = Object.assign(new Image(), { src: source });
    await image.decode();
    const canvas = Object.assign(document.createElement("canvas"), { width: 640, height: 480 });
    canvas.getContext("2d").drawImage(image, 0, 0, image.width / 2, (image.width * 3) / 8, 0, 0, 640, 480);
    return canvas.toDataURL("image/jpeg").split(",")[1];
  }, `data:image/jpeg;base64,${sample}`);
  writeFileSync(path, frame, "base64");
}

test("from roster to clock-in to the monthly sheet", async ({
  logIn,
  playwright,
  launchOptions,
  browserErrors,
}, info) => {
  // A shift that began half an hour ago, whatever the time is now.
  const start = new Date(Date.now() - 30 * 60_000);
  const tanggal = dateInZone(start, "WIB");
  const staff = await logIn("kasir@melati.test");
  const supervisor = await logIn("admin@melati.test");
  const dialog = supervisor.getByRole("dialog");
  const { kasir: nama } = DEMO_CLINICS.find(({ slug }) => slug === "melati").staff;
  await open(supervisor, "/admin/hrd/shift");
  await supervisor.keyboard.press("Alt+N");
  await dialog.getByLabel("Nama shift").fill("Jaga");
  await dialog.getByLabel("Kode").fill("j");
  await dialog.getByLabel("Mulai").fill(formatTime(start, "WIB"));
  await dialog.getByLabel("Selesai").fill(formatTime(new Date(start.getTime() + 8 * 3_600_000), "WIB"));
  await supervisor.keyboard.press("Enter");
  await expect(dialog).toBeHidden();
  const cell = (day, shift) =>
    supervisor.getByRole("gridcell", { name: `${nama}, ${formatDate(day)}: ${shift}` });
  const saved = () =>
    supervisor.waitForResponse(
      (reply) => reply.request().method() === "POST" && reply.url().includes("mshift"),
    );
  await open(supervisor, `/admin/hrd/mshift?bulan=${tanggal.slice(0, 7)}`);
  await supervisor.getByRole("button", { name: "Jaga" }).click();
  await Promise.all([saved(), cell(tanggal, "libur").click()]);

  const video = info.outputPath("face.mjpeg");
  await writeFaceVideo(staff, video);
  const args = [...launchOptions.args, `--use-file-for-fake-video-capture=${video}`];
  const browser = await playwright.chromium.launch({ ...launchOptions, args });
  const context = await browser.newContext({ ...PHONE, storageState: await staff.context().storageState() });
  browserErrors.watch(context);
  const phone = await context.newPage();
  await open(phone, "/user/absensi");
  expect(
    await phone.evaluate(() => performance.getEntries().filter(({ name }) => /face-api|_model/.test(name))),
  ).toEqual([]);
  await phone.getByRole("button", { name: "Absen masuk" }).click();
  await expect(phone.getByText("Wajah terdeteksi")).toBeVisible({ timeout: 60_000 });
  await expect(phone.getByText("Di lokasi: 33 m")).toBeVisible();
  await phone.getByRole("button", { name: "Catat masuk" }).click();
  await expect(phone.getByText("Sedang bekerja").first()).toBeVisible();
  await expect(phone.getByText(/^Terlambat 3\d mnt$/).first()).toBeVisible();
  await browser.close();

  // This browser's fake camera shows only a test pattern.
  await staff.context().grantPermissions(PHONE.permissions);
  await staff.context().setGeolocation(AT_WORK);
  await open(staff, "/user/absensi");
  await staff.getByRole("button", { name: "Absen pulang" }).click();
  await expect(staff.getByText("Wajah belum terlihat")).toBeVisible({ timeout: 60_000 });
  await staff.getByRole("button", { name: "Kirim ke atasan" }).click();
  await expect(staff.getByText("Menunggu atasan", { exact: true }).first()).toBeVisible();
  await open(supervisor, `/admin/hrd/absensi?q=${nama}`);
  await supervisor
    .getByRole("row", { name: "Wajah tidak terdeteksi" })
    .getByRole("button", { name: "Tinjau" })
    .click();
  await expect(dialog.getByRole("button", { name: /Foto absen/ })).toHaveCount(2);
  await expectAccessible(supervisor);
  await dialog.getByRole("button", { name: "Setujui" }).click();
  await expect(staff.getByText("Sah", { exact: true }).first()).toBeVisible();

  // The server's clock cannot be turned, so the night across a month's end is entered from the book.
  const lastDay = addDays(addMonths(`${tanggal.slice(0, 7)}-01`, -1), -1);
  await open(supervisor, `/admin/hrd/mshift?bulan=${lastDay.slice(0, 7)}`);
  await Promise.all([saved(), cell(lastDay, "libur").press("m")]);
  await open(supervisor, `/admin/hrd/absensi?status=belum&tanggal=${lastDay}`);
  await supervisor.getByRole("row", { name: nama }).getByRole("button", { name: "Catat" }).click();
  await dialog.getByLabel("Jam masuk").fill("21.30");
  await dialog.getByLabel("Jam pulang").fill("7");
  await dialog.getByLabel("Alasan").fill("Dari buku jaga");
  await supervisor.keyboard.press("Enter");
  await expect(dialog).toBeHidden();

  const payroll = await logIn("keuangan@melati.test");
  const sheetRow = async (from, to) => {
    await open(payroll, `/laporan/absensi?rekap=karyawan&tgl_awal=${from}&tgl_akhir=${to}`);
    return (await payroll.getByRole("row", { name: nama }).getByRole("cell").allTextContents()).slice(1);
  };
  // Present once, 30 minutes late, and ten hours less that and the break.
  expect(await sheetRow(`${lastDay.slice(0, 7)}-01`, lastDay)).toEqual([
    "1",
    "0",
    "0",
    "0",
    "0",
    "0",
    "1",
    "30",
    "0",
    "0",
    "9",
    "0",
  ]);
  expect((await sheetRow(addDays(lastDay, 1), tanggal))[0]).toBe("1");
  expect((await callApi(supervisor, "checks")).filter(({ ok }) => !ok)).toEqual([]);
});
