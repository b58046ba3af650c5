import { eventBalances } from "@nadi/master/testing";
import { refusalOf, test } from "@nadi/platform/testing";
import { isPkp } from "@nadi/tagihan/contract.server";
import { expect } from "vitest";
import { getSellables, returnStock } from "../contract.server";
import { cancelPayment, payPembelian } from "../pembelian/bayar.server";
import { getPembelian, listPembayaran, listPembelianLines } from "../pembelian/list.server";
import { cancelPembelian } from "../pembelian/pembelian.server";
import { getProduk } from "../produk/produk.server";
import { updateProduk } from "../produk/update.server";
import { cancelRetur, returnToSupplier } from "../retur/retur.server";
import { anInvoiceLine, buyOnCredit, sell } from "../stok/testing";
import { aProduk, holdingOf } from "../testing";
import { formsOf } from "./forms";
import { approvePesanan, endPesanan, openPesanan, submitPesanan } from "./pesanan.server";
import { getPesanan, listPesananLines } from "./read.server";
import { listSaran } from "./saran.server";

const boxed = { batches: [], kemasan: [{ satuan: "box", isi: "100" }] };
const tenBoxes = (id) =>
  anInvoiceLine(id, {
    satuan: "box",
    qty: "10",
    harga: "100000",
    diskon_persen: "10",
    diskon2_persen: "2",
    bonus: "1",
  });
const sendBack = (klinik, { id }, qty) =>
  klinik.as("apoteker", async (ctx) => {
    const [line] = await listPembelianLines(ctx, id);
    return returnToSupplier(ctx, { pembelian_id: id, alasan: "Rusak", lines: [{ item_id: line.id, qty }] });
  });
const anOrder = (klinik, ids, qty = "3") =>
  klinik.as("apoteker", async (ctx) => {
    const lines = ids.map((varian_id) => ({ varian_id, satuan: "box", qty, harga: "100000" }));
    const { id } = await openPesanan(ctx, { supplier: "PT Uji", lines });
    await submitPesanan(ctx, id);
    return id;
  });

test("discounts chain, bonus goods lower the cost, and VAT is a cost only if it cannot be claimed", async ({
  klinik,
}) => {
  const [plain, registered] = [await aProduk(klinik, boxed), await aProduk(klinik, boxed)];
  await buyOnCredit(klinik, [tenBoxes(plain.id)], { ppn_persen: "11" });
  expect(await holdingOf(klinik, plain.id)).toEqual([1100, 979_020]);
  await klinik.as("admin", (ctx) => isPkp.set(ctx, true));
  const pembelian = await buyOnCredit(klinik, [tenBoxes(registered.id)], { ppn_persen: "11" });
  expect(await holdingOf(klinik, registered.id)).toEqual([1100, 882_000]);
  expect(await eventBalances(klinik)).toEqual({
    persediaan: 1_861_020,
    ppn_masukan: 97_020,
    utang_usaha: -1_958_040,
  });

  const retur = await sendBack(klinik, pembelian, "110");
  expect(await eventBalances(klinik)).toEqual({
    persediaan: 1_772_820,
    ppn_masukan: 87_318,
    utang_usaha: -1_860_138,
  });
  expect((await refusalOf(sendBack(klinik, pembelian, "991"))).errors).toEqual({
    "lines[0].qty": ["Paling banyak 990 tablet"],
  });
  const cancel = () => klinik.as("apoteker", (ctx) => cancelPembelian(ctx, pembelian.id, "Salah"));
  expect((await refusalOf(cancel())).message).toContain("diretur");
  await klinik.as("apoteker", (ctx) => cancelRetur(ctx, retur.id, "Salah"));
  await cancel();
  expect(await eventBalances(klinik)).toEqual({ persediaan: 979_020, utang_usaha: -979_020 });
  expect(await klinik.failedChecks()).toEqual([]);
});

