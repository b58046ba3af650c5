import { aProduk, stockOf } from "@nadi/inventori/testing";
import { finishTahap, getKunjungan, getTahapStatus } from "@nadi/kunjungan/contract.server";
import { aKunjungan } from "@nadi/kunjungan/testing";
import { listMetodeBayar } from "@nadi/master/contract.server";
import { aPenjamin, aTarif } from "@nadi/master/testing";
import { TestKlinik } from "@nadi/platform/testing";
import { cashRounding, getBillStatus, getOpenBill } from "@nadi/tagihan/contract.server";
import { aCharge, chargesOf } from "@nadi/tagihan/testing";
import { expect, test } from "vitest";
import { closeLaci, findOpenLaci, openLaci } from "./laci/laci.server";
import { addItem, payVisit, removeItem } from "./pasien/bill.server";
import { listUnpaid } from "./pasien/waiting.server";
import { voidPayment } from "./transaksi/void.server";
import { sellWalkIn } from "./transaksi/walk-in.server";

const BASE = ["master", "pasien", "kunjungan", "tagihan", "kasir"];
const EXACT = {
  diskon: null,
  ppn: null,
  biayaAdmin: null,
  metode_bayar_id: null,
  dibayar: null,
  referensi: null,
};

async function aClinic(options = {}) {
  const klinik = await TestKlinik.create({ plugins: [...BASE, "inventori", "keuangan"], ...options });
  for (const role of ["kasir", "admin"]) await klinik.as(role, (ctx) => openLaci(ctx, { modal: 100_000 }));
  return klinik;
}

const sell = (klinik, { produk_id }, resep_qty, more = {}, role = "kasir") =>
  klinik.api(role, "POST finance/kasir", {
    pembeli: "umum",
    obat: [{ produk_id, resep_qty, diskon: 0 }],
    dibayar: 1e6,
    ...more,
  });
const revisionOf = async (klinik, id) =>
  (await klinik.as("kasir", (ctx) => getOpenBill(ctx, { kunjunganId: id }))).revision;
const pay = (klinik, id, revision, more = {}, role = "kasir") =>
  klinik.as(role, (ctx) => payVisit(ctx, id, { ...EXACT, lines: [], revision, ...more }));
const cash = async (klinik, role = "kasir") => (await klinik.as(role, findOpenLaci)).seharusnya;
const stage = (klinik, id) => klinik.as("kasir", (ctx) => getTahapStatus(ctx, id, "kasir"));

test("the API prices a sale itself, takes the stock and gives change", async () => {
  const klinik = await aClinic();
  const produk = await aProduk(klinik, { harga: 15_000 });
  const obat = [{ produk_id: produk.produk_id, resep_qty: 10, harga_jual_inc_tax: 1 }];
  const reply = await sell(klinik, produk, 10, {
    obat,
    diskon: 10,
    ppn: 11,
    biayaAdmin: 2500,
    dibayar: 200_000,
    grand_total: 5,
  });
  expect(reply.status).toBe(201);
  expect(reply.body.data).toMatchObject({ sub_total: 150_000, grand_total: 154_000, kembalian: 46_000 });
  expect([await stockOf(klinik, produk.id), await cash(klinik)]).toEqual([90, 254_000]);
  expect(await klinik.failedChecks()).toEqual([]);
});

test("a bad sale is refused at its field, and leaves nothing behind", async () => {
  const klinik = await aClinic();
  const produk = await aProduk(klinik, { harga: 1000 });
  const refusedAt = async (...args) => {
    const { status, body } = await sell(klinik, ...args);
    return [status, ...Object.keys(body.errors ?? {})];
  };
  expect(await refusedAt(produk, 2, { dibayar: 1999 })).toEqual([422, "dibayar"]);
  expect(await refusedAt(produk, 101, { dibayar: 2000 })).toEqual([409]);
  expect(await refusedAt(produk, 2, { diskon: 2001 })).toEqual([422, "diskon"]);
  expect(await refusedAt(produk, 2, { ppn: -1 })).toEqual([422, "ppn"]);
  expect(await refusedAt(produk, 0)).toEqual([422, "obat[0].resep_qty"]);
  expect(await refusedAt(produk, 1, { obat: [] })).toEqual([422, "obat"]);
  expect(await refusedAt(produk, 1, { obat: [{ ...produk, resep_qty: 1, diskon: 1001 }] })).toEqual([
    422,
    "obat[0].diskon",
  ]);
  expect(await refusedAt(await aProduk(klinik, { golongan: "keras" }), 1)).toEqual([
    422,
    "obat[0].produk_id",
  ]);
  expect(await refusedAt(await aProduk(await aClinic()), 1)).toEqual([404]);
  expect(await refusedAt(produk, 1, {}, "perawat")).toEqual([403]);
  expect(await refusedAt(produk, 1, {}, "keuangan")).toEqual([409]);
  expect([await stockOf(klinik, produk.id), await cash(klinik)]).toEqual([100, 100_000]);
  expect((await sell(klinik, produk, 1)).body.data.nomor).toMatch(/-00001$/);
});

