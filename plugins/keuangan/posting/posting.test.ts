import { aProduk } from "@nadi/inventori/testing";
import { openLaci, sellGoods } from "@nadi/kasir/testing";
import { listMetodeBayar } from "@nadi/master/contract.server";
import { refusalOf, runImport, test, TestKlinik } from "@nadi/platform/testing";
import { expect } from "vitest";
import { akunList } from "../akun/akun.server";
import { BAGAN_BAWAAN } from "../akun/bagan";
import { loadAlerts } from "../dashboard/alerts.server";
import { insertJurnal } from "../jurnal/insert.server";
import { moveStrayBalances, setPemetaan } from "../pemetaan/pemetaan.server";
import { POS } from "../pemetaan/pos";
import { loadBagan } from "../pemetaan/resolve.server";
import { closePeriod } from "../periode/close.server";
import { startBooks } from "../saldo-awal/cut-off.server";
import { getSaldoAwal, saveSaldoAwal } from "../saldo-awal/saldo-awal.server";
import { accountsOf, aJurnal, anEvent, balancesOf, figuresOf, noon, recordEvent } from "../testing";
import { postEvents } from "./post.server";
import { lastOldEventId, mergeDailySums } from "./upkeep.server";

const toggle = (klinik, enabled) => klinik.api("admin", "PUT plugins/keuangan", { enabled });
const map = (klinik, pos, akun_id, metode_bayar_id = null) =>
  klinik.as("keuangan", (ctx) => setPemetaan(ctx, { pos, akun_id, metode_bayar_id }));
const anAkun = async (klinik, kode, kelompok) =>
  (await klinik.as("keuangan", (ctx) => akunList.create(ctx, { kode, nama: `Akun ${kode}`, kelompok }))).id;
function aSignal() {
  let resolve;
  return { promise: new Promise((done) => (resolve = done)), resolve };
}
const SALE = { bank: 5000, pendapatan_obat: -5000 };

test("every pos has a default account, and each control account serves one pos", () => {
  const codes = Object.values(BAGAN_BAWAAN).flatMap(Object.keys);
  const all = [...POS.values()];
  expect(all.filter(({ akun }) => !codes.includes(akun))).toEqual([]);
  expect(
    all.filter((pos) => pos.kontrol && all.some((other) => other !== pos && other.akun === pos.akun)),
  ).toEqual([]);
});

test("an event is posted once, and falls with its transaction", async ({ klinik }) => {
  await anEvent(klinik, SALE);
  const failing = klinik.as("admin", async (ctx) => {
    await recordEvent(ctx, SALE);
    throw new Error("Stopped");
  });
  await expect(failing).rejects.toThrow("Stopped");
  const repost = () => klinik.as("admin", async (ctx) => postEvents(ctx, await ctx.db("peristiwa_keuangan")));
  await Promise.all([repost(), repost()]);
  expect(await balancesOf(klinik)).toEqual({ 1102: 5000, 4103: -5000 });
});

test("an import's dry run posts nothing, and the import posts its stock", async ({ klinik }) => {
  const file = "nama;harga_jual;harga_beli;stok\nKasa;2000;1000;7";
  await runImport(klinik, "produk?dry_run=1", file);
  expect(await balancesOf(klinik)).toEqual({});
  await runImport(klinik, "produk", file);
  expect(await balancesOf(klinik)).toEqual({ 1301: 7000, 3101: -7000 });
});

