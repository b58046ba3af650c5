import { expect, open, test } from "./support";

const amountIn = (text) =>
  Number(
    text
      .replace(/^.*: /, "")
      .replace(/[^\d,-]/g, "")
      .replace(",", "."),
  );

for (const [email, path, fewest] of [
  ["admin@melati.test", "/admin/dashboard/umum", 10],
  ["dokter@melati.test", "/admin/dashboard/dokter", 4],
]) {
  test(`each figure of ${path} equals the report that it leads to`, async ({ logIn }) => {
    const page = await logIn(email);
    await open(page, path);
    const figures = await page
      .getByRole("main")
      .getByRole("link", { name: /^[^:]+: -?(Rp )?[\d.,]+$/ })
      .evaluateAll((links) => links.map((link) => [link.textContent, link.getAttribute("href")]));
    expect(figures.length).toBeGreaterThanOrEqual(fewest);

    const { view } = await page.evaluate(() =>
      Object.values(window.__remixRouter.state.loaderData).find((data) => data?.view),
    );
    for (const [index, [text, href]] of figures.entries()) {
      const { totals } = await (await page.request.get(`/api${href}`)).json();
      expect(amountIn(text), text).toBe(totals[view.tiles[index].figure]);
    }
    expect(figures.filter(([text]) => amountIn(text) > 0).length).toBeGreaterThan(fewest / 2);
  });
}

test("another branch's figure opens its report in that branch", async ({ logIn }) => {
  const page = await logIn("admin@melati.test");
  await open(page, "/groupdashboard");
  const figure = page.getByRole("button", { name: /^Penjualan bersih, / });
  const amount = await figure.innerText();

  await figure.click();

  await expect(page).toHaveURL(/\/laporan\/resume-penjualan\?tgl_awal=/);
  await expect(
    page
      .getByRole("row", { name: /^Total/ })
      .getByRole("cell")
      .last(),
  ).toHaveText(amount);
});
