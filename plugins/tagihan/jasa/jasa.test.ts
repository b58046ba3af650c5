import { changePenjamin, finishTahap } from "@nadi/kunjungan/contract.server";
import { aKunjungan } from "@nadi/kunjungan/testing";
import { listMetodeBayar, listPenjamin } from "@nadi/master/contract.server";
import { aDokter, aKaryawan, aTarif } from "@nadi/master/testing";
import { addDays } from "@nadi/platform/format";
import { refusalOf, test } from "@nadi/platform/testing";
import { expect } from "vitest";
import { creditCharge, reverseSettlement, setPelaksana } from "../contract.server";
import { aCharge, payBill } from "../testing";
import { aturanJasaList } from "./aturan.server";
import { listUnpaid, payFees, voidPayout } from "./payout.server";
import { linesOf } from "./slip.server";
import { taxOn } from "./tax.server";

const aRule = (klinik, rule) =>
  klinik.as("keuangan", (ctx) =>
    aturanJasaList.create(ctx, { jenis: "tarif", tarif_id: null, karyawan_id: null, profesi: null, ...rule }),
  );
const unpaid = (klinik) => klinik.as("keuangan", (ctx) => listUnpaid(ctx, ctx.today()));
const owed = async (klinik) =>
  Object.fromEntries((await unpaid(klinik)).map(({ nama, jumlah }) => [nama, jumlah]));

test("fees are frozen at the charge, earned at payment, shared, and taken back by a refund or a void", async ({
  klinik,
}) => {
  const [tarif, dokter] = [await aTarif(klinik), await aDokter(klinik, { nama: "dr. A" })];
  const nurses = [await aKaryawan(klinik, { nama: "B" }), await aKaryawan(klinik, { nama: "C" })].map(
    ({ id }) => id,
  );
  await aRule(klinik, { profesi: "dokter", nilai: "10" });
  const own = await aRule(klinik, { karyawan_id: dokter.karyawan_id, nilai: "40" });
  await aRule(klinik, { profesi: "perawat", tarif_id: tarif.id, nilai: "6000" });
  const { id: kunjunganId } = await aKunjungan(klinik, { dokter_id: dokter.id });
  await aCharge(klinik, kunjunganId, { harga: 50_000 });
  const { sumber } = await aCharge(klinik, kunjunganId, {
    itemId: tarif.id,
    harga: 100_000,
    qty: 2,
    pelaksana: [dokter.karyawan_id, ...nurses],
  });
  await klinik.as("keuangan", (ctx) =>
    aturanJasaList.update(ctx, own, { jenis: "tarif", karyawan_id: dokter.karyawan_id, nilai: "90" }),
  );
  expect(await owed(klinik)).toEqual({});

  const id = await payBill(klinik, kunjunganId);
  expect(await owed(klinik)).toEqual({ "dr. A": 20_000 + 80_000, B: 6000, C: 6000 });
  await klinik.as("admin", (ctx) =>
    setPelaksana(ctx, { kunjunganId, sumber, pelaksana: [dokter.karyawan_id, nurses[0]] }),
  );
  await klinik.as("admin", (ctx) =>
    creditCharge(ctx, { kunjunganId, sumber, qty: "1", keterangan: "Retur" }),
  );
  expect(await owed(klinik)).toEqual({ "dr. A": 60_000, B: 6000 });
  expect((await klinik.api("keuangan", "GET laporan/jasamedis")).body.totals.jumlah).toBe(66_000);
  await klinik.as("admin", (ctx) => reverseSettlement(ctx, { id, alasan: "Salah" }));
  expect(await owed(klinik)).toEqual({});
  expect(await klinik.failedChecks()).toEqual([]);
});

test("what is unpaid on an earlier day is counted back from the total, which a check guards", async ({
  klinik,
}) => {
  const dokter = await aDokter(klinik);
  await aRule(klinik, { profesi: "dokter", nilai: "10" });
  for (const [day, harga] of [
    ["02", 50_000],
    ["03", 70_000],
  ]) {
    klinik.now = new Date(`2026-03-${day}T03:00:00Z`);
    const { id } = await aKunjungan(klinik, { dokter_id: dokter.id });
    await aCharge(klinik, id, { harga });
    await payBill(klinik, id);
  }
  const owedOn = async (day) =>
    (await klinik.as("keuangan", (ctx) => listUnpaid(ctx, `2026-03-${day}`))).map(({ jumlah }) => jumlah);
  expect([await owedOn("01"), await owedOn("02"), await owedOn("03")]).toEqual([[], [5000], [12_000]]);
  expect(await klinik.failedChecks()).toEqual([]);

  await klinik.as("admin", (ctx) => ctx.db("jasa_total").increment("jumlah", 1));
  expect(JSON.stringify(await klinik.failedChecks())).toContain("Total jasa");
});

