import { refusalOf, test, TestKlinik } from "@nadi/platform/testing";
import { expect } from "vitest";
import { listJurnal } from "../jurnal/list.server";
import { reverseJurnal, storeJurnal } from "../jurnal/write.server";
import { loadBagan } from "../pemetaan/resolve.server";
import { accountsOf, aJurnal, anEvent, balancesOf, figuresOf, noon, statementOf } from "../testing";
import { closePeriod, findAdjustmentDay, reopenPeriod } from "./close.server";

const close = (klinik, day) => klinik.as("keuangan", (ctx) => closePeriod(ctx, day));
const reopen = (klinik, day) => klinik.as("keuangan", (ctx) => reopenPeriod(ctx, day, "Koreksi"));

test("a closed month refuses journals, and takes a late event or a reversal on an open day", async ({
  klinik,
}) => {
  klinik.now = noon("2025-03-10");
  const akun = await accountsOf(klinik);
  const { id } = await aJurnal(klinik, { 6101: 100, 1102: -100 }, "2025-01-15");
  expect((await refusalOf(close(klinik, "2025-03-01"))).message).toBe("Maret 2025 belum berakhir.");
  await close(klinik, "2025-02-01");

  expect((await refusalOf(aJurnal(klinik, { 6101: 1, 1102: -1 }, "2025-02-28"))).errors).toHaveProperty(
    "tanggal",
  );
  const baris = [
    { akun_id: akun[6101], jumlah: 1 },
    { akun_id: akun[1102], jumlah: -1 },
  ];
  const unchecked = klinik.as("admin", async (ctx) =>
    storeJurnal(ctx, await loadBagan(ctx), {
      jenis: "umum",
      tanggal: "2025-02-28",
      keterangan: "Uji",
      baris,
    }),
  );
  expect((await refusalOf(unchecked)).message).toBe("Periode ini sudah ditutup.");

  await anEvent(klinik, { bank: 70, pendapatan_obat: -70 }, "2025-02-20");
  await klinik.as("keuangan", (ctx) => reverseJurnal(ctx, id, { tanggal: null, alasan: "Salah" }));
  expect(await balancesOf(klinik, "2025-02-28")).toEqual({ 6101: 100, 1102: -100 });
  expect((await klinik.as("keuangan", (ctx) => listJurnal(ctx, {}))).data).toMatchObject([
    { tanggal: "2025-03-10", membalik_id: id },
    { tanggal: "2025-03-01", keterangan: "Uji (transaksi 20 Feb 2025)" },
  ]);

  expect((await refusalOf(reopen(klinik, "2025-01-31"))).status).toBe(409);
  await reopen(klinik, "2025-02-28");
  await aJurnal(klinik, { 6101: 1, 1102: -1 }, "2025-02-01");
  expect((await refusalOf(aJurnal(klinik, { 6101: 1, 1102: -1 }, "2025-01-31"))).status).toBe(422);
});

test("closing December carries each branch's profit forward, and leaves that year's statements as they were", async () => {
  const klinik = await TestKlinik.create({ branches: 2 });
  const second = klinik.branches[1].id;
  await anEvent(klinik, { bank: 1000, pendapatan_obat: -1000 }, "2024-11-05");
  await anEvent(klinik, { beban_bank: 300, bank: -300 }, "2024-12-31", second);
  await anEvent(klinik, { bank: 50, pendapatan_obat: -50 }, "2025-01-02");
  const year = "tgl_awal=2024-01-01&tgl_akhir=2024-12-31";
  const statements = () =>
    Promise.all(
      ["laba-rugi", "neraca", "neraca-saldo", "arus-kas"].map((name) =>
        statementOf(klinik, `${name}?${year}`),
      ),
    );
  const january = (more = "") => figuresOf(klinik, `neraca?tgl_akhir=2025-01-31${more}`);
  const before = await statements();
  const unclosed = {
    "Laba tahun lalu yang belum ditutup": 700,
    "Laba tahun berjalan": 50,
    "Total kewajiban dan ekuitas": 750,
  };
  expect(await january()).toMatchObject(unclosed);

  await close(klinik, "2025-01-31");

  expect(await statements()).toEqual(before);
  expect(await january()).toMatchObject({
    3201: 700,
    "Laba tahun berjalan": 50,
    "Total aset": 750,
    "Jumlah ekuitas": 750,
  });
  expect(await january(`&cabang_id=${second}`)).toMatchObject({ 3201: -300, "Total aset": -300 });
  expect(await figuresOf(klinik, "laba-rugi?tgl_awal=2024-11-01&tgl_akhir=2025-01-31")).toMatchObject({
    "Laba sebelum pajak": 750,
  });
  const { path } = before[1].rows.find(({ label }) => label === "Laba tahun berjalan").cells[0];
  expect(
    (await klinik.api("keuangan", `GET keuangan/buku-besar?${path.split("?")[1]}`)).body.totals.akhir,
  ).toBe(-700);

  await reopen(klinik, "2025-01-31");
  await reopen(klinik, "2024-12-31");
  expect(await january()).toMatchObject(unclosed);
  await aJurnal(klinik, { 6102: 100, 1591: -100 }, "2024-12-31");
  await close(klinik, "2024-12-31");
  expect(await january()).toMatchObject({ 3201: 600 });
  expect(await klinik.failedChecks()).toEqual([]);
});

test("on New Year's morning an adjustment is offered for 31 December, until that is closed", async ({
  klinik,
}) => {
  const offered = () => klinik.as("keuangan", findAdjustmentDay);
  klinik.now = noon("2024-11-20");
  await aJurnal(klinik, { 6101: 100, 1102: -100 }, "2024-11-15");
  expect(await offered()).toBeNull();

  klinik.now = new Date("2025-01-01T05:00:00+07:00");
  expect(await offered()).toBe("2024-12-31");
  await close(klinik, "2024-12-31");
  expect(await offered()).toBeNull();
});
