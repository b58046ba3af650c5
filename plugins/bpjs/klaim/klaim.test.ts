import { listTransferOptions } from "@nadi/master/contract.server";
import { aPasien } from "@nadi/pasien/testing";
import { refusalOf, test } from "@nadi/platform/testing";
import { chargeUpgrade } from "@nadi/rawat-inap/contract.server";
import { aDischarge, aKamar, aRawatInap } from "@nadi/rawat-inap/testing";
import { signVisit, withdrawVisit } from "@nadi/rekam-medis/testing";
import { receivePayment, reversePayment } from "@nadi/tagihan/contract.server";
import { aCharge } from "@nadi/tagihan/testing";
import { expect } from "vitest";
import { saveSurat } from "../sep/surat.server";
import { aCard, connectHospital } from "../testing";
import { bundleDocument } from "./bundle.server";
import { draftKlaim, loadEpisode } from "./episode.server";
import { billUpgrade, finalizeKlaim, groupKlaim, holdKlaim, reopenKlaim, sendKlaim } from "./klaim.server";
import { claimsQuery, openOrEnded } from "./month.server";
import { listFpk, payFpk, payKlaim, undoFpk, undoPayment } from "./payment.server";
import { listProblems } from "./problems.server";
import { askVerdicts } from "./verdict.server";

async function casemix(klinik) {
  const hospital = await connectHospital(klinik, ["eklaim"]);
  const coder = hospital.by("admin");
  const draft = (id) => klinik.as("admin", async (ctx) => draftKlaim(ctx, await loadEpisode(ctx, id)));
  const group = async (id, change = {}) =>
    groupKlaim(coder, id, {
      ...(await draft(id)),
      kode_tarif: "CS",
      coder_nik: "9999990101800001",
      ...change,
    });
  async function aBilledVisit(harga) {
    const { id } = await hospital.aMemberVisit();
    await hospital.issue(id);
    await aCharge(klinik, id, { harga });
    return id;
  }
  async function aSentClaim(diagnosa) {
    const id = await aBilledVisit(100_000);
    await signVisit(klinik, id);
    await group(id, { diagnosa });
    await finalizeKlaim(coder, id);
    await sendKlaim(coder, id);
    return id;
  }
  /** Debit less credit. */
  const balances = () =>
    klinik.as("admin", async (ctx) => {
      const lines = (await ctx.db("peristiwa_keuangan").pluck("baris")).flat();
      const of = (pos) =>
        lines
          .filter((line) => line.pos === pos)
          .reduce((sum, { debit = 0, kredit = 0 }) => sum + debit - kredit, 0);
      return { piutang: of("piutang_bpjs"), selisih: of("selisih_klaim"), bank: of("bank") };
    });
  return { ...hospital, coder, draft, group, aBilledVisit, aSentClaim, balances };
}

// The simulator's outpatient tariff is 200.000.
test.for([
  { bill: 260_000, paid: 190_000 },
  { bill: 150_000, paid: 190_000 },
  { bill: 150_000, paid: 0 },
])(
  "a bill of $bill is owed at the tariff, paid $paid, and undone to nothing",
  async ({ bill, paid }, { klinik }) => {
    const { coder, group, aBilledVisit, balances, today } = await casemix(klinik);
    const id = await aBilledVisit(bill);
    await signVisit(klinik, id);
    await group(id);
    await finalizeKlaim(coder, id);
    await sendKlaim(coder, id);
    expect(await balances()).toEqual({ piutang: 200_000, selisih: bill - 200_000, bank: 0 });
    expect(await klinik.as("keuangan", (ctx) => ctx.db("piutang").pluck("sisa"))).toEqual([200_000]);
    expect(await klinik.as("keuangan", (ctx) => ctx.db("piutang_mutasi").pluck("jumlah"))).toEqual([200_000]);
    expect((await refusalOf(withdrawVisit(klinik, id))).status).toBe(409);

    await klinik.as("keuangan", async (ctx) => {
      const [account] = await listTransferOptions(ctx);
      await payKlaim(ctx, id, {
        tanggal: today,
        dibayar: paid,
        metode_bayar_id: account.value,
        alasan: "Dipotong",
      });
    });
    expect(await balances()).toEqual({ piutang: 0, selisih: bill - paid, bank: paid });
    expect(await klinik.failedChecks()).toEqual([]);

    await klinik.as("keuangan", (ctx) => undoPayment(ctx, id, "Salah klaim"));
    await klinik.as("admin", (ctx) => holdKlaim(ctx, id, { status: "pending", alasan: "Kode tidak sesuai" }));
    await reopenKlaim(coder, id, "Koding ulang");
    expect(await balances()).toEqual({ piutang: 0, selisih: 0, bank: 0 });
    await group(id, { diagnosa: "I10" });
    await finalizeKlaim(coder, id);
    expect((await balances()).piutang).toBe(200_000);
    expect(await klinik.failedChecks()).toEqual([]);
  },
);

