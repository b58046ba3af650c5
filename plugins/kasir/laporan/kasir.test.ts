import { expect, test } from "vitest";
import { aShop } from "../testing";
import { kasirReport } from "./kasir.server";

test("the filter by cashier offers only those who have opened a register", async () => {
  const { klinik } = await aShop();
  const idOf = (role) => klinik.as(role, (ctx) => ctx.user.id);
  const [kasir, admin] = [await idOf("kasir"), await idOf("admin")];
  await idOf("dokter");

  const options = await klinik.as("admin", kasirReport.definition.filters.user_id.options);

  expect(options.map(({ id }) => id).sort()).toEqual([kasir, admin].sort());
});
