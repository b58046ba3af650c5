import { randomUUID } from "node:crypto";
import { cancelKunjungan } from "@nadi/kunjungan/contract.server";
import { aKunjungan } from "@nadi/kunjungan/testing";
import { listMetodeBayar, listPenjamin } from "@nadi/master/contract.server";
import { aPenjamin, eventBalances } from "@nadi/master/testing";
import { isRefusal } from "@nadi/platform/server";
import { refusalOf, test } from "@nadi/platform/testing";
import fc from "fast-check";
import { expect } from "vitest";
import {
  creditCharge,
  getBillStatus,
  lockVisitBill,
  reversePayment,
  reverseSettlement,
  setCharge,
  setCover,
  settleBill,
  startCollecting,
  withdrawCollection,
} from "../contract.server";
import { writeOffDebt } from "../saldo/saldo.server";
import { aCharge, aCoveredVisit, aPayment, payBill } from "../testing";

const collect = (klinik, piutangIds) =>
  klinik.as("keuangan", (ctx) =>
    startCollecting(ctx, {
      sumber: { jenis: "uji", id: randomUUID() },
      ...{ nomor: "TG-1", debitur: "PT Uji", jatuh_tempo: ctx.today(), tautan: "/uji", piutangIds },
    }),
  );
const withdraw = (klinik, id) => klinik.as("keuangan", (ctx) => withdrawCollection(ctx, id));
const undo = (klinik, id) =>
  klinik.as("keuangan", (ctx) => reversePayment(ctx, { id, alasan: "Salah catat" }));
const left = (klinik) => klinik.as("admin", (ctx) => ctx.db("piutang").orderBy("id").pluck("sisa"));

async function twoVisits(klinik) {
  const { id: penjamin_id } = await aPenjamin(klinik);
  const first = await aCoveredVisit(klinik, { penjamin_id }, 300_000);
  return { penjamin_id, first, second: await aCoveredVisit(klinik, { penjamin_id }, 200_000) };
}

test("a guarantor pays in parts, oldest visit first, and each deduction lands on its own account", async ({
  klinik,
}) => {
  const target = { untuk: "penjamin", id: (await twoVisits(klinik)).penjamin_id };
  await aPayment(klinik, { ...target, jumlah: 350_000 });
  expect(await left(klinik)).toEqual([0, 150_000]);

  const potongan = [
    { jenis: "selisih_klaim", jumlah: 40_000 },
    { jenis: "beban_bank", jumlah: 6500 },
    { jenis: "pph_dibayar_dimuka", jumlah: 10_000 },
  ];
  const rest = await aPayment(klinik, {
    ...target,
    jumlah: 93_500,
    potongan,
    catatan: "Vitamin tidak dijamin",
  });
  expect(await eventBalances(klinik)).toEqual({
    bank: 443_500,
    selisih_klaim: 40_000,
    beban_bank: 6500,
    pph_dibayar_dimuka: 10_000,
    pendapatan_tindakan: -500_000,
  });

  await undo(klinik, rest);
  expect((await refusalOf(undo(klinik, rest))).message).toContain("sudah dibatalkan");
  expect(await eventBalances(klinik)).toEqual({
    bank: 350_000,
    piutang_penjamin: 150_000,
    pendapatan_tindakan: -500_000,
  });
  expect(await klinik.failedChecks()).toEqual([]);
});

test("a bad payment is refused at its field, and two at once cannot overpay", async ({ klinik }) => {
  klinik.now = new Date("2026-03-10T03:00:00Z");
  const target = { untuk: "piutang", id: (await twoVisits(klinik)).first.id };
  klinik.now = new Date("2026-03-20T03:00:00Z");
  const refusals = [
    ["jumlah", { jumlah: 0 }],
    ["jumlah", { jumlah: 300_001 }],
    ["jumlah", { jumlah: 300_000, potongan: [{ jenis: "beban_bank", jumlah: 1 }] }],
    ["catatan", { potongan: [{ jenis: "kerugian_piutang", jumlah: 1 }] }],
    ["tanggal", { jumlah: 1, tanggal: "2026-03-21" }],
    ["tanggal", { jumlah: 1, tanggal: "2026-03-09" }],
    ["metode_bayar_id", { jumlah: 1, metode_bayar_id: randomUUID() }],
  ];
  for (const [field, payment] of refusals)
    expect((await refusalOf(aPayment(klinik, { ...target, ...payment }))).errors).toHaveProperty(field);

  const pay = () => aPayment(klinik, { ...target, jumlah: 200_000, tanggal: "2026-03-15" });
  const outcomes = await Promise.allSettled([pay(), pay()]);
  expect(outcomes.map(({ status }) => status).toSorted()).toEqual(["fulfilled", "rejected"]);
  expect(await left(klinik)).toEqual([100_000, 200_000]);
  const booked = (ctx) =>
    ctx.db("peristiwa_keuangan").where({ jenis: "pembayaran_piutang" }).pluck("tanggal");
  expect(await klinik.as("admin", booked)).toEqual(["2026-03-15"]);
});

