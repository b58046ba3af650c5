import { randomUUID } from "node:crypto";
import { takeStock } from "@nadi/inventori/contract.server";
import {
  aProduk,
  batchIdOf,
  openOpname,
  payPembelian,
  postOpname,
  recordCount,
  recordPembelian,
  returnToSupplier,
  stockOf,
  submitOpname,
} from "@nadi/inventori/testing";
import { closeLaci, openLaci, payDue, returnSale, sellGoods, takeMoney } from "@nadi/kasir/testing";
import { finishTahap } from "@nadi/kunjungan/contract.server";
import { aKunjungan } from "@nadi/kunjungan/testing";
import { listMetodeBayar, listPenjamin } from "@nadi/master/contract.server";
import { aDokter, aPenjamin, aTarif } from "@nadi/master/testing";
import { TestKlinik } from "@nadi/platform/testing";
import { getBillStatus, getOpenBill, isPkp, setCover } from "@nadi/tagihan/contract.server";
import { aCharge, aturanJasaList, payFees } from "@nadi/tagihan/testing";
import { beforeAll, describe, expect, test } from "vitest";
import { rekonsiliasiPeriode } from "./laporan/rekonsiliasi.server";
import { buildAll } from "./laporan/screens.server";
import { setPemetaan } from "./pemetaan/pemetaan.server";
import { saveSaldoAwal } from "./saldo-awal/saldo-awal.server";
import { accountsOf, aJurnal, anEvent, balancesOf, figuresOf, noon, statementOf } from "./testing";

const PLUGINS = ["master", "pasien", "kunjungan", "tagihan", "kasir", "inventori", "keuangan"];
const MARCH = "tgl_awal=2025-03-01&tgl_akhir=2025-03-31";
const K = 1000;
const inThousands = (amounts) =>
  Object.fromEntries(Object.entries(amounts).map(([name, amount]) => [name, amount / K]));
const newest = (klinik, table) => klinik.as("admin", (ctx) => ctx.db(table).orderBy("id", "desc").first());

async function openTheBooks(klinik, akun) {
  await klinik.as("admin", (ctx) => isPkp.set(ctx, true));
  const opening = { 1101: 2000, 1102: 50_000, 1501: 60_000 };
  const baris = Object.entries(opening).map(([kode, debit]) => ({ akun_id: akun[kode], debit: debit * K }));
  await klinik.as("keuangan", (ctx) => saveSaldoAwal(ctx, { tanggal: "2025-02-28", baris }));
  return {
    obat: await aProduk(klinik, {
      harga: 37 * K,
      kena_ppn: true,
      batches: [{ qty: 390, harga_beli: 25 * K }],
    }),
    kasa: await aProduk(klinik, { batches: [{ qty: 250, harga_beli: K }] }),
  };
}

async function buy(klinik, obat) {
  const lines = [
    {
      varian_id: obat.id,
      satuan: "tablet",
      qty: "360",
      harga: "25000",
      batch: "B1",
      kedaluwarsa: "2030-01-01",
    },
  ];
  const invoice = {
    supplier: "PT Uji",
    no_faktur: "F-1",
    tanggal: "2025-03-03",
    jatuh_tempo: "2025-04-03",
    ppn_persen: "11",
    lines,
  };
  const { id } = await klinik.as("apoteker", (ctx) => recordPembelian(ctx, invoice));
  const returned = [{ item_id: (await newest(klinik, "pembelian_item")).id, qty: "40" }];
  await klinik.as("apoteker", (ctx) =>
    returnToSupplier(ctx, { pembelian_id: id, alasan: "Rusak", lines: returned }),
  );
  await klinik.as("keuangan", (ctx) =>
    payPembelian(ctx, id, { jumlah: 5000 * K, cara: "bank", catatan: null }),
  );
}