test("the database refuses an unbalanced journal, a later line, an empty journal and any change", async ({
  klinik,
}) => {
  const akun = await accountsOf(klinik);
  const { id } = await aJurnal(klinik, { 6101: 100, 1102: -100 });
  const attempt = (work) => expect(klinik.as("admin", work)).rejects;
  const head = (ctx) => ({
    nomor: "X",
    cabang_id: ctx.cabang.id,
    tanggal: ctx.today(),
    jenis: "umum",
    keterangan: "Uji",
  });
  const baris = [
    { akun_id: akun[6101], jumlah: 100 },
    { akun_id: akun[1102], jumlah: -99 },
  ];

  await attempt(async (ctx) =>
    insertJurnal(ctx, await loadBagan(ctx), [{ ...head(ctx), baris }]),
  ).toMatchObject({ constraint: "jurnal_seimbang" });
  await attempt((ctx) => ctx.db("jurnal").insert({ ...head(ctx), total: 1 })).toMatchObject({
    constraint: "jurnal_seimbang",
  });
  await attempt(async (ctx) => {
    const lines = await ctx
      .db("jurnal_baris")
      .select("jurnal_id", "cabang_id", "tanggal", "akun_id", "debit", "kredit", "pos", "sifat");
    await ctx.db("jurnal_baris").insert(lines);
  }).toMatchObject({ constraint: "jurnal_seimbang" });
  await attempt((ctx) => ctx.db("jurnal").where({ id }).update({ total: 1 })).toThrow("permission denied");
  await attempt((ctx) => ctx.db("jurnal_baris").delete()).toThrow("permission denied");
});

test("a sale waits neither for another that is still open, nor for a closing or a remapping", async ({
  klinik,
}) => {
  const akun = await accountsOf(klinik);
  await anEvent(klinik, SALE, "2025-01-10");
  const [held, release] = [aSignal(), aSignal()];
  const slow = klinik.as("admin", async (ctx) => {
    await recordEvent(ctx, SALE);
    await postEvents(ctx, await ctx.db("peristiwa_keuangan"));
    await closePeriod(ctx, "2025-01-31");
    await setPemetaan(ctx, { pos: "diskon", akun_id: akun[4902], metode_bayar_id: null });
    await ctx.db("akun").where({ id: akun[1102] }).update({ kode: "1112" });
    held.resolve();
    await release.promise;
  });
  await Promise.race([held.promise, slow]);
  try {
    await klinik.as("kasir", async (ctx) => {
      await ctx.db.raw("set local lock_timeout = '1ms'");
      await recordEvent(ctx, SALE);
      await recordEvent(ctx, SALE, { tanggal: "2025-01-20" });
    });
  } finally {
    release.resolve();
    await slow;
  }
  expect(await balancesOf(klinik, "2025-01-31")).toEqual({ 1112: 5000, 4103: -5000 });
  expect(await balancesOf(klinik, "2025-02-01")).toEqual({ 1112: 10_000, 4103: -10_000 });
  expect(await klinik.failedChecks()).toEqual([]);
});

test("merging the daily sums keeps them true, and the check sees one that is not", async ({ klinik }) => {
  await Promise.all([1, 2, 3, 4].map(() => anEvent(klinik, SALE, "2025-01-10")));
  await klinik.as("admin", mergeDailySums);
  await anEvent(klinik, SALE, "2025-01-10");
  await klinik.as("admin", mergeDailySums);
  expect(await klinik.as("admin", (ctx) => ctx.db("mutasi_harian").pluck("baris"))).toEqual([5, 5]);
  expect(await klinik.failedChecks()).toEqual([]);
  await klinik.as("admin", (ctx) => ctx.db("mutasi_harian").increment("debit", 1));
  expect((await klinik.failedChecks()).map(({ name }) => name)).toContain(
    "Ringkasan harian sama dengan baris jurnal",
  );
});

test("the totals are merged too, and the check sees one that is not true", async ({ klinik }) => {
  await Promise.all(["2024-12-31", "2025-01-10", "2025-01-11"].map((day) => anEvent(klinik, SALE, day)));
  await klinik.as("admin", mergeDailySums);
  expect(await klinik.as("admin", (ctx) => ctx.db("mutasi_total").pluck("baris"))).toEqual([3, 3]);
  expect(await balancesOf(klinik, "2025-01-10")).toEqual({ 1102: 10_000, 4103: -10_000 });
  await klinik.as("admin", (ctx) => ctx.db("mutasi_total").increment("debit", 1));
  expect((await klinik.failedChecks()).map(({ name }) => name)).toContain(
    "Total tiap akun sama dengan ringkasan harian",
  );
});