test("a share that was sent or paid on cannot change until that is undone", async ({ klinik }) => {
  const { first, second } = await twoVisits(klinik);
  const double = ({ charge }) => klinik.as("dokter", (ctx) => setCharge(ctx, { ...charge, qty: 2 }));
  const sent = await collect(klinik, [first.id]);
  const paid = await aPayment(klinik, { untuk: "piutang", id: second.id, jumlah: 1000 });

  expect((await refusalOf(double(first))).message).toContain("TG-1");
  expect((await refusalOf(double(second))).message).toContain("sudah dibayar oleh");
  expect((await refusalOf(collect(klinik, [first.id]))).status).toBe(409);
  expect((await refusalOf(aPayment(klinik, { untuk: "piutang", id: first.id, jumlah: 1 }))).status).toBe(409);
  const cancel = (ctx) => cancelKunjungan(ctx, first.charge.kunjunganId, "Uji");
  expect((await refusalOf(klinik.as("admin", cancel))).status).toBe(409);

  await withdraw(klinik, sent);
  await undo(klinik, paid);
  await double(first);
  await double(second);
  expect([await left(klinik), await klinik.failedChecks()]).toEqual([[600_000, 400_000], []]);
});

test("each of two guarantors owes its own share, less what came back", async ({ klinik }) => {
  const [first, second] = [await aPenjamin(klinik), await aPenjamin(klinik)];
  const { id: kunjunganId } = await aKunjungan(klinik, { penjamin_id: first.id });
  const { sumber } = await aCharge(klinik, kunjunganId, { kategori: "obat", qty: 10, harga: 10_000 });
  const kedua = { penjaminId: second.id, tanggungan: "50" };
  await klinik.as("admin", (ctx) =>
    setCover(ctx, { kunjunganId, tanggungan: "60", kedua, biayaPasien: [], alasan: "Uji" }),
  );
  const settlement = await payBill(klinik, kunjunganId);
  const giveBack = () =>
    klinik.as("admin", (ctx) => creditCharge(ctx, { kunjunganId, sumber, qty: "5", keterangan: "Retur" }));
  await giveBack();
  expect((await left(klinik)).toSorted((a, b) => a - b)).toEqual([10_000, 30_000]);

  await aPayment(klinik, { untuk: "penjamin", id: second.id, jumlah: 10_000 });
  expect((await refusalOf(giveBack())).message).toContain(second.nama);
  const reversal = klinik.as("admin", (ctx) => reverseSettlement(ctx, { id: settlement, alasan: "Uji" }));
  expect((await refusalOf(reversal)).message).toContain(second.nama);
  expect(await klinik.failedChecks()).toEqual([]);
});

test("BPJS owes a share only while it is claimed", async ({ klinik }) => {
  const bpjs = (await klinik.as("admin", listPenjamin)).find(({ jenis }) => jenis === "bpjs");
  const { id } = await aCoveredVisit(klinik, { penjamin_id: bpjs.id }, 5_000_000);
  expect((await refusalOf(aPayment(klinik, { untuk: "piutang", id, jumlah: 1 }))).status).toBe(409);
  await withdraw(klinik, await collect(klinik, [id]));
  expect(await eventBalances(klinik)).toEqual({
    tanggungan_bpjs: 5_000_000,
    pendapatan_tindakan: -5_000_000,
  });

  const claim = await collect(klinik, [id]);
  const potongan = [{ jenis: "selisih_klaim", jumlah: 700_000 }];
  await aPayment(klinik, {
    untuk: "penagihan",
    id: claim,
    jumlah: 4_000_000,
    potongan,
    catatan: "Tarif paket",
  });
  expect(await eventBalances(klinik)).toEqual({
    bank: 4_000_000,
    selisih_klaim: 700_000,
    piutang_bpjs: 300_000,
    pendapatan_tindakan: -5_000_000,
  });
  expect((await refusalOf(withdraw(klinik, claim))).message).toContain("Batalkan dahulu pembayarannya");
  expect(await klinik.failedChecks()).toEqual([]);
});