async function sellForCash(klinik, obat) {
  const [dokter, tarif] = [await aDokter(klinik), await aTarif(klinik)];
  const rule = {
    jenis: "tarif",
    tarif_id: tarif.id,
    karyawan_id: dokter.karyawan_id,
    profesi: null,
    nilai: "80",
  };
  await klinik.as("keuangan", (ctx) => aturanJasaList.create(ctx, rule));
  const visit = await aKunjungan(klinik, { dokter_id: dokter.id });
  await aCharge(klinik, visit.id, { itemId: tarif.id, harga: 5000 * K });
  await aCharge(klinik, visit.id, { harga: 1000 * K });
  const { lines } = await klinik.as("kasir", (ctx) => getOpenBill(ctx, { kunjunganId: visit.id }));
  await payDue(klinik, visit.id, { lines: [{ id: lines[1].id, diskon: "200000" }] });

  await sellGoods(klinik, obat, 120);
  const [sale, line] = [await newest(klinik, "transaksi_kasir"), await newest(klinik, "biaya")];
  const approverId = klinik.userIds.keuangan;
  await klinik.as("kasir", (ctx) =>
    returnSale(ctx, { id: sale.id, lines: [{ biaya_id: line.id, qty: "3" }], alasan: "Lebih", approverId }),
  );

  const transfer = (await klinik.as("kasir", listMetodeBayar)).find(({ jenis }) => jenis === "transfer");
  const payout = { karyawan_id: dokter.karyawan_id, sampai: "2025-03-03", jumlah: 4000 * K, pajak: 125 * K };
  await klinik.as("keuangan", (ctx) => payFees(ctx, { ...payout, metode_bayar_id: transfer.id }));
}

async function sellToGuarantor(klinik) {
  const { id } = await aKunjungan(klinik, { penjamin_id: (await aPenjamin(klinik)).id });
  await aCharge(klinik, id, { harga: 3000 * K });
  await aCharge(klinik, id, { harga: 2000 * K, kategori: "penunjang" });
  await klinik.as("kasir", (ctx) =>
    setCover(ctx, { kunjunganId: id, tanggungan: "90", biayaPasien: [], alasan: "Polis" }),
  );
  await payDue(klinik, id);
}

const dispense = (klinik, { id }, qty) =>
  klinik.as("apoteker", (ctx) =>
    takeStock(ctx, {
      sumber: { jenis: "uji", id: randomUUID() },
      keterangan: "Resep",
      lines: [{ varianId: id, qty }],
    }),
  );

/** The room is an ordinary charge here, so the mapping sends it to inpatient revenue. */
async function admitAndDischarge(klinik, akun, obat) {
  const { id } = await aKunjungan(klinik);
  await aCharge(klinik, id, { harga: 1200 * K });
  await aCharge(klinik, id, { harga: 500 * K, kategori: "obat" });
  await dispense(klinik, obat, "14");
  const money = {
    tagihan_id: (await newest(klinik, "tagihan")).id,
    approverId: klinik.userIds.keuangan,
    alasan: "Pulang",
  };
  await klinik.as("kasir", (ctx) => takeMoney(ctx, { ...money, jenis: "deposit", jumlah: 2000 * K }));
  await klinik.as("keuangan", (ctx) =>
    setPemetaan(ctx, { pos: "pendapatan_tindakan", metode_bayar_id: null, akun_id: akun[4102] }),
  );
  await payDue(klinik, id, { deposit: 1700 * K });
  await klinik.as("kasir", (ctx) => takeMoney(ctx, { ...money, jenis: "deposit_kembali", jumlah: 300 * K }));
}

/** As a plugin for capitation and claims posts them. */
async function serveBpjs(klinik, obat) {
  await anEvent(klinik, { bank: 12_000 * K, pendapatan_kapitasi: -12_000 * K });
  await dispense(klinik, obat, "60");
  await anEvent(klinik, { tanggungan_bpjs: 5000 * K, pendapatan_rawat_inap: -5000 * K });
  await anEvent(klinik, { piutang_bpjs: 4400 * K, selisih_klaim: 600 * K, tanggungan_bpjs: -5000 * K });
  await anEvent(klinik, { bank: 4000 * K, selisih_klaim: 100 * K, piutang_bpjs: -4100 * K });
}

async function endTheMonth(klinik, akun, kasa) {
  const opname = await klinik.as("apoteker", (ctx) =>
    openOpname(ctx, { lokasi_id: null, kategori_id: null }),
  );
  const batch_id = await batchIdOf(klinik, kasa.id);
  await klinik.as("apoteker", (ctx) => recordCount(ctx, opname.id, { batch_id, hitung: "130", pukul: null }));
  await klinik.as("apoteker", (ctx) => submitOpname(ctx, opname.id));
  await klinik.as("keuangan", (ctx) => postOpname(ctx, opname.id));
  const { id } = await newest(klinik, "laci");
  await klinik.as("kasir", (ctx) => closeLaci(ctx, { id, dihitung: 14_314 * K, catatan: "Kurang" }));

  const post = async (path, body) =>
    expect(
      (await klinik.api("keuangan", `POST keuangan/${path}`, { tanggal: "2025-03-31", ...body })).status,
    ).toBe(201);
  await post("pindah-dana", { dari_akun_id: akun[1101], ke_akun_id: akun[1102], jumlah: 10_000 * K });
  const [gaji] = (await klinik.api("keuangan", "GET keuangan/kategori-biaya?filter=gaji")).body.data;
  await post("biaya", {
    kategori_biaya_id: gaji.id,
    akun_kas_id: akun[1102],
    jumlah: 9000 * K,
    keterangan: "Gaji",
  });
  await aJurnal(klinik, { 6102: 1250 * K, 1591: -1250 * K });
}

