import { expect, expectAccessible, open, test } from "./support";

/** The menu is dealt out over several tests, so that both workers can take some. */
const PARTS = 6;

test.describe.configure({ mode: "parallel" });

for (let part = 0; part < PARTS; part++) {
  test(`every screen in the menu is accessible, and fits a phone (${part + 1} of ${PARTS})`, async ({
    logIn,
  }) => {
    // A hospital's menu leaves out the screens of primary care.
    const screens = new Map();
    for (const page of [await logIn("admin@harapan.test"), await logIn("admin@melati.test")]) {
      const { users } = await (await page.request.post("/api/auth/users")).json();
      for (const path of [...users.menu.map(({ path }) => path), "/admin/master"])
        if (!screens.has(path)) screens.set(path, page);
    }
    const share = [...screens].filter((_, index) => index % PARTS === part);
    expect(share.length).toBeGreaterThan(0);
    test.setTimeout(share.length * 15_000);

    for (const [path, page] of share) {
      await page.setViewportSize({ width: 1366, height: 650 });
      await open(page, path);
      await expect(page.getByRole("heading", { level: 1 })).toHaveCount(1);
      await expectAccessible(page);
      await page.setViewportSize({ width: 390, height: 750 });
      expect
        .soft(await page.evaluate(() => document.documentElement.scrollWidth), `the width of ${path}`)
        .toBe(390);
    }
  });
}