test("a patient's debt can be written off, and brought back", async ({ klinik }) => {
  const { id } = await aKunjungan(klinik);
  await aCharge(klinik, id, { harga: 80_000 });
  const tagihanId = await klinik.as("kasir", async (ctx) => {
    const bill = await lockVisitBill(ctx, id);
    await settleBill(ctx, { tagihanId: bill.id, accept: async () => ({ keterangan: "Uji", tenders: [] }) });
    return bill.id;
  });
  const writeOff = (jumlah) =>
    klinik.as("keuangan", (ctx) => writeOffDebt(ctx, { tagihanId, jumlah, alasan: "Pindah" }));
  expect((await refusalOf(writeOff(80_001))).errors).toHaveProperty("jumlah");
  const lost = await writeOff(50_000);
  expect(await eventBalances(klinik)).toEqual({
    piutang_pasien: 30_000,
    kerugian_piutang: 50_000,
    pendapatan_tindakan: -80_000,
  });
  expect(await klinik.failedChecks()).toEqual([]);

  await undo(klinik, lost);
  expect((await klinik.as("kasir", (ctx) => getBillStatus(ctx, id))).utang).toBe(80_000);
  const { body } = await klinik.api("keuangan", "GET piutang/pembayaran");
  expect(body.data).toMatchObject([{ selisih: 50_000, catatan: "Pindah", alasan_batal: "Salah catat" }]);
  expect((await klinik.api("kasir", "GET piutang/pembayaran")).status).toBe(403);
});

test("random claims, payments, undos and corrections, three at once, leave every share and account in agreement", async ({
  klinik,
}) => {
  const { id: penjamin_id } = await aPenjamin(klinik);
  const charges = [];
  for (let made = 0; made < 6; made++) charges.push((await aCoveredVisit(klinik, { penjamin_id })).charge);
  const methods = await klinik.as("admin", listMetodeBayar);
  const idsOf = (table) =>
    klinik.as("admin", (ctx) => ctx.db(table).orderBy("id", "desc").limit(6).pluck("id"));
  const happened = new Set();

  async function run({ kind, pick, jumlah }) {
    const some = (list) => list[pick % list.length] ?? randomUUID();
    const money = {
      jumlah,
      metode_bayar_id: some(methods).id,
      potongan: pick % 2 ? [{ jenis: "beban_bank", jumlah: 500 }] : [],
    };
    const steps = {
      collect: async () => collect(klinik, [some(await idsOf("piutang"))]),
      withdraw: async () => withdraw(klinik, some(await idsOf("penagihan"))),
      payClaim: async () =>
        aPayment(klinik, { untuk: "penagihan", id: some(await idsOf("penagihan")), ...money }),
      payLoose: () => aPayment(klinik, { untuk: "penjamin", id: penjamin_id, ...money }),
      undo: async () => undo(klinik, some(await idsOf("pembayaran_piutang"))),
      correct: () =>
        klinik.as("dokter", (ctx) => setCharge(ctx, { ...some(charges), qty: 2 + (jumlah % 5) })),
    };
    await steps[kind]();
    happened.add(kind);
  }
  const Step = fc.record({
    kind: fc.constantFrom("collect", "withdraw", "payClaim", "payLoose", "undo", "correct"),
    pick: fc.nat(100),
    jumlah: fc.integer({ min: 1, max: 30_000 }),
  });
  for (const steps of fc.sample(fc.tuple(Step, Step, Step), { seed: 8, numRuns: 40 })) {
    for (const outcome of await Promise.allSettled(steps.map(run)))
      if (outcome.status === "rejected" && !isRefusal(outcome.reason)) throw outcome.reason;
  }

  expect(happened.size, "every kind of step went through at least once").toBe(6);
  expect((await eventBalances(klinik)).piutang_penjamin).toBe(
    (await left(klinik)).reduce((sum, each) => sum + each),
  );
  expect(await klinik.failedChecks()).toEqual([]);
}, 60_000);
