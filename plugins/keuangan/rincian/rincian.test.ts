import { randomUUID } from "node:crypto";
import { aLokasi, aPembelian, aProduk, aTransfer } from "@nadi/inventori/testing";
import { aShop, payDue, sellGoods } from "@nadi/kasir/testing";
import { aKunjungan } from "@nadi/kunjungan/testing";
import { findSourceDocuments, recordFinancialEvent } from "@nadi/master/contract.server";
import { aPenjamin } from "@nadi/master/testing";
import { addDays } from "@nadi/platform/format";
import { test, TestKlinik } from "@nadi/platform/testing";
import {
  isPkp,
  lockVisitBill,
  moveMoney,
  reversePayment,
  startCollecting,
} from "@nadi/tagihan/contract.server";
import { aCharge, aCoveredVisit, aPayment } from "@nadi/tagihan/testing";
import { expect } from "vitest";
import { subLedgerBalances } from "./saldo.server";

const DAY = "2026-06-30";
const on = (klinik, daysBefore) => (klinik.now = new Date(`${addDays(DAY, -daysBefore)}T03:00:00Z`));
const report = async (klinik, path, query) =>
  (await klinik.api("keuangan", `GET report/${path}?${new URLSearchParams(query)}`)).body;
const balances = async (klinik, scope) =>
  Object.fromEntries(
    (await klinik.as("admin", (ctx) => subLedgerBalances(ctx, scope))).flatMap(({ pos, saldo }) =>
      saldo ? [[pos, saldo]] : [],
    ),
  );

test("receivables age from their due date, or from the visit, and an earlier date shows them as they were", async () => {
  const { klinik } = await aShop();
  const { id: penjamin_id } = await aPenjamin(klinik, { nama: "Asuransi Uji" });
  const owed = [];
  for (const [days, harga] of [
    [91, 1000],
    [90, 2000],
    [61, 4000],
    [60, 8000],
    [31, 16_000],
    [30, 32_000],
    [0, 64_000],
  ]) {
    on(klinik, days);
    owed.push((await aCoveredVisit(klinik, { penjamin_id }, harga)).id);
  }
  const aged = (tanggal = DAY) => report(klinik, "sales-receivable", { tanggal });
  expect((await aged()).totals).toEqual({
    lancar: 64_000,
    hari_30: 32_000,
    hari_60: 24_000,
    hari_90: 6000,
    lebih: 1000,
    sisa: 127_000,
  });

  on(klinik, 10);
  const header = {
    sumber: { jenis: "uji", id: randomUUID() },
    nomor: "TG-1",
    debitur: "Asuransi Uji",
    tautan: "/uji",
  };
  const sent = await klinik.as("keuangan", (ctx) =>
    startCollecting(ctx, { ...header, jatuh_tempo: DAY, piutangIds: owed.slice(0, 4) }),
  );
  const { id: visit } = await aKunjungan(klinik);
  await aCharge(klinik, visit, { harga: 500_000 });
  await payDue(klinik, visit, { dibayar: 200_000, utang: true });
  on(klinik, 5);
  const paid = await aPayment(klinik, { untuk: "penagihan", id: sent, jumlah: 5000 });
  on(klinik, -1);
  await klinik.as("keuangan", (ctx) => reversePayment(ctx, { id: paid, alasan: "Uji" }));

  expect((await aged()).data).toMatchObject([
    { hari_30: 300_000, sisa: 300_000 },
    {
      pihak: "Asuransi Uji",
      dokumen: 4,
      lancar: 74_000,
      hari_30: 32_000,
      hari_60: 16_000,
      hari_90: 0,
      lebih: 0,
    },
  ]);
  expect((await aged(addDays(DAY, -11))).totals).toMatchObject({ lancar: 0, hari_90: 3000, sisa: 63_000 });
  const documents = await report(klinik, "sales-receivable", { tanggal: DAY, tab: "dokumen", q: "TG-1" });
  expect(documents.data).toMatchObject([{ dokumen: "TG-1", umur: 0, sisa: 10_000 }]);
  expect(await balances(klinik, { tanggal: DAY })).toEqual({
    kas: 200_000,
    piutang_pasien: 300_000,
    piutang_penjamin: 122_000,
  });
  expect(await klinik.failedChecks()).toEqual([]);
});

test("payables age by due date, and one payment to a supplier settles the first due first", async ({
  klinik,
}) => {
  on(klinik, 50);
  const produk = await aProduk(klinik, { batches: [] });
  await aPembelian(klinik, produk);
  await aPembelian(klinik, produk, { jatuh_tempo: addDays(DAY, 3) });
  await aPembelian(klinik, produk, { jatuh_tempo: addDays(DAY, -40), tanggal: addDays(DAY, -70) });
  const aged = (query) => report(klinik, "purchases-payable", query);
  const { data } = await aged({ tanggal: DAY });
  expect(data).toMatchObject([{ pihak: "PT Uji", dokumen: 2, lancar: 100_000, hari_60: 100_000 }]);
  expect((await aged({ tanggal: addDays(DAY, -51) })).data, "before it was entered").toEqual([]);

  const exported = async (pihak_id) =>
    (await klinik.api("keuangan", "POST export/report/purchases-payable", { pihak_id })).status;
  expect([await exported(data[0].id), await exported(randomUUID())]).toEqual([202, 422]);

  const pay = (role, jumlah) =>
    klinik.api(role, `POST supplier/${data[0].id}/bayar`, { cara: "kas", jumlah });
  expect([(await pay("kasir", 1)).status, (await pay("keuangan", 200_001)).status]).toEqual([403, 422]);
  await pay("keuangan", 130_000);
  expect((await aged({ tab: "dokumen" })).data).toMatchObject([
    { jatuh_tempo: addDays(DAY, 3), sisa: 70_000 },
  ]);
  expect(await balances(klinik, { tanggal: DAY })).toEqual({
    kas: -100_000,
    persediaan: 300_000,
    utang_usaha: -200_000,
  });
  expect(await klinik.failedChecks()).toEqual([]);
});