describe("a month of sales, purchases, claims and costs", () => {
  let klinik;

  beforeAll(async () => {
    klinik = await TestKlinik.create({ plugins: PLUGINS });
    const akun = await accountsOf(klinik);
    klinik.now = noon("2025-02-28");
    const { obat, kasa } = await openTheBooks(klinik, akun);
    klinik.now = noon("2025-03-03");
    await klinik.as("kasir", (ctx) => openLaci(ctx, { modal: 2000 * K }));
    await buy(klinik, obat);
    await sellForCash(klinik, obat);
    await sellToGuarantor(klinik);
    await admitAndDischarge(klinik, akun, obat);
    await serveBpjs(klinik, obat);
    klinik.now = noon("2025-03-31");
    await endTheMonth(klinik, akun, kasa);
    klinik.now = undefined;
  });

  test("gives a trial balance of 161,384 thousand", async () => {
    const side = async (column) =>
      Object.fromEntries(
        Object.entries(inThousands(await figuresOf(klinik, `neraca-saldo?${MARCH}`, column))).filter(
          ([, amount]) => amount,
        ),
      );
    expect(await side(3)).toEqual({
      1101: 4314,
      1102: 58_125,
      1202: 4500,
      1203: 300,
      1301: 13_105,
      1401: 880,
      1501: 60_000,
      4901: 200,
      4902: 100,
      4903: 700,
      5101: 4775,
      5102: 4000,
      5103: 120,
      6101: 9000,
      6102: 1250,
      6103: 15,
      Total: 161_384,
    });
    expect(await side(4)).toEqual({
      1591: 1250,
      2101: 3880,
      2301: 429,
      2302: 125,
      3101: 122_000,
      4101: 9000,
      4102: 6200,
      4103: 4500,
      4104: 2000,
      4105: 12_000,
      Total: 161_384,
    });
    expect(await klinik.failedChecks()).toEqual([]);
  });

  test("gives a profit of 13,540 and assets of 139,974", async () => {
    expect(inThousands(await figuresOf(klinik, `laba-rugi?${MARCH}`))).toMatchObject({
      "Jumlah pendapatan": 33_700,
      "Jumlah potongan pendapatan": 1000,
      "Jumlah beban pokok": 8895,
      "Laba kotor": 23_805,
      "Jumlah beban usaha": 10_265,
      "Laba sebelum pajak": 13_540,
    });
    expect(inThousands(await figuresOf(klinik, `neraca?${MARCH}`))).toMatchObject({
      "Total aset": 139_974,
      "Jumlah aset tetap": 58_750,
      "Jumlah kewajiban": 4434,
      "Laba tahun berjalan": 13_540,
      "Total kewajiban dan ekuitas": 139_974,
    });
    expect(inThousands(await figuresOf(klinik, `neraca?${MARCH}`, 1))).toMatchObject({
      "Total aset": 122_000,
    });
  });

  test("raises cash by 10,439, and leaves 451 of VAT to claim", async () => {
    expect(inThousands(await figuresOf(klinik, `arus-kas?${MARCH}`))).toMatchObject({
      "Pembayaran kepada supplier": -5000,
      "Gaji dan beban usaha": -9015,
      "Arus kas dari operasi": 10_439,
      "Kenaikan (penurunan) kas": 10_439,
      "Kas dan bank di awal periode": 52_000,
      "Kas dan bank di akhir periode": 62_439,
    });
    expect(inThousands(await figuresOf(klinik, `ppn?${MARCH}`))).toMatchObject({
      "Saldo PPN keluaran": 429,
      "Saldo PPN masukan": 880,
      "Kurang (lebih) bayar dari transaksi periode ini": -451,
    });
    expect(await figuresOf(klinik, `biaya?${MARCH}`)).toEqual({
      "Gaji dan tunjangan": 9000 * K,
      "Total biaya": 9000 * K,
    });
  });

  test.each(["laba-rugi", "neraca", "arus-kas", "ppn"])(
    "every figure of %s is the sum of the lines behind it",
    async (name) => {
      const cells = (await statementOf(klinik, `${name}?${MARCH}`)).rows
        .flatMap((row) => row.cells)
        .filter(({ jumlah }) => jumlah !== 0);
      expect(cells.length).toBeGreaterThan(4);
      for (const { jumlah, path } of cells) {
        const { data, totals } = (
          await klinik.api("keuangan", `GET keuangan/buku-besar?${path.split("?")[1]}`)
        ).body;
        const summed = data.reduce((sum, { debit, kredit }) => sum + debit - kredit, totals.awal);
        expect([Math.abs(totals.akhir), Math.abs(summed)], path).toEqual([
          Math.abs(jumlah),
          Math.abs(jumlah),
        ]);
      }
    },
  );

  test("shows each sub-ledger beside its control account, and a difference when there is one", async () => {
    const reconciled = async (column) =>
      inThousands(await figuresOf(klinik, `rekonsiliasi?${MARCH}`, column));
    const held = { Persediaan: 13_105, "Piutang penjamin": 4500, "Utang usaha": 3880, "Uang muka pasien": 0 };
    expect([await reconciled(0), await reconciled(1)]).toMatchObject([held, held]);
    expect(new Set(Object.values(await reconciled(2)))).toEqual(new Set([0]));

    const other = await TestKlinik.create({ plugins: PLUGINS });
    await anEvent(other, { persediaan: 500, saldo_awal: -500 });
    expect(await figuresOf(other, "rekonsiliasi", 2)).toMatchObject({ Persediaan: -500 });
  });

  test("reconciles a period's movements, and the balances only when asked", async () => {
    const other = await TestKlinik.create({ plugins: PLUGINS });
    for (const [day, persediaan] of [
      ["2025-02-28", 500],
      ["2025-03-01", 70],
    ]) {
      other.now = noon(day);
      await anEvent(other, { persediaan, saldo_awal: -persediaan });
    }
    async function differences(clinic, input) {
      const { statements } = await clinic.as("keuangan", (ctx) =>
        buildAll(ctx, [rekonsiliasiPeriode], input),
      );
      return statements[0].rows.map(({ cells }) => cells[2].jumlah).filter(Boolean);
    }
    const march = { tgl_awal: "2025-03-01", tgl_akhir: "2025-03-31" };
    expect(await differences(other, march)).toEqual([-70]);
    expect(await differences(other, { ...march, rekonsiliasi: "saldo" })).toEqual([-570]);
    expect(await differences(klinik, { ...march, tgl_awal: "2025-03-10" })).toEqual([]);
  });

  test("each journal of a real document leads to that document", async () => {
    const { data } = (
      await klinik.api("keuangan", `GET keuangan/jurnal?${MARCH}&jenis=otomatis&rowsPerPage=100`)
    ).body;
    const real = data.filter(({ keterangan }) => !/^Uji|Resep/.test(keterangan));
    const lost = [];
    for (const { id, keterangan } of real) {
      const { sumber } = (await klinik.api("keuangan", `GET keuangan/jurnal/${id}`)).body.data;
      if (!sumber.some(({ path }) => path)) lost.push(keterangan);
    }
    expect([real.length > 14, lost]).toEqual([true, []]);
  });
});