test("an invoice's discount is spread over its lines by value", async ({ klinik }) => {
  const [a, b] = [await aProduk(klinik, boxed), await aProduk(klinik, boxed)];
  const lines = [anInvoiceLine(a.id), anInvoiceLine(b.id, { qty: "200" })];
  await buyOnCredit(klinik, lines, { diskon: "10000" });
  expect([await holdingOf(klinik, a.id), await holdingOf(klinik, b.id)]).toEqual([
    [100, 96_667],
    [200, 193_333],
  ]);
  expect((await refusalOf(buyOnCredit(klinik, lines, { diskon: "300001" }))).errors).toHaveProperty("diskon");
});

test("the moving average follows receipts, a sale, a part returned and a return to the supplier", async ({
  klinik,
}) => {
  const { id } = await aProduk(klinik, { batches: [{ qty: 100, harga_beli: 1000 }] });
  await buyOnCredit(klinik, [anInvoiceLine(id, { qty: "200", harga: "1300" })]);
  const sumber = await sell(klinik, id, 120);
  expect(await holdingOf(klinik, id)).toEqual([180, 216_000]);
  const second = await buyOnCredit(klinik, [anInvoiceLine(id, { qty: "120", harga: "1450", batch: "B2" })]);
  await klinik.as("apoteker", (ctx) =>
    returnStock(ctx, { sumber, alasan: "Uji", lines: [{ varianId: id, qty: 20 }] }),
  );
  expect(await holdingOf(klinik, id)).toEqual([320, 414_000]);
  await sendBack(klinik, second, "20");
  expect(await holdingOf(klinik, id)).toEqual([300, 385_000]);
});

test("a receipt of 100 that is submitted twice adds 100 and one payable", async ({ klinik }) => {
  const { id } = await aProduk(klinik, boxed);
  const pesanan_id = await anOrder(klinik, [id]);
  await klinik.as("keuangan", (ctx) => approvePesanan(ctx, pesanan_id));
  const body = {
    pesanan_id,
    supplier: "PT Uji",
    no_faktur: "F-9",
    tanggal: "2020-01-01",
    jatuh_tempo: "2020-02-01",
    lines: [anInvoiceLine(id)],
  };
  const replies = await Promise.all([1, 2].map(() => klinik.api("apoteker", "POST pembelian", body)));
  expect(replies.map(({ status }) => status).toSorted()).toEqual([201, 409]);
  expect([await holdingOf(klinik, id), await eventBalances(klinik)]).toEqual([
    [100, 100_000],
    { persediaan: 100_000, utang_usaha: -100_000 },
  ]);
  expect((await klinik.api("keuangan", "GET pembelian?filter=b1")).body.total).toBe(1);
});

test("an order is received in parts once approved, never beyond itself, and reopens when a receipt is undone", async ({
  klinik,
}) => {
  const { id } = await aProduk(klinik, boxed);
  const order = await anOrder(klinik, [id]);
  const receive = (qty) => buyOnCredit(klinik, [anInvoiceLine(id, { qty })], {}, order);
  const status = async () => (await klinik.as("apoteker", (ctx) => getPesanan(ctx, { id: order }))).status;
  expect((await refusalOf(receive("100"))).message).toContain("Menunggu persetujuan");
  await klinik.as("keuangan", (ctx) => approvePesanan(ctx, order));
  expect(await eventBalances(klinik)).toEqual({});
  const race = await Promise.allSettled([receive("200"), receive("200")]);
  expect(race.find(({ reason }) => reason).reason.errors).toEqual({
    "lines[0].qty": ["Sisa pesanan 100 tablet"],
  });
  expect(await status()).toBe("partial");
  const rest = await receive("100");
  expect(await status()).toBe("received");
  await klinik.as("apoteker", (ctx) => cancelPembelian(ctx, rest.id, "Salah batch"));
  await klinik.as("apoteker", (ctx) => endPesanan(ctx, order, "Kosong di distributor"));
  expect([await status(), await holdingOf(klinik, id)]).toEqual(["closed", [200, 200_000]]);
});

