import { randomInt } from "node:crypto";
import { callApi, expect, expectAccessible, open, printedText, test } from "./support";

async function act(page, path, data) {
  const reply = await page.request.post(path, { headers: { "x-nadi-action": "1" }, data });
  const result = await reply.json();
  expect(result).toMatchObject({ ok: true });
  return result.data;
}

/** A practice of its own, open all day, so that the hour of the test does not matter. */
async function openPractice(admin, nama, kode) {
  const poli_id = (await callApi(admin, "poli")).find((poli) => poli.nama === "Poli KIA").id;
  await act(admin, "/admin/master/dokter", { _intent: "create", nama, poli_ids: [poli_id] });
  const [{ id }] = await callApi(admin, `dokter?filter=${nama}`);
  const hours = { mulai: "00:00", selesai: "23:59", kuota: 40, menit_per_pasien: 240 };
  await act(admin, `/admin/master/dokter/${id}/jadwal`, {
    _intent: "add",
    poli_id,
    hari: [0, 1, 2, 3, 4, 5, 6],
    ...hours,
  });
  await act(admin, "/bpjs/api/vclaim", {
    _intent: "map",
    jenis: "vclaim.dokter",
    rows: [{ id, kode, nama }],
  });
}

async function bookInMobileJkn(admin, wish) {
  const { username, password } = await act(admin, "/bpjs/api/antrean-rs", { _intent: "issueAccount" });
  const base = "/api/bpjs/rs/harapan/MK";
  const login = await admin.request.get(`${base}/auth`, {
    headers: { "x-username": username, "x-password": password },
  });
  const headers = { "x-username": username, "x-token": (await login.json()).response.token };
  const booking = await admin.request.post(`${base}/antrean/ambil`, { headers, data: wish });
  expect((await booking.json()).metadata).toEqual({ code: 200, message: "Ok" });
}

test("a Mobile JKN booking gets its SEP, is examined, and ends as a final claim", async ({ logIn }) => {
  const card = `000998${randomInt(1_000_000, 9_999_999)}`;
  const nama = `Sari Klaim ${card.slice(-4)}`;
  const admin = await logIn("admin@harapan.test");
  await openPractice(admin, `dr. Klaim ${card.slice(-4)}`, "100050");
  await callApi(admin, "pasien", {
    nama,
    tgl_lahir: "1990-05-17",
    jenis_kelamin: "P",
    no_bpjs: card,
    telepon: "080000000001",
  });
  await bookInMobileJkn(admin, {
    ...{ nomorkartu: card, nik: `999${card}`, jeniskunjungan: 1, nomorreferensi: `OBG${card}P01` },
    ...{ kodepoli: "OBG", kodedokter: 100050, jampraktek: "00:00-23:59" },
    tanggalperiksa: new Date().toLocaleDateString("sv", { timeZone: "Asia/Makassar" }),
  });

  const desk = await logIn("pendaftaran@harapan.test");
  await open(desk, `/admin/klinik/antrol-rs?q=${nama}`);
  await desk.getByRole("button", { name: "Check-in" }).click();
  await expect(desk.getByLabel("No. rujukan")).toHaveValue(`OBG${card}P01`);
  await expectAccessible(desk);
  await desk.getByRole("button", { name: "Buat SEP" }).click();
  const [noSep] = (await desk.getByText(/SEP \w{19} sudah terbit/).innerText()).match(/\w{19}/);
  const id = desk.url().split("/").at(-1);

  const doctor = await logIn("dokter@harapan.test");
  await open(doctor, `/admin/pelayanan/proses/pemeriksaan/${id}`);
  const opened = doctor.context().waitForEvent("page");
  await doctor.getByRole("button", { name: "Buka iCare" }).click();
  const icare = await opened;
  await expect(icare).toHaveTitle("Simulator iCare");
  await icare.close();
  await doctor.getByLabel("Subjektif").fill("Pusing dua minggu");
  await doctor.keyboard.press("F2");
  await doctor.keyboard.type("I10");
  await doctor.keyboard.press("Enter");
  await expect(doctor.getByText("I10").first()).toBeVisible();
  await doctor.keyboard.press("Control+Enter");
  await expect(doctor).not.toHaveURL(new RegExp(id));

  const coder = await logIn("casemix@harapan.test");
  await open(coder, `/bpjs/klaim?q=${noSep}`);
  await coder.getByRole("link", { name: nama }).click();
  await expect(coder.getByLabel("Diagnosis iDRG")).toHaveValue("I10");
  await coder.getByLabel("Kelas rumah sakit").selectOption("CS");
  await coder.getByLabel("NIK koder").fill("9999990101800001");
  await coder.keyboard.press("Control+Enter");
  await expect(coder.getByText("Q-5-44-0 KELOMPOK CONTOH")).toBeVisible();
  await expectAccessible(coder);
  await coder.getByRole("button", { name: "Finalkan" }).click();
  await expect(coder.getByRole("button", { name: "Ajukan" })).toBeVisible();
  const bundle = await printedText(coder, `/bpjs/cetak/berkas?kunjungan=${id}`);
  for (const words of [noSep, `OBG${card}P01`, "Pusing dua minggu", "Q-5-44-0"])
    expect(bundle).toContain(words);
  expect((await callApi(admin, "checks")).filter(({ ok }) => !ok)).toEqual([]);
});

test("a member scans a referral at a paired kiosk, and gets the ticket with the SEP", async ({ logIn }) => {
  const card = `000997${randomInt(1_000_000, 9_999_999)}`;
  const dokter = `dr. Anjungan ${card.slice(-4)}`;
  const kiosk = await logIn("admin@harapan.test");
  await openPractice(kiosk, dokter, "100049");
  const member = { nama: "Sari Anjungan", tgl_lahir: "1990-05-17", jenis_kelamin: "P" };
  await callApi(kiosk, "pasien", { ...member, no_bpjs: card, telepon: "080000000002" });
  const device = { _intent: "pair", nama: "Anjungan uji", screen: "/admin/klinik/apm-rumah-sakit" };
  await open(kiosk, await act(kiosk, "/admin/setting/klinik/perangkat", device));

  await kiosk.keyboard.type(`OBG${card}P01\n`);
  await expect(kiosk.getByLabel("Tanggal lahir")).toBeFocused();
  await kiosk.keyboard.type("17051990\n");
  await kiosk.getByRole("button", { name: dokter }).click();
  await expect(kiosk.getByText("SEP Anda tercetak bersama tiket")).toBeVisible();
  const address = await kiosk.locator("iframe[data-print-url]").getAttribute("data-print-url");
  expect(await printedText(kiosk, address)).toMatch(
    new RegExp(`Nomor Antrean.*Poli KIA.*Surat Eligibilitas Peserta 9999R\\w{14}.*OBG${card}P01`),
  );
});