test("a session pays once and each BPJS patient once, until the guarantor changes", async ({ klinik }) => {
  const dokter = await aDokter(klinik, { nama: "dr. A" });
  const [umum, bpjs] = await klinik.as("admin", listPenjamin);
  await aRule(klinik, { jenis: "shift", nilai: "100000" });
  await aRule(klinik, { jenis: "bpjs", nilai: "5000" });
  await aRule(klinik, { nilai: "40", kecuali_bpjs: true });
  const visits = [];
  for (const { id: penjamin_id } of [bpjs, bpjs, umum])
    visits.push(await aKunjungan(klinik, { dokter_id: dokter.id, penjamin_id }));
  await aCharge(klinik, visits[0].id);

  await Promise.all(
    visits.map(({ id }) =>
      klinik.as("admin", async (ctx) => {
        await finishTahap(ctx, id, "poli");
      }),
    ),
  );
  expect(await owed(klinik)).toEqual({ "dr. A": 110_000 });
  await klinik.as("admin", (ctx) =>
    changePenjamin(ctx, { id: visits[1].id, penjamin_id: umum.id, alasan: "Tidak aktif" }),
  );
  expect(await owed(klinik)).toEqual({ "dr. A": 105_000 });
});

test("80% of fees of 5.000.000 is paid once, less 125.000 tax, and the payout can be undone", async ({
  klinik,
}) => {
  const dokter = await aDokter(klinik);
  await aRule(klinik, { nilai: "80" });
  const visit = await aKunjungan(klinik, { dokter_id: dokter.id });
  await aCharge(klinik, visit.id, { harga: 5_000_000 });
  await payBill(klinik, visit.id);
  const [{ jumlah, pajak }] = await unpaid(klinik);
  expect([jumlah, pajak]).toEqual([4_000_000, 125_000]);
  const pay = () =>
    klinik.as("keuangan", async (ctx) =>
      payFees(ctx, {
        karyawan_id: dokter.karyawan_id,
        sampai: ctx.today(),
        jumlah,
        pajak,
        metode_bayar_id: (await listMetodeBayar(ctx)).at(-1).id,
      }),
    );

  const paid = (await Promise.allSettled([pay(), pay()])).flatMap(({ value }) => value ?? []);

  expect(
    await klinik.as("admin", (ctx) =>
      ctx.db("peristiwa_keuangan").where({ jenis: "pembayaran_jasa" }).pluck("baris"),
    ),
  ).toMatchObject([
    [
      { pos: "utang_jasa", debit: 4_000_000 },
      { pos: "bank", kredit: 3_875_000 },
      { pos: "utang_pph21", kredit: 125_000 },
    ],
  ]);
  const undo = () => klinik.as("keuangan", (ctx) => voidPayout(ctx, paid[0], "Salah rekening"));
  await undo();
  await refusalOf(undo());
  expect(await unpaid(klinik)).toMatchObject([{ jumlah, pajak }]);
  // Half of 140 million: 60 million at 5% and 10 million at 15%.
  expect(await klinik.as("admin", (ctx) => taxOn(ctx, 140_000_000))).toBe(4_500_000);
  expect(await klinik.failedChecks()).toEqual([]);
});

test("a slip lists 1,000 fees, and sums more by their description, and then carries earlier years forward", async ({
  klinik,
}) => {
  const { id } = await aKaryawan(klinik);
  const slipAfter = (count, jumlah, daysAgo = 0) =>
    klinik.as("keuangan", async (ctx) => {
      await ctx.db.raw(
        `insert into jasa (cabang_id, tanggal, karyawan_id, jenis, kunci, uraian, dasar, jumlah)
         select ?, ?, ?, 'tarif', n, 'Konsultasi', ?, ? from generate_series(1, ?) n`,
        [ctx.cabang.id, addDays(ctx.today(), -daysAgo), id, 2 * jumlah, jumlah, count],
      );
      return linesOf(ctx, id, ctx.today());
    });
  expect(await slipAfter(1000, 100)).toHaveLength(1000);
  expect(await slipAfter(1, -100)).toMatchObject([
    { uraian: "Konsultasi × 1", dasar: -200, jumlah: -100 },
    { uraian: "Konsultasi × 1000", dasar: 200_000, jumlah: 100_000 },
  ]);

  await slipAfter(1, 100, 365);
  expect(await slipAfter(3, 100, 366)).toMatchObject([
    { uraian: "Jasa sampai tanggal ini", dasar: 600, jumlah: 300 },
    { uraian: "Konsultasi × 1", dasar: -200, jumlah: -100 },
    { uraian: "Konsultasi × 1001", dasar: 200_200, jumlah: 100_100 },
  ]);
});
