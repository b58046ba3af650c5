import { callApi, DEMO_PASSWORD, expect, expectAccessible, open, test } from "./support";

const MITRA = {
  nama: "Warung Sehat Uji",
  email: "warung@contoh.test",
  telepon: "081277001100",
  bank: "BNI",
  no_rekening: "99001122",
  atas_nama: "Warung Sehat",
};
const PASIEN = "Wulan Rujukan";

async function act(page, path, _intent, fields) {
  await expect(
    await page.request.post(path, { headers: { "x-nadi-action": "1" }, data: { _intent, ...fields } }),
  ).toBeOK();
}

/** The query that picks, on the site, a doctor who has a free time today at any hour. */
async function anAllDayDoctor(admin) {
  const [{ poli_id }] = await callApi(admin, "poli?filter=KIA");
  await act(admin, "/admin/master/dokter", "create", { nama: "dr. Mitra Uji", poli_ids: [poli_id] });
  const [{ id }] = await callApi(admin, "dokter?filter=Mitra Uji");
  const session = {
    poli_id,
    hari: [0, 1, 2, 3, 4, 5, 6],
    mulai: "00.00",
    selesai: "23.59",
    kuota: 12,
    menit_per_pasien: 240,
  };
  await act(admin, `/admin/master/dokter/${id}/jadwal`, "add", session);
  return `dokter_id=${id}&poli_id=${poli_id}`;
}

test("a booking on the published site with an affiliator's code leads to a visit, a payout and a survey", async ({
  logIn,
  page: visitor,
}) => {
  const admin = await logIn("admin@melati.test");
  const doctor = await anAllDayDoctor(admin);
  await open(visitor, "/auth/register-affiliator?klinik=melati");
  for (const [name, value] of Object.entries(MITRA)) await visitor.locator(`[name=${name}]`).fill(value);
  await visitor.getByRole("button", { name: "Kirim pendaftaran" }).click();
  await expect(visitor.getByText("Pendaftaran terkirim")).toBeVisible();

  const marketing = await logIn("pemasaran@melati.test");
  await open(marketing, "/compro/home");
  await marketing.getByRole("button", { name: "Terbitkan" }).click();
  await expect(marketing.getByText("Beranda diterbitkan.")).toBeVisible();
  await open(marketing, "/admin/master/affiliator?status=pending");
  await marketing.getByRole("row", { name: MITRA.nama }).getByRole("button", { name: "Setujui" }).click();
  await marketing.getByRole("textbox", { name: "Kode" }).fill("warung1");
  await marketing.keyboard.press("Enter");
  await open(visitor, await marketing.getByRole("textbox", { name: "Tautan" }).inputValue());
  for (const field of await visitor.locator("[type=password]").all()) await field.fill(DEMO_PASSWORD);
  await visitor.keyboard.press("Enter");
  await expect(visitor).not.toHaveURL(/password_verify/);
  await visitor.context().clearCookies();

  const mitra = await logIn(MITRA.email);
  await open(mitra, "/page/dashboard");
  await visitor.goto(await mitra.getByRole("textbox", { name: "Tautan saya" }).inputValue());
  await visitor.goto(`/situs/melati/daftar?${doctor}`);
  await expect(visitor.getByLabel("Kode referal")).toHaveValue("WARUNG1");
  await visitor.locator("#jam label").last().click();
  await visitor.getByLabel("Nama lengkap").fill(PASIEN);
  await visitor.getByLabel("Tanggal lahir").fill("02-03-1991");
  await visitor.getByLabel("Nomor HP").fill("081277002200");
  await visitor.getByText("Perempuan", { exact: true }).click();
  await visitor.getByLabel("Saya setuju").check();
  await visitor.getByRole("button", { name: "Buat janji temu" }).click();
  const kode = await visitor.locator("[data-kode]").innerText();

  const desk = await logIn("pendaftaran@melati.test");
  const [janji] = await callApi(desk, `janji?filter=${kode}`);
  await callApi(desk, `janji/${janji.id}/check-in`, {});
  const [{ kunjungan_id: id_kunjungan }] = await callApi(desk, `janji?filter=${kode}`);
  const kasir = await logIn("kasir@melati.test");
  const [{ tarif_id }] = await callApi(admin, "tarif?filter=Konsultasi");
  await callApi(kasir, "admin/pos/kasir/set_qty_tindakan", { id_kunjungan, tarif_id, jumlah_tindakan: 1 });
  await open(kasir, `/kasir/pos/pasien/${id_kunjungan}`);
  await kasir.keyboard.press("Control+Enter");
  await expect(kasir).toHaveURL(/struk=/);

  // The demo's rule gives Rp 15.000 for a new patient.
  await expect(mitra.getByRole("row", { name: "W. R." })).toContainText("Rp 15.000");
  expect(await mitra.content()).not.toMatch(/Wulan|Poli KIA/);
  await expectAccessible(mitra);

  const finance = await logIn("keuangan@melati.test");
  await open(finance, "/admin/klinik/pencairan-affiliator");
  for (const name of ["Ajukan", "Setujui", "Bayar"])
    await finance.getByRole("row", { name: MITRA.nama }).getByRole("button", { name }).click();
  await finance.getByRole("button", { name: "Catat pembayaran" }).click();
  await expect(mitra.getByRole("row", { name: MITRA.no_rekening })).toContainText("Dibayar");
  const nomor = (await mitra.getByRole("row", { name: MITRA.no_rekening }).innerText()).match(/KO-\S+/)[0];
  expect(JSON.stringify(await callApi(finance, `keuangan/jurnal?filter=${nomor}`))).toContain(
    `Pencairan komisi ${nomor}`,
  );

  const struk = `/kasir/struk/${new URL(kasir.url()).searchParams.get("struk")}`;
  expect(await (await kasir.request.get(`${struk}?format=html`)).text()).toContain("menilai pelayanan kami");
  const { url } = await callApi(marketing, "crm/survei/tautan", { kunjungan_id: id_kunjungan });
  await open(visitor, url);
  await visitor.getByLabel("Kurang puas").check();
  await visitor.getByLabel("Saran atau keluhan").fill("<b>Antre lama</b>");
  await expectAccessible(visitor);
  await visitor.getByRole("button", { name: "Kirim penilaian" }).click();
  await expect(visitor.getByRole("heading", { name: "Terima kasih" })).toBeVisible();
  await open(admin, "/page/dashboard");
  await expect(admin.getByText("<b>Antre lama</b>")).toBeVisible();
  expect((await callApi(admin, "checks")).filter(({ ok }) => !ok)).toEqual([]);
});
