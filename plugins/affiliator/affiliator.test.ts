import { janjiBookedOnSitus } from "@nadi/compro/contract";
import { bookJanji, checkInJanji, prepareRegistration } from "@nadi/kunjungan/contract.server";
import { aKunjungan } from "@nadi/kunjungan/testing";
import { listMetodeBayar, listTransferOptions } from "@nadi/master/contract.server";
import { aDokter, aJadwal, aPenjamin, aPoli, eventBalances } from "@nadi/master/testing";
import { aPasien } from "@nadi/pasien/testing";
import { refusalOf, test } from "@nadi/platform/testing";
import {
  creditCharge,
  lockVisitBill,
  moveMoney,
  reverseMutasi,
  reverseSettlement,
  settleBill,
} from "@nadi/tagihan/contract.server";
import { aCharge, aCoveredVisit, aPayment, payBill } from "@nadi/tagihan/testing";
import { expect } from "vitest";
import { aturanList } from "./komisi/aturan.server";
import { addAffiliator, affiliatorQuery, approveAffiliator, setAffiliatorActive } from "./mitra/mitra.server";
import { approvePayout, payPayout, requestPayout, voidPayout } from "./pencairan/pencairan.server";
import { bookReferral, listFreeSessions } from "./portal/portal.server";
import { referKunjungan } from "./rujukan/rujukan.server";

const details = (email) => ({
  nama: "Mitra Uji",
  email,
  telepon: "081200001111",
  keterangan: null,
  bank: "BRI",
  no_rekening: "123456",
  atas_nama: "Mitra",
});

/** With a login, the tests can act as the role `affiliator`. */
async function anAffiliator(klinik, kode = "MITRA1", { withLogin = false } = {}) {
  const email = `${kode.toLowerCase()}@${klinik.slug}.test`;
  return klinik.as("admin", async (ctx) => {
    const id = await addAffiliator(ctx, details(email));
    const invited = await approveAffiliator(ctx, { id, kode, login: withLogin ? email : null }, "http://uji");
    if (invited) klinik.userIds.affiliator = invited.userId;
    return id;
  });
}

const aRule = (klinik, rule) =>
  klinik.as("keuangan", (ctx) =>
    aturanList.create(ctx, {
      affiliator_id: null,
      poli_id: null,
      untuk: "semua",
      termasuk_obat: false,
      ...rule,
    }),
  );
const saldoOf = async (klinik, id) =>
  (await klinik.as("admin", (ctx) => affiliatorQuery(ctx).where({ id }).first())).saldo;

async function aReferredVisit(klinik, visit = {}, kode = "mitra1") {
  const { id } = await aKunjungan(klinik, visit);
  await klinik.as("pendaftaran", (ctx) => referKunjungan(ctx, kode, id));
  await aCharge(klinik, id, { harga: 200_000 });
  return id;
}

async function aSlot(klinik) {
  klinik.now = new Date("2026-03-10T01:00:00Z");
  const poli = await aPoli(klinik, { nama: "Poli Kulit" });
  const dokter = await aDokter(klinik, { poli_ids: [poli.id] });
  await aJadwal(klinik, { dokter_id: dokter.id, poli_id: poli.id });
  const tanggal = "2026-03-10";
  const [{ id: sesi }] = await klinik.as("admin", (ctx) => listFreeSessions(ctx, tanggal));
  return { poli_id: poli.id, dokter_id: dokter.id, tanggal, sesi };
}

test("commission is earned on payment, on services after their share of the discount, and goes back with it", async ({
  klinik,
}) => {
  const id = await anAffiliator(klinik);
  const rule = await aRule(klinik, { nilai: "10" });
  const visit = await aReferredVisit(klinik);
  await aCharge(klinik, visit, { kategori: "obat", harga: 50_000 });
  expect(await saldoOf(klinik, id)).toBe(0);

  const payment = await payBill(klinik, visit, { diskon: "20" });
  expect(await saldoOf(klinik, id)).toBe(16_000);
  await klinik.as("keuangan", (ctx) => reverseSettlement(ctx, { id: payment, alasan: "Salah" }));
  expect(await eventBalances(klinik)).toEqual({});

  // It keeps the rule that it was first paid under.
  await klinik.as("keuangan", (ctx) => aturanList.update(ctx, rule, { nilai: "50" }));
  await payBill(klinik, visit);
  expect(await eventBalances(klinik)).toMatchObject({ beban_komisi: 20_000, utang_komisi: -20_000 });
  expect(await klinik.failedChecks()).toEqual([]);
});

