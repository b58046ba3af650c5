import { refusalOf, runImport, test, TestKlinik } from "@nadi/platform/testing";
import { expect } from "vitest";
import { akunList } from "../akun/akun.server";
import { cancelBiaya, recordBiaya } from "../biaya/biaya.server";
import { accountsOf, aJurnal, anEvent, balancesOf, figuresOf, noon } from "../testing";
import { listJurnal } from "./list.server";
import { getJurnal } from "./read.server";
import { reverseJurnal } from "./write.server";

const reverse = (klinik, id, tanggal = null) =>
  klinik.as("keuangan", (ctx) => reverseJurnal(ctx, id, { tanggal, alasan: "Salah" }));

test("a journal's faults are told at their fields", async ({ klinik }) => {
  klinik.now = noon("2025-03-10");
  const faultsOf = async (amounts, day) => (await refusalOf(aJurnal(klinik, amounts, day))).errors;
  expect(await faultsOf({ 1102: -900, 6101: 1000 })).toEqual({
    baris: ["Belum seimbang: kredit kurang Rp 100."],
  });
  expect(await faultsOf({ 6101: 1000 })).toHaveProperty("baris");
  expect(await faultsOf({ 1102: 0, 6101: 0 })).toHaveProperty(["baris[0].debit"]);
  expect(await faultsOf({ 1102: -5, 1301: 5 })).toHaveProperty(["baris[1].akun_id"]);
  expect(await faultsOf({ 1102: -5, 9999: 5 })).toHaveProperty(["baris[1].akun_id"]);
  expect(await faultsOf({ 1102: -5, 6101: 5 }, "2025-04-01")).toHaveProperty("tanggal");
  expect((await aJurnal(klinik, { 1102: -5, 6101: 5 }, "2025-02-28")).nomor).toBe("JU-2502-0001");
});

test("a manual journal is reversed once, and an automatic one never", async ({ klinik }) => {
  const { id } = await aJurnal(klinik, { 6101: 1000, 1102: -1000 }, "2025-03-10");
  expect((await refusalOf(reverse(klinik, id, "2025-03-09"))).errors).toHaveProperty("tanggal");
  const tries = await Promise.allSettled([reverse(klinik, id), reverse(klinik, id)]);
  const done = tries.filter(({ status }) => status === "fulfilled");
  expect(done.map(({ value }) => value.nomor)).toEqual(["JU-2503-0002"]);
  expect(await balancesOf(klinik, "2025-03-10")).toEqual({});
  expect((await refusalOf(reverse(klinik, done[0].value.id))).status).toBe(409);

  await anEvent(klinik, { bank: 5, pendapatan_lain: -5 });
  const [automatic] = (await klinik.as("keuangan", (ctx) => listJurnal(ctx, { jenis: "otomatis" }))).data;
  expect((await refusalOf(reverse(klinik, automatic.id))).message).toContain("dokumen asalnya");
});

test("cash in, cash out and a card settlement less its fee", async ({ klinik }) => {
  const akun = await accountsOf(klinik);
  const post = (path, body, role = "keuangan") =>
    klinik.api(role, `POST keuangan/${path}`, { tanggal: "10-03-2025", keterangan: "Uji", ...body });
  const kas = (kode, lines) => ({
    akun_kas_id: akun[kode],
    baris: Object.entries(lines).map(([each, jumlah]) => ({ akun_id: akun[each], jumlah })),
  });
  await post("kas-masuk", kas(1102, { 2501: 9000, 3101: 1000 }));
  await post("kas-keluar", kas(1102, { 1501: 4000, 1401: 440 }));
  await anEvent(klinik, { kliring: 1000, pendapatan_obat: -1000 }, "2025-03-09");
  await post("pindah-dana", {
    dari_akun_id: akun[1103],
    ke_akun_id: akun[1102],
    jumlah: 1000,
    biaya_bank: 7,
  });

  expect((await post("kas-masuk", kas(6101, { 3101: 1 }))).body.errors).toHaveProperty("akun_kas_id");
  expect((await post("kas-keluar", kas(1102, { 2101: 1 }))).body.errors).toHaveProperty(["baris[0].akun_id"]);
  expect(
    (await post("pindah-dana", { dari_akun_id: akun[1102], ke_akun_id: akun[1102], jumlah: 1 })).body.errors,
  ).toHaveProperty("ke_akun_id");
  expect((await post("kas-masuk", kas(1102, { 3101: 1 }), "kasir")).status).toBe(403);
  expect(await figuresOf(klinik, "arus-kas?tgl_awal=2025-03-01&tgl_akhir=2025-03-31")).toMatchObject({
    "Arus kas dari operasi": 1000 - 7 - 440,
    "Arus kas dari investasi": -4000,
    "Arus kas dari pendanaan": 10_000,
    "Kas dan bank di akhir periode": 6553,
  });
});