test("a BPJS patient's drug of 13.000 with VAT costs them nothing, leaves the shelf, and is booked as covered", async () => {
  const klinik = await TestKlinik.create({ plugins: PLUGINS });
  await klinik.as("admin", (ctx) => isPkp.set(ctx, true));
  const obat = await aProduk(klinik, {
    harga: 13_000,
    kena_ppn: true,
    batches: [{ qty: 10, harga_beli: 9000 }],
  });
  const bpjs = (await klinik.as("admin", listPenjamin)).find(({ jenis }) => jenis === "bpjs");
  const { id } = await aKunjungan(klinik, { penjamin_id: bpjs.id });
  await aCharge(klinik, id, { kategori: "obat", itemId: obat.id, harga: 13_000, kenaPpn: true });
  await dispense(klinik, obat, "1");

  await klinik.as("dokter", (ctx) => finishTahap(ctx, id, "poli"));

  expect(await klinik.as("kasir", (ctx) => getBillStatus(ctx, id))).toMatchObject({ due: 0 });
  expect(await newest(klinik, "kunjungan")).toMatchObject({ status: "done" });
  expect(await stockOf(klinik, obat.id)).toBe(9);
  // 13.000 / 1,11 = 11.712, and no discount is given.
  expect(await balancesOf(klinik)).toEqual({
    4904: 13_000,
    4103: -11_712,
    2301: -1288,
    5101: 9000,
    1301: 81_000,
    3101: -90_000,
  });
  expect(await klinik.failedChecks()).toEqual([]);
});