test("what was paid while the plugin was off is caught up with", async ({ klinik }) => {
  const id = await anAffiliator(klinik);
  await aRule(klinik, { nilai: "10" });
  const visit = await aReferredVisit(klinik);
  await klinik.api("admin", "PUT plugins/affiliator", { enabled: false });
  await payBill(klinik, visit);
  expect(await saldoOf(klinik, id)).toBe(0);
  await klinik.api("admin", "PUT plugins/affiliator", { enabled: true });
  expect(await saldoOf(klinik, id)).toBe(20_000);
});

test("a return takes back its part of the commission", async ({ klinik }) => {
  const id = await anAffiliator(klinik);
  await aRule(klinik, { nilai: "10", termasuk_obat: true });
  const kunjunganId = await aReferredVisit(klinik);
  const { sumber } = await aCharge(klinik, kunjunganId, { kategori: "obat", harga: 10_000, qty: 5 });
  await payBill(klinik, kunjunganId);
  await klinik.as("admin", (ctx) =>
    creditCharge(ctx, { kunjunganId, sumber, qty: "2", keterangan: "Retur" }),
  );
  expect(await saldoOf(klinik, id)).toBe(23_000);
});

test("the most specific rule applies, and a first visit is a new patient's", async ({ klinik }) => {
  const [first, second] = [await anAffiliator(klinik), await anAffiliator(klinik, "MITRA2")];
  await aRule(klinik, { nilai: "5" });
  await aRule(klinik, { nilai: "25000", untuk: "baru" });
  await aRule(klinik, { nilai: "7.5", affiliator_id: second });
  const { id: pasien_id } = await aPasien(klinik);

  await payBill(klinik, await aReferredVisit(klinik, { pasien_id }));
  await payBill(klinik, await aReferredVisit(klinik, { pasien_id }));
  await payBill(klinik, await aReferredVisit(klinik, {}, "MITRA2"));

  expect([await saldoOf(klinik, first), await saldoOf(klinik, second)]).toEqual([25_000 + 10_000, 15_000]);
});

test("an insurer's visit earns once the insurer has paid, and a BPJS visit never", async ({ klinik }) => {
  const id = await anAffiliator(klinik);
  await aRule(klinik, { nilai: "10" });
  const [insurer, bpjs] = [await aPenjamin(klinik), await aPenjamin(klinik, { jenis: "bpjs" })];
  for (const { id: penjamin_id } of [insurer, bpjs]) {
    const { charge } = await aCoveredVisit(klinik, { penjamin_id });
    await klinik.as("admin", (ctx) => referKunjungan(ctx, "MITRA1", charge.kunjunganId));
  }
  expect(await saldoOf(klinik, id)).toBe(0);
  await aPayment(klinik, { untuk: "penjamin", id: insurer.id, jumlah: 100_000 });
  expect(await saldoOf(klinik, id)).toBe(10_000);
  expect(await klinik.failedChecks()).toEqual([]);
});

test("commission waits for a patient's debt, and goes back when its last instalment is undone", async ({
  klinik,
}) => {
  const id = await anAffiliator(klinik);
  await aRule(klinik, { nilai: "10" });
  const visit = await aReferredVisit(klinik);
  const [metode] = await klinik.as("kasir", listMetodeBayar);
  const tagihanId = await klinik.as("kasir", async (ctx) => {
    const bill = await lockVisitBill(ctx, visit);
    const tenders = [{ metode, jumlah: 50_000 }];
    await settleBill(ctx, { tagihanId: bill.id, accept: async () => ({ keterangan: "Uji", tenders }) });
    return bill.id;
  });
  const payOff = (jumlah) =>
    klinik.as("kasir", (ctx) =>
      moveMoney(ctx, { tagihanId, jenis: "utang", tender: { metode, jumlah }, accept: async () => "Uji" }),
    );
  await payOff(100_000);
  expect(await saldoOf(klinik, id)).toBe(0);

  const last = await payOff(50_000);
  expect(await saldoOf(klinik, id)).toBe(20_000);

  await klinik.as("keuangan", (ctx) => reverseMutasi(ctx, last, "Salah"));
  expect(await saldoOf(klinik, id)).toBe(0);
  expect(await klinik.failedChecks()).toEqual([]);
});