test("the night looks for missed events among those of the last seven days", async ({ klinik }) => {
  for (const day of ["2025-01-01", "2025-01-02", "2025-01-04"]) await anEvent(klinik, SALE, day);
  const ids = await klinik.as("admin", (ctx) => ctx.db("peristiwa_keuangan").orderBy("id").pluck("id"));
  expect(await klinik.as("admin", lastOldEventId, { at: noon("2025-01-10") })).toBe(ids[1]);
  expect(await klinik.as("admin", lastOldEventId, { at: noon("2025-01-05") })).toBeUndefined();
});

test("an unknown pos goes to suspense with an alert, and mapping it mends each open month", async ({
  klinik,
}) => {
  const akun = await accountsOf(klinik);
  for (const day of ["2025-01-10", "2025-02-10", "2025-03-10"])
    await anEvent(klinik, { bank: 700, sewa_kantin: -700 }, day);
  await klinik.as("keuangan", (ctx) => closePeriod(ctx, "2025-01-31"));
  expect(await balancesOf(klinik)).toEqual({ 1102: 2100, 1499: -2100 });
  expect((await klinik.as("keuangan", loadAlerts)).unmapped).toEqual(["sewa_kantin"]);

  await map(klinik, "sewa_kantin", akun[7101]);
  await klinik.as("admin", moveStrayBalances);

  expect(await balancesOf(klinik, "2025-02-28")).toEqual({ 1102: 1400, 7101: -1400 });
  expect(await balancesOf(klinik)).toEqual({ 1102: 2100, 7101: -2100 });
  expect((await klinik.as("keuangan", loadAlerts)).unmapped).toEqual([]);
});

test("a payment method may have its own account, and a control account's balance follows its mapping", async ({
  klinik,
}) => {
  const akun = await accountsOf(klinik);
  const transfer = (await klinik.as("admin", listMetodeBayar)).find(({ jenis }) => jenis === "transfer");
  await map(klinik, "bank", await anAkun(klinik, "1105", "kas"), transfer.id);
  await klinik.as("admin", (ctx) => recordEvent(ctx, SALE, { ref: transfer.id }));
  await anEvent(klinik, SALE);
  await aProduk(klinik);
  for (const [pos, kode] of [
    ["bank", 6101],
    ["persediaan", 1208],
    ["hpp", 1301],
    ["piutang_pasien", 1203],
    ["diskon", 1499],
  ])
    expect((await refusalOf(map(klinik, pos, akun[kode]))).errors).toHaveProperty("akun_id");

  await map(klinik, "persediaan", await anAkun(klinik, "1311", "persediaan"));
  expect(await balancesOf(klinik)).toEqual({
    1102: 5000,
    1105: 5000,
    4103: -10_000,
    1311: 60_000,
    3101: -60_000,
  });
  await map(klinik, "persediaan", null);
  expect(await balancesOf(klinik)).toMatchObject({ 1301: 60_000 });
  expect(await klinik.failedChecks()).toEqual([]);
});

test("turned off and on again, the books post what they missed", async ({ klinik }) => {
  await anEvent(klinik, SALE);
  await toggle(klinik, false);
  await klinik.as("admin", async (ctx) => {
    for (let made = 0; made < 1005; made++) await recordEvent(ctx, SALE);
  });
  expect(await balancesOf(klinik)).toEqual({ 1102: 5000, 4103: -5000 });
  await toggle(klinik, true);
  expect((await klinik.failedChecks()).map(({ name }) => name)).toContain(
    "Setiap peristiwa keuangan sudah dijurnal",
  );
  await klinik.runJobs();
  expect(await balancesOf(klinik)).toEqual({ 1102: 5000 * 1006, 4103: -5000 * 1006 });
  expect(await klinik.failedChecks()).toEqual([]);
});

test("books that were turned off before their first journal ask for a cut-off", async ({ klinik }) => {
  await toggle(klinik, false);
  await anEvent(klinik, SALE, "2025-02-20");
  await anEvent(klinik, SALE, "2025-03-05");
  await toggle(klinik, true);
  expect([await balancesOf(klinik), (await klinik.as("keuangan", loadAlerts)).isWaiting]).toEqual([{}, true]);
  await klinik.as("keuangan", (ctx) => startBooks(ctx, "2025-03-01"));
  expect(await balancesOf(klinik)).toEqual({ 1102: 5000, 4103: -5000 });
});