test("of two sales of 7 from a stock of 10, one is refused by name and charges nothing", async () => {
  const klinik = await aClinic();
  const produk = await aProduk(klinik, { nama: "Vitamin Uji", batches: [{ qty: 10 }] });
  const replies = await Promise.all(["kasir", "admin"].map((role) => sell(klinik, produk, 7, {}, role)));
  expect(replies.map(({ status }) => status).sort()).toEqual([201, 409]);
  expect(replies.find(({ status }) => status === 409).body.message).toContain("Vitamin Uji");
  expect(await stockOf(klinik, produk.id)).toBe(3);
  expect((await cash(klinik)) + (await cash(klinik, "admin"))).toBe(207_000);
});

test("a bill paid in two tabs is paid once, and its visit leaves the list", async () => {
  const klinik = await aClinic();
  const { id } = await aKunjungan(klinik);
  await aCharge(klinik, id);
  await klinik.as("dokter", (ctx) => finishTahap(ctx, id, "poli"));
  expect(await klinik.as("kasir", listUnpaid)).toMatchObject([{ id, due: 50_000, with_dokter: false }]);
  const revision = await revisionOf(klinik, id);
  const tries = await Promise.allSettled([pay(klinik, id, revision), pay(klinik, id, revision)]);
  expect(tries.map(({ reason }) => reason?.code).sort()).toEqual(["already_paid", undefined]);
  expect(await cash(klinik)).toBe(150_000);
  expect(await klinik.as("kasir", listUnpaid)).toEqual([]);
  expect([
    await stage(klinik, id),
    (await klinik.as("kasir", (ctx) => getKunjungan(ctx, id))).status,
  ]).toEqual(["done", "done"]);
});

test("a charge that arrives during payment refuses it, with the new total", async () => {
  const klinik = await aClinic();
  const { id } = await aKunjungan(klinik);
  await aCharge(klinik, id);
  const revision = await revisionOf(klinik, id);
  await aCharge(klinik, id, { harga: 25_000 });
  await expect(pay(klinik, id, revision, { dibayar: 100_000 })).rejects.toThrow("Rp 75.000");
  expect(await cash(klinik)).toBe(100_000);
});

test("a debt stays on the list after its day, and a covered visit is never on it", async () => {
  const klinik = await aClinic();
  klinik.now = new Date("2026-03-02T03:00:00Z");
  const own = await aKunjungan(klinik);
  const covered = await aKunjungan(klinik, { penjamin_id: (await aPenjamin(klinik)).id });
  for (const { id } of [own, covered]) await aCharge(klinik, id);
  klinik.now = new Date("2026-03-09T03:00:00Z");
  expect(await klinik.as("kasir", listUnpaid)).toMatchObject([{ id: own.id }]);
  expect(await stage(klinik, covered.id)).toBeUndefined();
});

test("a visit is paid only in its own branch", async () => {
  const klinik = await aClinic({ branches: 2 });
  const { id } = await aKunjungan(klinik, { cabang_id: klinik.branches[1].id });
  await aCharge(klinik, id);
  await expect(pay(klinik, id, await revisionOf(klinik, id))).rejects.toThrow("cabang lain");
});

test("goods added to a covered visit are the patient's, and go back to stock when removed", async () => {
  const klinik = await aClinic();
  const produk = await aProduk(klinik);
  const { id } = await aKunjungan(klinik, { penjamin_id: (await aPenjamin(klinik)).id });
  await klinik.as("kasir", (ctx) => addItem(ctx, id, { jenis: "obat", item_id: produk.id, qty: "4" }));
  expect([await stockOf(klinik, produk.id), await klinik.as("kasir", listUnpaid)]).toMatchObject([
    96,
    [{ due: 4000 }],
  ]);
  await aCharge(klinik, id);
  const [added, doctors] = await chargesOf(klinik, id);
  const remove = (line) =>
    klinik.as("kasir", (ctx) => removeItem(ctx, id, { id: line.id, alasan: "Tidak jadi" }));
  await expect(remove(doctors)).rejects.toThrow("hanya dapat dihapus");
  await remove(added);
  expect([await stockOf(klinik, produk.id), await stage(klinik, id)]).toEqual([100, "skipped"]);
});

test("a void gives money and stock back once, and makes a visit's bill due again", async () => {
  const klinik = await aClinic();
  const produk = await aProduk(klinik);
  const sale = (await sell(klinik, produk, 5)).body.data;
  const undo = ({ id }) => klinik.as("keuangan", (ctx) => voidPayment(ctx, { id, alasan: "Salah input" }));
  const tries = await Promise.allSettled([undo(sale), undo(sale)]);
  expect(tries.map(({ status }) => status).sort()).toEqual(["fulfilled", "rejected"]);
  expect([await stockOf(klinik, produk.id), await cash(klinik)]).toEqual([100, 100_000]);

  const { id } = await aKunjungan(klinik);
  await aCharge(klinik, id);
  await undo(await pay(klinik, id, await revisionOf(klinik, id), { diskon: "10" }));
  expect([await stage(klinik, id), await klinik.as("kasir", (ctx) => getBillStatus(ctx, id))]).toMatchObject([
    "waiting",
    { total: 50_000, due: 50_000 },
  ]);
  expect(await klinik.failedChecks()).toEqual([]);
});

