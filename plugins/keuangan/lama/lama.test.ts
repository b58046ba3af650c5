import { refusalOf, runImport, test } from "@nadi/platform/testing";
import { expect } from "vitest";
import { closePeriod } from "../periode/close.server";
import { saveSaldoAwal } from "../saldo-awal/saldo-awal.server";
import { accountsOf, balancesOf, figuresOf, noon } from "../testing";
import { addDokumenLama, cancelDokumenLama, cancelPelunasanLama, settleDokumenLama } from "./lama.server";
import { listMutasiLama } from "./read.server";

const CLAIM = {
  pos: "piutang_lama",
  pihak: "Asuransi Uji",
  nomor: "INV-7",
  tanggal: "2025-01-05",
  jatuh_tempo: "2025-02-04",
  jumlah: 900_000,
};
const MARCH = "tgl_awal=2025-03-01&tgl_akhir=2025-03-31";

/** Opens on 28 February with a bank balance of 5,000,000. It is 20 March. */
async function aMovedClinic(klinik) {
  klinik.now = noon("2025-03-20");
  const akun = await accountsOf(klinik);
  const as = (work) => klinik.as("keuangan", work);
  const baris = [{ akun_id: akun[1102], debit: 5_000_000, kredit: null }];
  await as((ctx) => saveSaldoAwal(ctx, { tanggal: "2025-02-28", baris }));
  return {
    as,
    add: (fields) => as((ctx) => addDokumenLama(ctx, { ...CLAIM, ...fields })),
    settle: (id, kode, jumlah, tanggal = "2025-03-10") =>
      as((ctx) => settleDokumenLama(ctx, { id, akun_id: akun[kode], jumlah, tanggal, referensi: null })),
  };
}

const aged = async (klinik, report, tanggal) =>
  (await klinik.api("keuangan", `GET report/${report}?tanggal=${tanggal}`)).body.totals;

test("old documents open the balance sheet, age and are paid in parts, and earn nothing", async ({
  klinik,
}) => {
  const { add, settle } = await aMovedClinic(klinik);
  const claim = await add({});
  const bill = await add({ pos: "utang_lama", pihak: "PBF Uji", jatuh_tempo: "2025-03-25", jumlah: 400_000 });
  expect(await balancesOf(klinik, "2025-02-28")).toEqual({
    1102: 5_000_000,
    1205: 900_000,
    2109: -400_000,
    3101: -5_500_000,
  });

  await settle(claim, 1102, 600_000);
  await settle(claim, 4903, 50_000);
  await settle(bill, 1102, 150_000);
  expect(await aged(klinik, "sales-receivable", "2025-03-01")).toMatchObject({ hari_30: 900_000 });
  expect(await aged(klinik, "sales-receivable", "2025-03-20")).toMatchObject({
    hari_60: 250_000,
    sisa: 250_000,
  });
  expect(await aged(klinik, "purchases-payable", "2025-03-20")).toMatchObject({
    lancar: 250_000,
    sisa: 250_000,
  });
  expect(await figuresOf(klinik, `laba-rugi?${MARCH}`)).toMatchObject({ "Laba sebelum pajak": -50_000 });
  expect(await figuresOf(klinik, `arus-kas?${MARCH}`)).toMatchObject({
    "Penerimaan dari pasien dan penjamin": 600_000,
    "Pembayaran kepada supplier": -150_000,
  });
  expect(await klinik.failedChecks()).toEqual([]);
});

test("none is entered twice or overpaid, and each step is undone once, also after a closing", async ({
  klinik,
}) => {
  const { as, add, settle } = await aMovedClinic(klinik);
  const id = await add({});
  for (const [field, attempt] of [
    ["nomor", () => add({ nomor: "inv-7" })],
    ["tanggal", () => add({ nomor: "INV-8", tanggal: "2025-03-01", jatuh_tempo: null })],
    ["jumlah", () => settle(id, 1102, 900_001)],
    ["akun_id", () => settle(id, 4101, 1)],
    ["tanggal", () => settle(id, 1102, 1, "2025-02-27")],
  ])
    expect((await refusalOf(attempt())).errors).toHaveProperty(field);
  const atOnce = await Promise.allSettled([settle(id, 1102, 600_000), settle(id, 1102, 600_000)]);
  expect(atOnce.map(({ status }) => status).toSorted()).toEqual(["fulfilled", "rejected"]);

  await as((ctx) => closePeriod(ctx, "2025-02-28"));
  const [, payment] = await as((ctx) => listMutasiLama(ctx, id));
  const cancel = () => as((ctx) => cancelDokumenLama(ctx, id, "Salah ketik"));
  const unsettle = () => as((ctx) => cancelPelunasanLama(ctx, payment.id, "Salah dokumen"));
  expect((await refusalOf(cancel())).message).toContain(payment.nomor);
  await unsettle();
  expect((await refusalOf(unsettle())).status).toBe(409);
  await cancel();
  expect((await refusalOf(cancel())).status).toBe(409);
  await add({ jumlah: 90_000 });
  expect(await balancesOf(klinik, "2025-02-28")).toMatchObject({ 1205: 900_000 });
  expect(await balancesOf(klinik)).toEqual({ 1102: 5_000_000, 1205: 90_000, 3101: -5_090_000 });
  expect(await klinik.failedChecks()).toEqual([]);
});

test("they are imported once", async ({ klinik }) => {
  await aMovedClinic(klinik);
  const file = `Jenis;Nama;No Faktur;Tanggal;Jatuh tempo;Sisa
Piutang;Asuransi Uji;007;05/01/2025;;1.250.000
Hutang;PBF Uji;F-1;20/02/2025;22/03/2025;400.000
Utang;PBF Uji;F-2;15/03/2025;;100.000`;
  for (const counts of [{ added: 2 }, { added: 0, unchanged: 2 }])
    expect(await runImport(klinik, "dokumen-lama", file, "keuangan")).toMatchObject({
      ...counts,
      rejected: [{ message: expect.stringContaining("saldo awal") }],
    });
  expect(await balancesOf(klinik)).toMatchObject({ 1205: 1_250_000, 2109: -400_000 });
});
