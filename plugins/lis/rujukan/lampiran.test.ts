import { aFaskes } from "@nadi/master/testing";
import { test } from "@nadi/platform/testing";
import { expect } from "vitest";
import { aLabOrder } from "../testing";
import { listLampiran, withdrawLampiran } from "./lampiran.server";
import { recallSentOut, sendOut } from "./rujukan.server";

test("an outside lab's report stays in the lab until its results are released, and closes when withdrawn", async ({
  klinik,
}) => {
  const lab = await aLabOrder(klinik, ["TSH"]);
  await lab.receive();
  const faskes = await aFaskes(klinik, { nama: "Lab Rujukan" });
  async function upload(role, content = "%PDF-1.4 TSH 2.1") {
    const body = new FormData();
    body.set("order_id", lab.order.id);
    body.set("faskes_id", faskes.id);
    body.set("berkas", new File([content], "hasil.pdf"));
    return (await klinik.api(role, "POST lab/lampiran", body)).status;
  }
  const attached = () => klinik.as("laboran", (ctx) => listLampiran(ctx, [lab.order.id]));

  expect(await upload("laboran")).toBe(409);
  const ids = [(await lab.item("TSH")).id];
  await klinik.as("laboran", (ctx) => sendOut(ctx, { ids, faskes_id: faskes.id }));
  expect([await upload("perawat"), await upload("laboran", "bukan PDF"), await upload("laboran")]).toEqual([
    403, 422, 200,
  ]);
  const [{ id, url }] = await attached();
  const opens = () =>
    Promise.all(
      ["laboran", "perawat", "kasir"].map(async (role) => (await klinik.api(role, `GET ${url}`)).status),
    );

  expect(await opens()).toEqual([200, 403, 403]);
  await klinik.as("laboran", (ctx) => recallSentOut(ctx, ids));
  expect(await attached()).toEqual([]);
  await klinik.as("laboran", (ctx) => sendOut(ctx, { ids, faskes_id: faskes.id }));
  await lab.finish({ TSH: "2,1" });
  expect(await opens()).toEqual([200, 200, 403]);
  await klinik.as("laboran", (ctx) => withdrawLampiran(ctx, { id, alasan: "Milik pasien lain" }));
  expect(await opens()).toEqual([404, 404, 403]);
  expect(await attached()).toEqual([]);
});