test("a payout needs approval, is paid once under a race, is booked, and can be undone", async ({
  klinik,
}) => {
  const affiliator = await anAffiliator(klinik);
  await aRule(klinik, { nilai: "10" });
  const payment = await payBill(klinik, await aReferredVisit(klinik));
  const finance = (work) => klinik.as("keuangan", work);
  const [{ value: metode_bayar_id }] = await finance(listTransferOptions);
  const pay = (id) => finance((ctx) => payPayout(ctx, { id, metode_bayar_id, pajak: 500, referensi: null }));
  const id = await finance((ctx) => requestPayout(ctx, affiliator));
  await expect(finance((ctx) => requestPayout(ctx, affiliator))).rejects.toThrow();
  expect((await refusalOf(pay(id))).status).toBe(409);
  await finance((ctx) => approvePayout(ctx, id));

  const tries = await Promise.allSettled([pay(id), pay(id)]);

  expect(tries.map(({ status }) => status).toSorted()).toEqual(["fulfilled", "rejected"]);
  const balances = await eventBalances(klinik);
  expect(balances).toMatchObject({ bank: -19_500, utang_pph21: -500, beban_komisi: 20_000 });
  expect(balances).not.toHaveProperty("utang_komisi");
  expect(await klinik.failedChecks()).toEqual([]);

  await finance((ctx) => voidPayout(ctx, id, "Transfer gagal"));
  const again = await finance((ctx) => requestPayout(ctx, affiliator));
  await finance((ctx) => approvePayout(ctx, again));
  await finance((ctx) => reverseSettlement(ctx, { id: payment, alasan: "Uang kembali" }));
  expect((await refusalOf(pay(again))).message).toContain("Saldonya tinggal Rp 0");
  expect(await eventBalances(klinik)).toEqual({});
});

test("a booking on the site earns through its visit; another's or a stopped code does not", async ({
  klinik,
}) => {
  const slot = await aSlot(klinik);
  const [id, stopped] = [await anAffiliator(klinik), await anAffiliator(klinik, "MITRA2")];
  await klinik.as("admin", (ctx) => setAffiliatorActive(ctx, stopped, false));
  await aRule(klinik, { nilai: "10" });
  for (const kodeReferal of ["MITRA1", "MITRA2", "ENTAH", null]) {
    const { id: pasien_id } = await aPasien(klinik);
    const janjiId = await klinik.as("pendaftaran", async (ctx) => {
      const janji = await bookJanji(ctx, { ...slot, pasien_id });
      ctx.emit(janjiBookedOnSitus, { janjiId: janji.id, nama: janji.nama, kodeReferal });
      return janji.id;
    });
    const visit = await klinik.as("pendaftaran", (ctx) => checkInJanji(ctx, janjiId));
    await aCharge(klinik, visit.id);
    await payBill(klinik, visit.id);
  }
  expect([await saldoOf(klinik, id), await saldoOf(klinik, stopped)]).toEqual([5000, 0]);
});

test("an affiliator sees initials of its own referrals, and books a known patient without a second record", async ({
  klinik,
}) => {
  const slot = await aSlot(klinik);
  await anAffiliator(klinik, "MITRA1", { withLogin: true });
  await anAffiliator(klinik, "MITRA2");
  await aReferredVisit(klinik, {}, "MITRA2");
  const siti = { nama: "Siti Aminah", tgl_lahir: "1990-05-17", jenis_kelamin: "P" };
  const { id } = await aPasien(klinik, { ...siti, nama: "Siti-Aminah", telepon: "+62 812-3456-7890" });

  const kode = await klinik.as("affiliator", (ctx) =>
    bookReferral(ctx, { ...siti, ...slot, telepon: "081234567890", jam: "09:00" }),
  );

  expect(await klinik.as("admin", (ctx) => ctx.db("janji").where({ kode }).pluck("pasien_id"))).toEqual([id]);
  klinik.now = undefined;
  expect((await klinik.api("affiliator", "GET affiliator/saya/rujukan")).body.data).toEqual([
    { id: expect.any(String), inisial: "S. A.", tanggal: "2026-03-10", status: "booked", komisi: 0 },
  ]);
  expect((await klinik.api("affiliator", "GET palette?filter=Siti")).body.data).toEqual([]);
});

test("a record that an affiliator's booking makes is checked at the desk", async ({ klinik }) => {
  const slot = await aSlot(klinik);
  await anAffiliator(klinik, "MITRA1", { withLogin: true });
  const typed = { nama: "Dwi Lestari", tgl_lahir: "1990-05-17", jenis_kelamin: "P", telepon: "081234567890" };
  const twin = await aPasien(klinik, { ...typed, jenis_kelamin: "L" });
  const book = (more) =>
    klinik.as("affiliator", (ctx) => bookReferral(ctx, { ...typed, ...slot, jam: "09:00", ...more }));
  expect((await refusalOf(book({ tgl_lahir: "2090-05-17" }))).errors).toHaveProperty("tgl_lahir");
  expect((await refusalOf(book({ sesi: "lain" }))).errors).toHaveProperty("sesi");

  const kode = await book({});

  const [id] = await klinik.as("admin", (ctx) => ctx.db("janji").where({ kode }).pluck("pasien_id"));
  expect(id).not.toBe(twin.id);
  const { warnings } = await klinik.as("pendaftaran", (ctx) => prepareRegistration(ctx, id));
  expect(warnings.join()).toContain(twin.no_rm);
});