test("goods in transit and goods that were lost on the way are held to their account in each branch", async () => {
  const klinik = await TestKlinik.create({ branches: 2 });
  const { id: varian_id } = await aProduk(klinik, { batches: [{ qty: 10, harga_beli: 700 }] });
  const cabangId = klinik.branches[1].id;
  await aTransfer(
    klinik,
    {
      ke_id: await aLokasi(klinik, "Gudang", cabangId),
      varian_id,
      qty: "6",
      arrived: "4",
    },
    "hilang",
  );
  expect(await balances(klinik, { tanggal: "2999-01-01" })).toEqual({ persediaan: 5600 });
  expect((await balances(klinik, { tanggal: "2999-01-01", cabangId })).persediaan).toBe(2800);
  expect(await klinik.failedChecks()).toEqual([]);
});

test("a product's margin is net of discount and VAT, and its turnover is over the average stock", async () => {
  const { klinik } = await aShop();
  await klinik.as("admin", (ctx) => isPkp.set(ctx, true));
  on(klinik, 20);
  const sold = await aProduk(klinik, { nama: "Laku", harga: 1110, batches: [{ qty: 100, harga_beli: 600 }] });
  await aProduk(klinik, { nama: "Diam", batches: [{ qty: 10, harga_beli: 500 }] });
  on(klinik, 4);
  await sellGoods(klinik, sold, 40, { diskon: "10" });

  const period = { tgl_awal: addDays(DAY, -9), tgl_akhir: DAY };
  const { data, totals } = await report(klinik, "product", period);
  // 40 × 1.000 without VAT, less 10%. Stock was 60.000 for five days and 36.000 for five.
  const laku = { penjualan: 36_000, hpp: 24_000, margin: 12_000, stok_akhir: 36_000 };
  expect(data).toMatchObject([laku, { nama: "Diam", penjualan: 0, stok_akhir: 5000, hari_stok: null }]);
  expect([data[0].persen, data[0].perputaran, data[0].hari_stok, totals.perputaran].map(Number)).toEqual([
    33.3, 0.5, 15, 0.45,
  ]);
  expect((await report(klinik, "product", { ...period, gerak: "diam" })).total).toBe(1);
});

test.for([
  ["Nilai stok", "persediaan", "uji"],
  ["Piutang", "piutang_penjamin", "uji"],
  ["Piutang", "piutang_invoice", "uji"],
  ["Utang", "utang_usaha", "uji"],
  ["Deposit pasien", "uang_muka", "uji"],
  ["Kas", "kas", "laci"],
])(
  "the check of %s notices a posting on %s that has no document",
  async ([subject, pos, jenis], { klinik }) => {
    const baris = [
      { pos, debit: 700 },
      { pos: "pendapatan_lain", kredit: 700 },
    ];
    const stray = { jenis: "uji", sumber: { jenis, id: randomUUID() }, keterangan: "Uji", baris };
    await klinik.as("admin", (ctx) => recordFinancialEvent(ctx, stray));
    const failed = (await klinik.failedChecks()).filter(({ name }) => name.includes("akun kontrol"));
    expect(failed).toMatchObject([
      {
        name: `${subject} sama dengan akun kontrolnya`,
        detail: expect.stringContaining("rincian 0, buku besar 700"),
      },
    ]);
  },
);

test("every financial event of a day's work leads to a document", async () => {
  const { klinik, metode } = await aShop();
  const produk = await aProduk(klinik, { batches: [{ qty: 10, harga_beli: 500 }] });
  await aPembelian(klinik, produk, { jatuh_tempo: "2099-01-01" });
  const sale = await sellGoods(klinik, produk, 2);
  const { id } = await aCoveredVisit(klinik, { penjamin_id: (await aPenjamin(klinik)).id });
  await aPayment(klinik, { untuk: "piutang", id, jumlah: 1000 });
  const visit = await aKunjungan(klinik);
  await klinik.as("kasir", async (ctx) => {
    const tender = { metode: { id: metode.tunai, jenis: "tunai" }, jumlah: 9000 };
    await moveMoney(ctx, {
      tagihanId: (await lockVisitBill(ctx, visit.id)).id,
      jenis: "deposit",
      tender,
      accept: async () => "Uji",
    });
  });

  const found = await klinik.as("keuangan", async (ctx) => {
    const labels = [];
    for (const { jenis, sumber_jenis, sumber_id } of await ctx.db("peristiwa_keuangan").orderBy("id")) {
      const documents = await findSourceDocuments(ctx, { jenis: sumber_jenis, id: sumber_id });
      labels.push(`${jenis}: ${documents.map(({ label }) => label).join(", ")}`);
    }
    return labels;
  });
  expect(found.filter((line) => line.endsWith(": "))).toEqual([]);
  expect(found).toEqual(
    expect.arrayContaining([
      `penjualan: Struk ${sale.nomor}`,
      `stok_keluar: Kartu stok ${produk.nama}, Struk ${sale.nomor}`,
    ]),
  );
});
