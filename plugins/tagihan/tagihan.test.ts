import { cancelKunjungan, finishTahap } from "@nadi/kunjungan/contract.server";
import { aKunjungan } from "@nadi/kunjungan/testing";
import { listPenjamin, usesPenjamin } from "@nadi/master/contract.server";
import { aPenjamin } from "@nadi/master/testing";
import { TestKlinik } from "@nadi/platform/testing";
import { expect, test } from "vitest";
import {
  getBillStatus,
  isPkp,
  removeCharge,
  reverseSettlement,
  setCharge,
  setCover,
} from "./contract.server";
import { aCharge, chargesOf, payBill } from "./testing";

const create = () => TestKlinik.create({ plugins: ["master", "pasien", "kunjungan", "tagihan", "keuangan"] });
const status = (klinik, id) => klinik.as("kasir", (ctx) => getBillStatus(ctx, id));
const finish = (klinik, id) => klinik.as("dokter", (ctx) => finishTahap(ctx, id, "poli"));

/** Debit less credit of every account that is not nil. */
async function books(klinik) {
  const balances = {};
  for (const baris of await klinik.as("admin", (ctx) => ctx.db("peristiwa_keuangan").pluck("baris")))
    for (const { pos, debit, kredit } of baris) balances[pos] = (balances[pos] ?? 0) + debit - kredit;
  return Object.fromEntries(Object.entries(balances).filter(([, amount]) => amount !== 0));
}

async function aBpjsVisit(klinik) {
  const bpjs = (await klinik.as("admin", listPenjamin)).find(({ jenis }) => jenis === "bpjs");
  return aKunjungan(klinik, { penjamin_id: bpjs.id });
}

test("a source has one charge, which keeps its first price", async () => {
  const klinik = await create();
  const { id } = await aKunjungan(klinik);
  expect(await status(klinik, id)).toEqual({
    total: 0,
    due: 0,
    kredit: 0,
    utang: 0,
    deposit: 0,
    isSettled: true,
  });
  const charge = await aCharge(klinik, id, { harga: 1000, qty: 10 });
  await Promise.all(
    [1, 2].map(() => klinik.as("dokter", (ctx) => setCharge(ctx, { ...charge, qty: "2.5", harga: 9000 }))),
  );
  expect(await status(klinik, id)).toEqual({
    total: 2500,
    due: 2500,
    kredit: 0,
    utang: 0,
    deposit: 0,
    isSettled: false,
  });
  await klinik.as("dokter", (ctx) => removeCharge(ctx, { ...charge, alasan: "Salah" }));
  expect(await chargesOf(klinik, id)).toEqual([]);
});

test("a paid charge cannot change until its payment is reversed, and a later one is due", async () => {
  const klinik = await create();
  const { id } = await aKunjungan(klinik);
  const charge = await aCharge(klinik, id);
  const paid = await payBill(klinik, id);
  const change = () => klinik.as("dokter", (ctx) => setCharge(ctx, { ...charge, qty: 2 }));
  await expect(change()).rejects.toThrow("Konsultasi sudah dibayar");
  await expect(klinik.as("dokter", (ctx) => removeCharge(ctx, { ...charge, alasan: "x" }))).rejects.toThrow(
    "sudah dibayar",
  );
  await aCharge(klinik, id, { harga: 7000 });
  expect(await status(klinik, id)).toEqual({
    total: 57_000,
    due: 7000,
    kredit: 0,
    utang: 0,
    deposit: 0,
    isSettled: false,
  });

  const reverse = () =>
    klinik.as("admin", (ctx) => reverseSettlement(ctx, { id: paid, alasan: "Salah pasien" }));
  await reverse();
  await expect(reverse()).rejects.toThrow("sudah dibatalkan");
  await change();
  expect((await status(klinik, id)).due).toBe(107_000);
  expect(await books(klinik)).toEqual({});
  expect(await klinik.failedChecks()).toEqual([]);
});

test("a guarantor's surcharge applies by kind of charge, and only while the setting is on", async () => {
  const klinik = await create();
  const penjamin = await aPenjamin(klinik, { tambahan_obat: "10", tambahan_tindakan: "5000" });
  const { id } = await aKunjungan(klinik, { penjamin_id: penjamin.id });
  await aCharge(klinik, id, { kategori: "obat", harga: 1005, qty: 2 });
  await aCharge(klinik, id, { harga: 50_000 });
  await klinik.as("admin", (ctx) => usesPenjamin.set(ctx, false));
  await aCharge(klinik, id, { harga: 20_000 });
  expect((await chargesOf(klinik, id)).map((line) => line.harga_satuan)).toEqual([1106, 55_000, 20_000]);
  await finish(klinik, id);
  expect(await books(klinik)).toEqual({
    piutang_penjamin: 77_212,
    pendapatan_obat: -2212,
    pendapatan_tindakan: -75_000,
  });
});

