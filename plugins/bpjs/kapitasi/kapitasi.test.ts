import { aLabOrder } from "@nadi/lis/testing";
import { listTransferOptions } from "@nadi/master/contract.server";
import { aTarif, eventBalances } from "@nadi/master/testing";
import { addMonths } from "@nadi/platform/format";
import { refusalOf, test } from "@nadi/platform/testing";
import { recordTindakan } from "@nadi/rekam-medis/contract.server";
import { withdrawVisit } from "@nadi/rekam-medis/testing";
import { setCover } from "@nadi/tagihan/contract.server";
import { expect } from "vitest";
import { connect, drain } from "../testing";
import { cancelKapitasi, receiveKapitasi } from "./kapitasi.server";
import { answerKlaim, submitKlaim, undoKlaim } from "./klaim.server";
import { countUnclaimedBefore, listServices } from "./services.server";

const receiptIn = async (ctx) => ({
  tanggal: ctx.today(),
  metode_bayar_id: (await listTransferOptions(ctx))[0].value,
});

test("capitation is booked once a month, and can be taken back", async ({ klinik }) => {
  const receive = () =>
    klinik.as("keuangan", async (ctx) =>
      receiveKapitasi(ctx, {
        ...(await receiptIn(ctx)),
        bulan: "2026-03",
        peserta: 1000,
        jumlah: 12_000_000,
      }),
    );
  const id = await receive();
  expect(await eventBalances(klinik)).toEqual({ bank: 12_000_000, pendapatan_kapitasi: -12_000_000 });
  await expect(receive()).rejects.toThrow(/bpjs_kapitasi_bulan|sudah dicatat/);
  await klinik.as("keuangan", (ctx) => cancelKapitasi(ctx, { id, alasan: "Salah bulan" }));
  expect(await eventBalances(klinik)).toEqual({});
  expect(await klinik.failedChecks()).toEqual([]);
});

test("only a service outside capitation becomes a receivable, at BPJS's tariff", async ({ klinik }) => {
  const { map, aMemberVisit, examine } = await connect(klinik);
  const [covered, claimed, visit] = [
    await aTarif(klinik, { harga: 60_000 }),
    await aTarif(klinik, { harga: 35_000 }),
    await aMemberVisit(),
  ];
  await map("pcare.tindakan", covered.id, "01002");
  await map("pcare.tindakan", claimed.id, "03001", 20_000);
  for (const { id } of [covered, claimed])
    await klinik.as("dokter", (ctx) => recordTindakan(ctx, visit.id, { tarifId: id }));
  await examine(visit.id);
  const settled = { pendapatan_tindakan: -95_000, tanggungan_bpjs: 95_000 };
  expect(await eventBalances(klinik)).toEqual(settled);
  const submit = () => klinik.as("keuangan", (ctx) => submitKlaim(ctx, visit.tanggal.slice(0, 7)));
  const nextMonth = addMonths(visit.tanggal, 1).slice(0, 7);
  const leftOver = () => klinik.as("keuangan", (ctx) => countUnclaimedBefore(ctx, nextMonth));
  expect(await leftOver()).toEqual({ bulan: visit.tanggal.slice(0, 7), count: 1 });

  const id = await submit();
  expect((await leftOver()).count).toBe(0);
  expect(await eventBalances(klinik)).toEqual({
    ...settled,
    tanggungan_bpjs: 60_000,
    piutang_bpjs: 20_000,
    selisih_klaim: 15_000,
  });
  expect((await refusalOf(submit())).message).toContain("Tidak ada layanan");
  expect((await refusalOf(withdrawVisit(klinik, visit.id))).message).toContain("sudah diklaim");

  await klinik.as("keuangan", async (ctx) =>
    answerKlaim(ctx, { ...(await receiptIn(ctx)), id, dibayar: 18_000, alasan: "Verifikasi" }),
  );
  expect(await eventBalances(klinik)).toEqual({
    ...settled,
    tanggungan_bpjs: 60_000,
    bank: 18_000,
    selisih_klaim: 17_000,
  });
  expect(await klinik.failedChecks()).toEqual([]);

  for (const alasan of ["Salah jumlah", "Salah bulan"])
    await klinik.as("keuangan", (ctx) => undoKlaim(ctx, { id, alasan }));
  expect(await eventBalances(klinik)).toEqual(settled);
});

test("a released laboratory test goes to PCare with its result, and is claimed", async ({ klinik }) => {
  const { held, map, aMemberVisit, examine } = await connect(klinik);
  const visit = await aMemberVisit();
  const month = visit.tanggal.slice(0, 7);
  const lab = await aLabOrder(klinik, ["GDP"], { visit, kembali: false });
  const [tarifId] = await klinik.as("admin", (ctx) =>
    ctx.db("lab_tes").where({ kode: "GDP" }).pluck("tarif_id"),
  );
  await map("pcare.tindakan", tarifId, "04001", 20_000);
  await examine(visit.id);
  await drain(klinik);
  expect([held.tindakan, await klinik.as("keuangan", (ctx) => listServices(ctx, month))]).toEqual([[], []]);

  await lab.receive();
  await lab.finish({ GDP: "95" });
  await drain(klinik);
  expect(held.tindakan).toMatchObject([{ kdTindakan: "04001", hasil: 95, biaya: 20_000 }]);
  await klinik.as("keuangan", (ctx) => submitKlaim(ctx, month));
  expect(await eventBalances(klinik)).toEqual({
    pendapatan_penunjang: -25_000,
    piutang_bpjs: 20_000,
    selisih_klaim: 5_000,
  });
  expect(await klinik.failedChecks()).toEqual([]);
});

test("what the patient pays for is not claimed, and what is claimed cannot become theirs", async ({
  klinik,
}) => {
  const { map, aMemberVisit, examine } = await connect(klinik);
  const [tarif, own, claimed] = [
    await aTarif(klinik, { harga: 35_000 }),
    await aMemberVisit(),
    await aMemberVisit(),
  ];
  await map("pcare.tindakan", tarif.id, "03001", 20_000);
  for (const { id } of [own, claimed]) {
    await klinik.as("dokter", (ctx) => recordTindakan(ctx, id, { tarifId: tarif.id }));
    await examine(id);
  }
  const chargePatient = ({ id }) =>
    klinik.as("admin", async (ctx) => {
      const biayaPasien = await ctx.db("biaya").where({ kunjungan_id: id }).pluck("id");
      await setCover(ctx, {
        kunjunganId: id,
        tanggungan: "100",
        biayaPasien,
        alasan: "Atas permintaan sendiri",
      });
    });

  await chargePatient(own);
  await klinik.as("keuangan", (ctx) => submitKlaim(ctx, own.tanggal.slice(0, 7)));
  expect(await eventBalances(klinik)).toEqual({
    pendapatan_tindakan: -35_000,
    piutang_bpjs: 20_000,
    selisih_klaim: 15_000,
  });
  expect((await refusalOf(chargePatient(claimed))).message).toContain("sudah diklaim");
});