test("a register holds rounded cash only, closes with its difference, and then takes nothing", async () => {
  const klinik = await aClinic();
  await klinik.as("admin", (ctx) => cashRounding.set(ctx, 500));
  const produk = await aProduk(klinik, { harga: 12_300 });
  const qris = (await klinik.as("kasir", listMetodeBayar)).find(({ jenis }) => jenis === "qris");
  const sale = (await sell(klinik, produk, 1)).body.data;
  expect(sale).toMatchObject({ pembulatan: 200, grand_total: 12_500 });
  expect((await sell(klinik, produk, 1, { metode_bayar_id: qris.id, referensi: "Q1" })).status).toBe(422);
  expect(
    (await sell(klinik, produk, 1, { metode_bayar_id: qris.id, referensi: "Q1", dibayar: 12_300 })).status,
  ).toBe(201);
  await expect(klinik.as("kasir", (ctx) => openLaci(ctx, { modal: 0 }))).rejects.toThrow("sudah terbuka");

  const { id } = await klinik.as("kasir", findOpenLaci);
  const close = (catatan) => klinik.as("kasir", (ctx) => closeLaci(ctx, { id, dihitung: 112_000, catatan }));
  await expect(close(null)).rejects.toThrow("selisih -Rp 500");
  expect(await close("Uang receh hilang")).toBe(-500);
  expect((await sell(klinik, produk, 1)).status).toBe(409);
  await klinik.as("admin", (ctx) => voidPayment(ctx, { id: sale.id, alasan: "Retur" }));
  expect(await cash(klinik, "admin")).toBe(87_500);
  expect(await klinik.failedChecks()).toEqual([]);

  await klinik.as("admin", (ctx) => ctx.db("laci").where({ id }).update({ modal: 1 }));
  expect(await klinik.failedChecks()).toMatchObject([{ name: "Setiap laci kas sama dengan transaksinya" }]);
});

test("without inventori procedures are still sold, unless their price has changed on the way", async () => {
  const klinik = await aClinic({ plugins: BASE });
  const tarif = await aTarif(klinik, { harga: 20_000 });
  const sale = {
    ...EXACT,
    buyername: null,
    obat: [],
    tindakan: [{ tarif_id: tarif.id, jumlah_tindakan: "2", diskon_tindakan: "25" }],
  };
  const sellAt = (harga) => klinik.as("kasir", (ctx) => sellWalkIn(ctx, sale, [{ id: tarif.id, harga }]));
  await expect(sellAt(15_000)).rejects.toMatchObject({ code: "repriced", detail: { [tarif.id]: 20_000 } });
  expect((await sellAt(20_000)).priced.total).toBe(30_000);
  expect((await sell(klinik, { produk_id: tarif.id }, 1)).status).toBe(409);
});

test("with two patients' bills open in two tabs, paying the first leaves the second as it was", async () => {
  const klinik = await aClinic();
  const [a, b] = [await aKunjungan(klinik), await aKunjungan(klinik)];
  await aCharge(klinik, a.id, { harga: 20_000 });
  await aCharge(klinik, b.id, { harga: 35_000 });
  const [firstTab, secondTab] = [await revisionOf(klinik, a.id), await revisionOf(klinik, b.id)];

  await pay(klinik, a.id, firstTab);

  const dueOf = async ({ id }) => (await klinik.as("kasir", (ctx) => getBillStatus(ctx, id))).due;
  expect([await dueOf(a), await dueOf(b), await cash(klinik)]).toEqual([0, 35_000, 120_000]);
  expect(await revisionOf(klinik, b.id)).toBe(secondTab);
});

test.for([
  [BASE, 1],
  [[...BASE, "rekam-medis"], 0],
])(
  "a visit that ends without a charge waits for one only where no plugin examines: %s",
  async ([plugins, count]) => {
    const klinik = await TestKlinik.create({ plugins });
    const { id } = await aKunjungan(klinik);
    expect(await klinik.as("kasir", listUnpaid)).toEqual([]);

    await klinik.as("admin", (ctx) => finishTahap(ctx, id, "poli"));
    expect(await klinik.as("kasir", listUnpaid)).toMatchObject(Array(count).fill({ id, due: 0 }));

    const { id: item_id } = await aTarif(klinik, { kategori: "konsultasi", harga: 50_000 });
    await klinik.as("kasir", (ctx) => addItem(ctx, id, { jenis: "tindakan", item_id, qty: "1" }));
    expect(await klinik.as("kasir", listUnpaid)).toMatchObject([{ id, due: 50_000 }]);
  },
);