test("a claim is listed in every month while it is unpaid, and once paid in its own alone", async ({
  klinik,
}) => {
  const { aSentClaim, today } = await casemix(klinik);
  const id = await aSentClaim("I10");
  const finance = (work) => klinik.as("keuangan", work);
  const listed = async (bulan) =>
    (await finance((ctx) => claimsQuery(ctx, openOrEnded(ctx, bulan)))).map((row) => row.id);
  const [account] = await finance(listTransferOptions);
  expect(await listed("2001-01")).toEqual([id]);

  await finance((ctx) =>
    payKlaim(ctx, id, { tanggal: today, dibayar: 200_000, metode_bayar_id: account.value }),
  );
  expect(await listed("2001-01")).toEqual([]);
  expect(await listed(today.slice(0, 7))).toEqual([id]);

  await finance((ctx) => undoPayment(ctx, id, "Salah klaim"));
  expect(await listed("2001-01")).toEqual([id]);
});

test("an unfit claim is stopped with its reason, and a lost answer is mended by trying again", async ({
  klinik,
}) => {
  const { coder, group, aBilledVisit, simulator, balances } = await casemix(klinik);
  const id = await aBilledVisit(100_000);
  expect((await refusalOf(group(id, { diagnosa: "W19" }))).errors).toHaveProperty("diagnosa");
  expect((await refusalOf(group(id, { diagnosa: "I10.01" }))).errors).toHaveProperty("diagnosa_inacbg");
  expect((await refusalOf(group(id, { tarif_rs: { obat: 1 } }))).message).toContain("Rincian tarif");
  await group(id, { diagnosa: "I10.01", diagnosa_inacbg: "I10" });
  expect((await refusalOf(finalizeKlaim(coder, id))).message).toContain("belum ditandatangani");

  await signVisit(klinik, id);
  let calls = 0;
  simulator.fail(() => (++calls === 2 ? "drop" : undefined));
  expect((await refusalOf(finalizeKlaim(coder, id))).code).toBe("outage");
  await finalizeKlaim(coder, id);
  expect((await balances()).piutang).toBe(200_000);
});