test("a claim and a commission that are open at the cut-off leave nothing once paid", async () => {
  const klinik = await TestKlinik.create({ plugins: ["master"] });
  await anEvent(klinik, { piutang_bpjs: 900, tanggungan_bpjs: -900 }, "2025-02-20");
  await anEvent(klinik, { beban_komisi: 200, utang_komisi: -200 }, "2025-02-28");
  await anEvent(klinik, { bank: 700, utang_komisi: 200, piutang_bpjs: -900 }, "2025-03-01");
  await toggle(klinik, true);
  await klinik.as("keuangan", (ctx) => startBooks(ctx, "2025-03-01"));
  expect(await balancesOf(klinik, "2025-02-28")).toEqual({ 1203: 900, 2104: -200, 3101: -700 });
  expect(await balancesOf(klinik)).toEqual({ 1102: 700, 3101: -700 });
});

test("a clinic that starts late opens with its sub-ledgers at the cut-off, and posts from there", async () => {
  const klinik = await TestKlinik.create({
    plugins: ["master", "pasien", "kunjungan", "tagihan", "kasir", "inventori"],
  });
  klinik.now = noon("2025-02-20");
  await klinik.as("kasir", (ctx) => openLaci(ctx, { modal: 0 }));
  const obat = await aProduk(klinik, { harga: 1000, batches: [{ qty: 100, harga_beli: 600 }] });
  await sellGoods(klinik, obat, 10);
  klinik.now = noon("2025-03-05");
  await sellGoods(klinik, obat, 5);
  await toggle(klinik, true);
  await sellGoods(klinik, obat, 1);
  expect([await balancesOf(klinik), (await klinik.as("keuangan", loadAlerts)).isWaiting]).toEqual([{}, true]);
  expect((await refusalOf(aJurnal(klinik, { 6101: 1, 1102: -1 }))).message).toContain("belum dimulai");

  await Promise.allSettled([1, 2].map(() => klinik.as("keuangan", (ctx) => startBooks(ctx, "2025-03-01"))));

  expect(await balancesOf(klinik, "2025-02-28")).toEqual({ 1101: 10_000, 1301: 54_000, 3101: -64_000 });
  expect(await figuresOf(klinik, "laba-rugi?tgl_awal=2025-01-01&tgl_akhir=2025-03-31")).toMatchObject({
    "Laba kotor": 2400,
  });
  expect((await refusalOf(aJurnal(klinik, { 6101: 1, 1102: -1 }, "2025-02-28"))).errors).toHaveProperty(
    "tanggal",
  );

  const akun = await accountsOf(klinik);
  const save = (baris) =>
    klinik.as("keuangan", (ctx) => saveSaldoAwal(ctx, { tanggal: "2025-03-05", baris }));
  await save([
    { akun_id: akun[1101], debit: 3000 },
    { akun_id: akun[1102], debit: 1 },
  ]);
  await save([
    { akun_id: akun[1101], debit: 4000 },
    { akun_id: akun[2501], kredit: 500 },
  ]);
  expect((await refusalOf(save([{ akun_id: akun[1301], debit: 1 }]))).status).toBe(422);
  expect(await balancesOf(klinik, "2025-02-28")).toEqual({
    1101: 4000,
    1301: 54_000,
    2501: -500,
    3101: -57_500,
  });
  expect((await klinik.as("keuangan", getSaldoAwal)).rows[0]).toMatchObject({ saldo: 4000, bawaan: 10_000 });

  // Money that arrived before the cut-off, but was entered after it while the plugin was off.
  await toggle(klinik, false);
  await klinik.as("admin", (ctx) => recordEvent(ctx, SALE, { tanggal: "2025-02-25" }));
  await toggle(klinik, true);
  expect(await balancesOf(klinik, "2025-03-01")).toMatchObject({ 1102: 5000 });
  expect(await klinik.failedChecks()).toEqual([]);
});