test("a BPJS visit is booked as covered when it ends, and again when a charge changes", async () => {
  const klinik = await create();
  await klinik.as("admin", (ctx) => isPkp.set(ctx, true));
  const { id } = await aBpjsVisit(klinik);
  const charge = await aCharge(klinik, id, { kategori: "obat", harga: 111_000, kenaPpn: true });
  expect(await status(klinik, id)).toEqual({
    total: 111_000,
    due: 0,
    kredit: 0,
    utang: 0,
    deposit: 0,
    isSettled: true,
  });
  await finish(klinik, id);
  expect(await books(klinik)).toEqual({
    tanggungan_bpjs: 111_000,
    pendapatan_obat: -100_000,
    ppn_keluaran: -11_000,
  });
  await klinik.as("dokter", (ctx) => setCharge(ctx, { ...charge, qty: 2 }));
  expect(await books(klinik)).toEqual({
    tanggungan_bpjs: 222_000,
    pendapatan_obat: -200_000,
    ppn_keluaran: -22_000,
  });
  expect(await klinik.failedChecks()).toEqual([]);
});

test("lowering the cover needs a permission, and splits the bill", async () => {
  const klinik = await create();
  const { id } = await aBpjsVisit(klinik);
  await aCharge(klinik, id, { harga: 100_000 });
  await aCharge(klinik, id, { harga: 30_000 });
  await finish(klinik, id);
  const [, own] = await chargesOf(klinik, id);
  const change = { kunjunganId: id, tanggungan: "80", biayaPasien: [own.id], alasan: "Di luar manfaat" };
  await expect(klinik.as("perawat", (ctx) => setCover(ctx, change))).rejects.toMatchObject({ status: 403 });
  await klinik.as("kasir", (ctx) => setCover(ctx, change));
  expect((await status(klinik, id)).due).toBe(50_000);
  await payBill(klinik, id);
  expect(await books(klinik)).toEqual({
    kas: 50_000,
    tanggungan_bpjs: 80_000,
    pendapatan_tindakan: -130_000,
  });
  expect(await klinik.failedChecks()).toEqual([]);
});

test("a ceiling holds over several settlements", async () => {
  const klinik = await create();
  const { id } = await aKunjungan(klinik, { penjamin_id: (await aPenjamin(klinik)).id });
  await aCharge(klinik, id, { harga: 70_000 });
  await klinik.as("kasir", (ctx) =>
    setCover(ctx, { kunjunganId: id, tanggungan: "100000", biayaPasien: [], alasan: "Plafon" }),
  );
  await finish(klinik, id);
  await aCharge(klinik, id, { harga: 50_000 });
  expect((await status(klinik, id)).due).toBe(20_000);
  await payBill(klinik, id);
  expect(await books(klinik)).toMatchObject({ kas: 20_000, piutang_penjamin: 100_000 });
});

test("cancelling a visit empties its bill, and is refused once it is paid", async () => {
  const klinik = await create();
  const [unpaid, paid] = [await aKunjungan(klinik), await aKunjungan(klinik)];
  const cancel = ({ id }) => klinik.as("admin", (ctx) => cancelKunjungan(ctx, id, "Pulang"));
  for (const { id } of [unpaid, paid]) await aCharge(klinik, id);
  await payBill(klinik, paid.id);
  await cancel(unpaid);
  expect((await status(klinik, unpaid.id)).total).toBe(0);
  await expect(cancel(paid)).rejects.toThrow("sudah dibayar");
});

test("the checks notice a charge changed behind the ledger's back, and a sale without its event", async () => {
  const klinik = await create();
  const { id } = await aKunjungan(klinik);
  await aCharge(klinik, id);
  await payBill(klinik, id);
  await klinik.as("admin", async (ctx) => {
    await ctx.db("biaya").update({ qty: 3 });
    await ctx.db("pelunasan").insert({ ...(await ctx.db("pelunasan").first()), id: undefined });
  });
  expect((await klinik.failedChecks()).map(({ name }) => name)).toEqual([
    "Setiap tagihan sama dengan pelunasannya ditambah sisanya",
    "Setiap penjualan memiliki peristiwa keuangannya",
  ]);
});
