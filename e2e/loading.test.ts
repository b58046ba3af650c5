import { callApi, expect, open, test } from "./support";

test("keys pressed while a page starts do not stop it", async ({ logIn }) => {
  const page = await logIn("pendaftaran@melati.test");
  await page.addInitScript(() => {
    // A key between every two of the browser's tasks.
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      document.body?.dispatchEvent(new KeyboardEvent("keydown", { key: "Shift", bubbles: true }));
      if (!document.documentElement?.hasAttribute("data-hydrated")) port2.postMessage(null);
    };
    port2.postMessage(null);
  });
  await page.goto("/page/dashboard");
  await expect(page.getByRole("banner").getByRole("status")).toHaveText("Terhubung");
});

test("what is typed before the script has come is kept", async ({ logIn }) => {
  const desk = await logIn("pendaftaran@melati.test");
  const patient = { nama: "Cepat Mengetik", jenis_kelamin: "L", tgl_lahir: "1990-05-17" };
  const { pasien_id } = await callApi(desk, "pasien", patient);
  const { poli_id } = (await callApi(desk, "poli")).find(({ poli_nm }) => poli_nm === "Poli Umum");
  const { id_kunjungan } = await callApi(desk, "kunjungan", { pasien_id, poli_id });

  const page = await logIn("perawat@melati.test");
  let sendScript;
  const mayBeSent = new Promise((resolve) => (sendScript = resolve));
  await page.route("**/assets/entry.client-*.js", (route) => mayBeSent.then(() => route.continue()));
  await page.goto(`/admin/pelayanan/ilp/${id_kunjungan}`, { waitUntil: "commit" });
  const readings = { "Berat badan": "64", "Tinggi badan": "160", "Lingkar perut": "82" };
  for (const [name, value] of Object.entries(readings)) await page.getByRole("textbox", { name }).fill(value);
  sendScript();

  await expect(page.getByText("Normal (IMT 25)")).toBeVisible();
  await expect(page.getByRole("textbox", { name: "Tinggi badan" })).toHaveValue("160");
});

test("a picker whose list's script is lost still shows its choices", async ({ logIn }) => {
  const page = await logIn("pendaftaran@melati.test");
  await callApi(page, "pasien", { nama: "Tanpa Skrip", jenis_kelamin: "P", tgl_lahir: "1985-02-03" });
  await page.route("**/assets/picker-popup-*.js", (route) =>
    route.fulfill({ contentType: "text/javascript", body: "throw new Error()" }),
  );
  await open(page, "/admin/pelayanan/pendaftaran");
  await page.getByRole("combobox", { name: "Cari pasien" }).fill("Tanpa Skrip");
  await expect(page.getByText("Bagian ini gagal dimuat.")).toBeVisible();
  await page
    .getByRole("option", { name: /Tanpa Skrip/ })
    .first()
    .click();
  await expect(page.getByRole("heading", { name: "Tanpa Skrip" })).toBeVisible();
});