test("a cancelled expense leaves its list's total and its category", async ({ klinik }) => {
  const akun = await accountsOf(klinik);
  const { id: kategori_biaya_id } = await klinik.as("admin", (ctx) =>
    ctx.db("kategori_biaya").where({ nama: "Pemasaran" }).first(),
  );
  const spend = (jumlah) =>
    klinik.as("keuangan", (ctx) =>
      recordBiaya(ctx, {
        tanggal: ctx.today(),
        keterangan: "Brosur",
        kategori_biaya_id,
        jumlah,
        akun_kas_id: akun[1104],
      }),
    );
  const [wrong] = [await spend(900), await spend(90)];
  await klinik.as("keuangan", (ctx) => cancelBiaya(ctx, wrong.id, "Salah ketik"));
  const other = await aJurnal(klinik, { 6101: 1, 1102: -1 });
  expect((await refusalOf(klinik.as("keuangan", (ctx) => cancelBiaya(ctx, other.id, "Bukan")))).status).toBe(
    409,
  );

  expect(await klinik.as("keuangan", (ctx) => listJurnal(ctx, { jenis: "biaya" }))).toMatchObject({
    total: 3,
    jumlah: 90,
  });
  expect(await figuresOf(klinik, "biaya")).toEqual({ Pemasaran: 90, "Total biaya": 90 });
});

test("a user of one branch reads no other branch's journals", async () => {
  const klinik = await TestKlinik.create({ branches: 2 });
  const [own, other] = klinik.branches;
  await anEvent(klinik, { bank: 5, pendapatan_lain: -5 }, undefined, other.id);
  const [{ id }] = (await klinik.as("keuangan", (ctx) => listJurnal(ctx, {}))).data;
  const limited = (work) => klinik.as("keuangan", (ctx) => work({ ...ctx, branches: [own] }));
  expect((await limited((ctx) => listJurnal(ctx, {}))).total).toBe(0);
  expect((await refusalOf(limited((ctx) => listJurnal(ctx, { cabang_id: other.id })))).status).toBe(422);
  expect((await refusalOf(limited((ctx) => getJurnal(ctx, { id })))).status).toBe(404);
});

test("the chart is imported and renumbered, and an account in use keeps its class and stays active", async ({
  klinik,
}) => {
  const file =
    "No Akun;Nama Perkiraan;Tipe Akun\n1102;Bank BCA;Kas/Bank\n0110.01;Bank Mandiri;Bank\n1301;Obat;Beban\n7000;Aneh;Planet";
  const result = await runImport(klinik, "akun", file, "keuangan");
  expect(result).toMatchObject({ added: 1, updated: 1 });
  expect(result.rejected.map(({ row }) => row).toSorted()).toEqual([4, 5]);

  const akun = await accountsOf(klinik);
  await klinik.as("keuangan", (ctx) =>
    akunList.update(
      ctx,
      { id: akun[4103], version: 1 },
      { kode: "4-300", nama: "Obat", kelompok: "pendapatan" },
    ),
  );
  await anEvent(klinik, { bank: 5, pendapatan_obat: -5 });
  await aJurnal(klinik, { "0110.01": 3, 1102: -3 });
  expect(await balancesOf(klinik)).toEqual({ 1102: 2, "0110.01": 3, "4-300": -5 });

  const deactivate = (kode) => klinik.as("keuangan", (ctx) => akunList.setActive(ctx, akun[kode], false));
  expect((await refusalOf(deactivate(1102))).message).toContain("dipetakan");
  expect((await refusalOf(deactivate("0110.01"))).message).toContain("bersaldo Rp 3");
  expect((await refusalOf(deactivate(6111))).message).toContain("kategori");
  await deactivate(8101);
  expect((await refusalOf(aJurnal(klinik, { 8101: 1, 1102: -1 }))).status).toBe(422);
});