test("an invoice is paid in parts and never twice; a return after that is refunded", async ({ klinik }) => {
  const pembelian = await buyOnCredit(klinik, [anInvoiceLine((await aProduk(klinik, boxed)).id)]);
  const pay = (jumlah, options) =>
    klinik.as("keuangan", (ctx) =>
      payPembelian(ctx, pembelian.id, { jumlah, cara: "bank", catatan: null }, options),
    );
  await Promise.allSettled([pay(60_000), pay(60_000)]);
  const [first] = await klinik.as("keuangan", (ctx) => listPembayaran(ctx, pembelian.id));
  expect((await eventBalances(klinik)).utang_usaha).toBe(-40_000);
  const undo = () => klinik.as("keuangan", (ctx) => cancelPayment(ctx, first.id, "Salah"));
  await Promise.allSettled([undo(), undo()]);
  await pay(100_000);
  await sendBack(klinik, pembelian, "10");
  expect((await klinik.as("keuangan", (ctx) => getPembelian(ctx, pembelian.id))).sisa).toBe(-10_000);
  await pay(10_000, { refund: true });
  expect([await eventBalances(klinik), await klinik.failedChecks()]).toEqual([
    { persediaan: 90_000, bank: -90_000 },
    [],
  ]);
});

test("a price by margin follows the purchase price, is logged, and goes back with a cancellation", async ({
  klinik,
}) => {
  const { id, produk_id } = await aProduk(klinik, boxed);
  await klinik.as("apoteker", async (ctx) => {
    const produk = await getProduk(ctx, produk_id);
    const varian = [{ ...produk.varian[0], harga_beli: "800", margin_persen: "25" }];
    await updateProduk(ctx, produk_id, produk.version, { ...produk, varian });
  });
  const pembelian = await buyOnCredit(klinik, [anInvoiceLine(id)], { ppn_persen: "11" });
  expect(await klinik.as("kasir", (ctx) => getSellables(ctx, [id]))).toMatchObject([{ harga: 1388 }]);
  await klinik.as("apoteker", (ctx) => cancelPembelian(ctx, pembelian.id, "Salah"));
  expect(
    await klinik.as("admin", (ctx) =>
      ctx.db("log_harga").where({ item_id: id }).orderBy("id").pluck("menjadi"),
    ),
  ).toEqual([1388, 1000]);
});

test("what is used faster than it is stocked is suggested in whole packs, until it is on order", async ({
  klinik,
}) => {
  const [fast, slow] = [await aProduk(klinik, { ...boxed, batches: [{ qty: 350 }] }), await aProduk(klinik)];
  await sell(klinik, fast.id, 300);
  await sell(klinik, slow.id, 30);
  // 10 a day for 7 + 30 days, less the 50 left.
  expect(await klinik.as("apoteker", listSaran)).toMatchObject([
    { id: fast.id, pesan: { qty: "4", satuan: "box" } },
  ]);
  await anOrder(klinik, [fast.id], "4");
  expect(await klinik.as("apoteker", listSaran)).toEqual([]);
});

test("controlled drugs get their own forms, and each narcotic one to itself", async ({ klinik }) => {
  const ids = [];
  for (const kind of [
    {},
    { golongan: "narkotika" },
    { golongan: "narkotika" },
    { golongan: "psikotropika" },
    { golongan: "psikotropika" },
    { prekursor: true },
  ])
    ids.push((await aProduk(klinik, { ...boxed, ...kind })).id);
  const order = await anOrder(klinik, ids);
  const forms = formsOf("PO1", await klinik.as("apoteker", (ctx) => listPesananLines(ctx, order)));
  expect(forms.map(({ title, nomor, lines }) => `${title} ${nomor}: ${lines.length}`)).toEqual([
    "Surat Pesanan PO1.1: 1",
    "Surat Pesanan Narkotika PO1.2: 1",
    "Surat Pesanan Narkotika PO1.3: 1",
    "Surat Pesanan Psikotropika PO1.4: 2",
    "Surat Pesanan Prekursor Farmasi PO1.5: 1",
  ]);
});