test("a stay needs an SPRI, is discharged at BPJS, and its upgrade is priced by the grouper", async ({
  klinik,
}) => {
  const { held, place, issue, by, today, group, draft, simulator } = await casemix(klinik);
  const pasien_id = (await aPasien(klinik, { no_bpjs: aCard() })).id;
  const [tempat_tidur_id] = await aKamar(klinik, { kelas: "1" });
  const { id } = await aRawatInap(klinik, {
    pasien_id,
    tempat_tidur_id,
    hak_kelas: "2",
    penjamin_id: place.penjamin_id,
    dokter_id: place.dokter_id,
  });
  expect((await refusalOf(issue(id))).errors).toHaveProperty("no_surat");
  // Both are saved in an outage, when the SPRI has no number yet.
  simulator.fail(() => "html");
  await saveSurat(by("pendaftaran"), id, { ...place, jenis: "spri", tanggal: today });
  await issue(id, {
    kelas_naik: "3",
    pembiayaan: "1",
    laka: "3",
    tgl_kejadian: today,
    propinsi: "1",
    kabupaten: "1",
    kecamatan: "1",
  });
  simulator.fail(() => undefined);
  await aDischarge(klinik, id);
  await klinik.runDeliveries();
  expect(held.sep).toMatchObject([
    {
      jnsPelayanan: "1",
      statusPulang: "3",
      tglPulang: today,
      skdp: { noSurat: held.surat[0].noSuratKontrol },
    },
  ]);

  await group(id, { diagnosa: "A91" });
  const form = await draft(id);
  const problems = () =>
    klinik.as("admin", async (ctx) => (await listProblems(ctx, await loadEpisode(ctx, id), form)).join());
  expect(await problems()).toContain("Selisih naik kelas");
  // The simulator's tariffs are 5.000.000 in class 2 and 6.000.000 in class 1.
  expect(await klinik.as("admin", (ctx) => billUpgrade(ctx, id, null))).toBe(1_000_000);
  expect(await problems()).not.toContain("Selisih naik kelas");
  expect(simulator.state.claims[held.sep[0].noSep]).toMatchObject({
    kelas_rawat: "2",
    upgrade_class_class: "kelas_1",
    tarif_rs: { kamar: 500_000 },
  });

  await klinik.as("admin", (ctx) =>
    chargeUpgrade(ctx, id, { tarif_kelas_1: 5_500_000, tarif_kelas_2: 5_000_000, persen: null }),
  );
  expect(await problems()).toContain("500.000 tidak sesuai dengan tarif sekarang");
});

test("a stay whose class differs from its SEP's is not priced", async ({ klinik }) => {
  const { place, issue, by, today, group } = await casemix(klinik);
  // This card is entitled to class 3.
  const pasien_id = (await aPasien(klinik, { no_bpjs: aCard("0000004") })).id;
  const [tempat_tidur_id] = await aKamar(klinik, { kelas: "1" });
  const { id } = await aRawatInap(klinik, { ...place, pasien_id, tempat_tidur_id, hak_kelas: "2" });
  await saveSurat(by("pendaftaran"), id, { ...place, jenis: "spri", tanggal: today });
  await issue(id);
  await group(id, { diagnosa: "A91" });
  const refusal = await refusalOf(klinik.as("admin", (ctx) => billUpgrade(ctx, id, null)));
  expect(refusal.message).toContain("pada SEP adalah kelas 3, tetapi di rawat inap kelas 2");
});

test("verdicts come from VClaim, and one transfer settles a batch", async ({ klinik }) => {
  const { coder, aSentClaim, simulator, held, balances, today } = await casemix(klinik);
  const ids = [];
  // The simulator holds chapter R, and has not yet judged chapter Z.
  for (const diagnosa of ["I10", "I10", "I10", "R51", "Z09"]) ids.push(await aSentClaim(diagnosa));
  simulator.state.claims[held.sep[1].noSep].approved = 150_000;
  simulator.state.claims[held.sep[2].noSep].approved = 250_000;
  const finance = (work) => klinik.as("keuangan", work);
  const statuses = () => finance((ctx) => ctx.db("bpjs_klaim").orderBy("kunjungan_id").pluck("status"));
  async function ask() {
    await finance(askVerdicts);
    await klinik.runDeliveries();
    return statuses();
  }
  expect(await ask()).toEqual(["approved", "approved", "dispute", "pending", "sent"]);
  await sendKlaim(coder, ids[3]);
  expect(await ask()).toEqual(["approved", "approved", "dispute", "sent", "sent"]);

  const batches = await finance((ctx) => listFpk(ctx, today.slice(0, 7)));
  expect(batches).toMatchObject([{ klaim: 2, tarif: 400_000, sisa: 350_000 }]);
  const [account] = await finance(listTransferOptions);
  const no_fpk = batches[0].id;
  const pay = (jumlah) =>
    finance((ctx) => payFpk(ctx, { no_fpk, jumlah, tanggal: today, metode_bayar_id: account.value }));
  expect((await refusalOf(pay(400_000))).errors).toHaveProperty("jumlah");
  const twice = await Promise.allSettled([pay(350_000), pay(350_000)]);
  expect(twice.map(({ status }) => status).toSorted()).toEqual(["fulfilled", "rejected"]);
  // Five bills of 100.000 are claimed at 200.000 each, and 50.000 of one is cut.
  expect(await balances()).toEqual({ piutang: 600_000, selisih: -450_000, bank: 350_000 });

  await finance((ctx) => undoFpk(ctx, no_fpk, "Salah rekening"));
  expect((await statuses()).slice(0, 2)).toEqual(["approved", "approved"]);
  expect(await balances()).toEqual({ piutang: 1_000_000, selisih: -500_000, bank: 0 });
  expect(await klinik.failedChecks()).toEqual([]);
});

