import { callApi, expect, expectAccessible, open, test } from "./support";

const column = (page, name) => page.getByRole("region", { name, exact: true });
const cardsIn = (page, name) => column(page, name).locator("[data-kartu]");
const card = (page, title) => page.locator("[data-kartu]", { hasText: title });

async function middleOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

test("two people move cards on one board, by mouse, keyboard and touch", async ({ logIn }) => {
  const nurse = await logIn("perawat@melati.test");
  await open(nurse, "/sintasi/boards");
  await nurse.getByRole("button", { name: "Papan baru" }).click();
  await nurse.getByLabel("Nama papan").fill("Ruang Tindakan");
  await nurse.keyboard.press("Enter");
  await column(nurse, "Akan dikerjakan").getByRole("button", { name: "Tambah kartu" }).click();
  for (const title of ["Tirai", "Lampu", "Oksigen"]) {
    await nurse.getByLabel("Judul kartu baru").fill(title);
    await nurse.keyboard.press("Enter");
    await expect(card(nurse, title)).toBeVisible();
    await expect(nurse.getByLabel("Judul kartu baru")).toHaveValue("");
  }

  const doctor = await logIn("dokter@melati.test");
  const link = nurse.url();
  expect((await doctor.request.get(link)).status()).toBe(404);
  const [{ id }] = await callApi(doctor, "kanban/papan");
  const { anggota } = await callApi(doctor, `kanban/papan/${id}`);
  await nurse.getByRole("button", { name: "Anggota" }).click();
  await nurse.getByLabel("Pengguna").selectOption(anggota.find(({ nama }) => nama.startsWith("dr.")).user_id);
  await nurse.getByRole("dialog").getByRole("button", { name: "Tambah" }).click();
  await expect(nurse.getByRole("button", { name: "Keluarkan" })).toHaveCount(2);
  await nurse.keyboard.press("Escape");
  await expect(nurse.getByRole("dialog")).toBeHidden();
  await open(doctor, link);

  // The doctor's move arrives while the nurse is still holding her card.
  const [from, to] = [await middleOf(card(nurse, "Tirai")), await middleOf(column(nurse, "Dikerjakan"))];
  await nurse.mouse.move(from.x, from.y);
  await nurse.mouse.down();
  await nurse.mouse.move(to.x, to.y + 200, { steps: 6 });
  await card(doctor, "Lampu").focus();
  for (const key of ["Space", "ArrowRight", "Space"]) await doctor.keyboard.press(key);
  await expect(card(doctor, "Lampu")).toBeFocused();
  await expect(cardsIn(nurse, "Dikerjakan")).toHaveText(["Lampu", "Tirai"]);
  await nurse.mouse.up();
  await expect(cardsIn(doctor, "Dikerjakan")).toHaveText(["Lampu", "Tirai"]);

  const screen = await doctor.context().newCDPSession(doctor);
  const touch = (type, point) =>
    screen.send("Input.dispatchTouchEvent", { type, touchPoints: point ? [point] : [] });
  await touch("touchStart", await middleOf(card(doctor, "Oksigen")));
  await expect(doctor.getByText("Oksigen: Akan dikerjakan, urutan 1 dari 1")).toBeAttached();
  await touch("touchMove", await middleOf(column(doctor, "Selesai")));
  await expect(cardsIn(doctor, "Selesai")).toHaveText(["Oksigen"]);
  await touch("touchEnd");
  await expect(cardsIn(nurse, "Selesai")).toHaveText(["Oksigen"]);

  await card(nurse, "Lampu").click();
  await nurse.getByLabel("Butir baru").fill("Beli bohlam");
  await nurse.keyboard.press("Enter");
  await nurse.getByRole("checkbox", { name: "Beli bohlam" }).check();
  await nurse.getByLabel("Tenggat", { exact: true }).fill("1-2-2020");
  await nurse.getByRole("button", { name: "Simpan" }).click();
  await expect(card(doctor, "Lampu")).toContainText("Lewat 1 Feb 20201/1");
  await nurse.getByRole("tab", { name: "Riwayat" }).click();
  await expect(nurse.getByText("memindahkan dari Akan dikerjakan ke Dikerjakan")).toBeVisible();
  await expectAccessible(nurse);
  expect((await callApi(await logIn("admin@melati.test"), "checks")).filter(({ ok }) => !ok)).toEqual([]);
});