test("a batch takes no payment number while it waits for one of its bills", async ({ klinik }) => {
  const { aSentClaim, today } = await casemix(klinik);
  const [, last] = [await aSentClaim("I10"), await aSentClaim("I10")];
  const finance = (work) => klinik.as("keuangan", work);
  await finance(askVerdicts);
  await klinik.runDeliveries();
  const [{ id: no_fpk }] = await finance((ctx) => listFpk(ctx, today.slice(0, 7)));
  const [account] = await finance(listTransferOptions);
  const transfer = { no_fpk, jumlah: 400_000, tanggal: today, metode_bayar_id: account.value };
  let startPaying;
  const paying = new Promise((resolve) => (startPaying = resolve)).then(() =>
    finance((ctx) => payFpk(ctx, transfer)),
  );
  await finance(async (ctx) => {
    await ctx.db("tagihan").where({ kunjungan_id: last }).forNoKeyUpdate();
    startPaying();
    const lockedByWaiter = () =>
      ctx
        .db("pg_locks")
        .whereRaw("pg_backend_pid() = any(pg_blocking_pids(pid)) and relation is not null")
        .select(ctx.db.raw("relation::regclass::text as name"))
        .then((rows) => rows.map(({ name }) => name));
    await expect.poll(lockedByWaiter, { timeout: 20_000 }).toContain("tagihan");
    expect(await lockedByWaiter()).not.toContain("counter");
  });
  expect(await paying).toBe(2);
});

test("a claim is paid only on its own page, and its bundle ends with E-Klaim's printout", async ({
  klinik,
}) => {
  const { coder, aSentClaim, simulator, held, today } = await casemix(klinik);
  const id = await aSentClaim("I10");
  const finance = (work) => klinik.as("keuangan", work);
  const row = () => finance((ctx) => ctx.db("bpjs_klaim").first());
  const payment = { untuk: "penagihan", id: (await row()).penagihan_id, jumlah: 1000, potongan: [] };
  expect((await refusalOf(finance((ctx) => receivePayment(ctx, payment)))).message).toContain(
    "halaman klaimnya",
  );
  await finance((ctx) =>
    payKlaim(ctx, id, { tanggal: today, dibayar: 0, metode_bayar_id: null, alasan: "Tidak layak" }),
  );
  const undo = { id: (await row()).pembayaran_id, alasan: "Salah" };
  expect((await refusalOf(finance((ctx) => reversePayment(ctx, undo)))).message).toContain(
    "halaman klaimnya",
  );

  const { fetchEnclosures } = await klinik.as("admin", (ctx) => bundleDocument(ctx, id, klinik.server.url));
  const [printout] = await fetchEnclosures(coder);
  expect(Buffer.from(printout).toString()).toMatch(new RegExp(`^%PDF.*${held.sep[0].noSep}`, "s"));
  simulator.fail(() => "html");
  expect(await fetchEnclosures(coder)).toEqual([new Uint8Array()]);
});
