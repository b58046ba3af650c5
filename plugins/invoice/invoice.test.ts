import { aPenjamin, eventBalances } from "@nadi/master/testing";
import { aPasien } from "@nadi/pasien/testing";
import { refusalOf, test, TestKlinik } from "@nadi/platform/testing";
import { creditCharge, reversePayment, setCharge } from "@nadi/tagihan/contract.server";
import { aCharge, aCoveredVisit, aPayment } from "@nadi/tagihan/testing";
import { expect } from "vitest";
import { listRecipients } from "./draf/recipients.server";
import { getInvoice } from "./read.server";

const api = (klinik, call, body) => klinik.api("keuangan", call, body);
const CHECK_UP = { uraian: "Pemeriksaan di lokasi", qty: 3, harga: 50_000 };

async function formOf(klinik, fields) {
  const today = await klinik.as("admin", (ctx) => ctx.today());
  return { kepada: "PT Uji", tanggal: today, jatuh_tempo: "2099-01-31", ...fields };
}
const draft = async (klinik, fields) => api(klinik, "POST invoice", await formOf(klinik, fields));
const issue = (klinik, { id }) => api(klinik, `POST invoice/${id}/terbitkan`, {});
const cancel = (klinik, { id }) => api(klinik, `POST invoice/${id}/batal`, { alasan: "Salah alamat" });
const issued = async (klinik, fields) =>
  (await issue(klinik, (await draft(klinik, fields)).body.data)).body.data;
const unbilled = async (klinik, scope) =>
  (await api(klinik, `GET invoice/belum-ditagih?${new URLSearchParams(scope)}`)).body.data.map(
    ({ jumlah }) => jumlah,
  );

async function twoVisits(klinik) {
  const { id: penjamin_id } = await aPenjamin(klinik);
  const visits = [
    await aCoveredVisit(klinik, { penjamin_id }, 300_000),
    await aCoveredVisit(klinik, { penjamin_id }, 200_000),
  ];
  return { visits, fields: { penjamin_id, kunjungan: visits.map(({ id }) => id) } };
}

test("issuing books the free lines and not the visits again, and a void takes back only those", async ({
  klinik,
}) => {
  const { fields } = await twoVisits(klinik);
  const before = { piutang_penjamin: 500_000, pendapatan_tindakan: -500_000 };
  const baris = [CHECK_UP, { uraian: "Sewa ruang", kategori: "lain", qty: 1, harga: 50_000 }];
  const { data } = (await draft(klinik, { ...fields, baris, diskon: 10, ppn: 11 })).body;
  expect([data.nomor, data.total, await eventBalances(klinik)]).toEqual([null, 702_000, before]);

  const invoice = (await issue(klinik, data)).body.data;
  expect(invoice).toMatchObject({
    status: "issued",
    nomor: expect.stringMatching(/^INV-C1-\d{4}-0001$/),
    sisa: 702_000,
  });
  expect(await eventBalances(klinik)).toEqual({
    piutang_penjamin: 500_000,
    piutang_invoice: 202_000,
    diskon: 20_000,
    pendapatan_tindakan: -650_000,
    pendapatan_invoice: -50_000,
    ppn_keluaran: -22_000,
  });
  expect((await issue(klinik, data)).status).toBe(409);
  expect((await api(klinik, `DELETE invoice/${data.id}`)).status).toBe(409);
  expect(await klinik.failedChecks()).toEqual([]);

  expect((await cancel(klinik, data)).body.data).toMatchObject({
    status: "void",
    sisa: 0,
    kunjungan: [{}, {}],
  });
  expect(await eventBalances(klinik)).toEqual(before);
  expect((await issued(klinik, fields)).nomor).toMatch(/0002$/);
  expect(await klinik.failedChecks()).toEqual([]);
});

test("a return on an invoiced visit names the invoice, and passes once that is void", async ({ klinik }) => {
  const { visits, fields } = await twoVisits(klinik);
  const invoice = await issued(klinik, fields);
  const { kunjunganId, sumber } = visits[0].charge;
  const giveBack = () =>
    klinik.as("admin", (ctx) => creditCharge(ctx, { kunjunganId, sumber, qty: "1", keterangan: "Retur" }));
  expect((await refusalOf(giveBack())).message).toMatch(
    new RegExp(`belum dapat diretur.*membatalkan ${invoice.nomor} dahulu`),
  );
  await cancel(klinik, invoice);
  await giveBack();
  expect(await unbilled(klinik, { penjamin_id: fields.penjamin_id })).toEqual([200_000]);
});

test("no visit gets onto two invoices, also when two are made at once", async ({ klinik }) => {
  const { fields } = await twoVisits(klinik);
  const { penjamin_id } = fields;
  const replies = await Promise.all([draft(klinik, fields), draft(klinik, fields), draft(klinik, fields)]);
  const [made, ...refused] = replies.toSorted((a, b) => a.status - b.status);
  expect([made.status, ...refused.map(({ body }) => Object.keys(body.errors))]).toEqual([
    201,
    ["kunjungan"],
    ["kunjungan"],
  ]);
  expect(await unbilled(klinik, { penjamin_id })).toEqual([]);

  await api(klinik, `DELETE invoice/${made.body.data.id}`);
  expect(await unbilled(klinik, { penjamin_id })).toEqual([300_000, 200_000]);
  await issued(klinik, fields);
  expect((await draft(klinik, fields)).status).toBe(422);
});

test("it is paid in parts, and cannot be voided while a payment stands", async ({ klinik }) => {
  const invoice = await issued(klinik, { ...(await twoVisits(klinik)).fields, baris: [CHECK_UP] });
  const target = { untuk: "penagihan", id: invoice.penagihan_id };
  const inTab = async (status) => (await api(klinik, `GET invoice?status=${status}`)).body.data;
  const first = (await api(klinik, "POST piutang/pembayaran", { ...target, jumlah: 400_000 })).body.data;
  expect(await inTab("terbuka")).toMatchObject([{ dibayar: 400_000, sisa: 250_000 }]);
  expect((await cancel(klinik, invoice)).body.message).toContain(first.nomor);

  const second = await aPayment(klinik, {
    ...target,
    jumlah: 243_500,
    potongan: [{ jenis: "beban_bank", jumlah: 6500 }],
  });
  expect([await inTab("terbuka"), await inTab("lunas")]).toMatchObject([[], [{ selisih: 6500, sisa: 0 }]]);
  expect(await eventBalances(klinik)).toEqual({
    bank: 643_500,
    beban_bank: 6500,
    pendapatan_tindakan: -650_000,
  });
  expect(await klinik.failedChecks()).toEqual([]);

  await api(klinik, `POST piutang/pembayaran/${first.id}/batal`, { alasan: "Salah invoice" });
  await klinik.as("keuangan", (ctx) => reversePayment(ctx, { id: second, alasan: "Salah invoice" }));
  expect([(await cancel(klinik, invoice)).status, await klinik.failedChecks()]).toEqual([200, []]);
});

test("a draft is not issued with amounts that have changed, and a later charge is billed apart", async ({
  klinik,
}) => {
  const { visits, fields } = await twoVisits(klinik);
  const { penjamin_id } = fields;
  const { data } = (await draft(klinik, fields)).body;
  const part = await aPayment(klinik, { untuk: "piutang", id: visits[1].id, jumlah: 50_000 });
  expect((await issue(klinik, data)).body.message).toContain("Rp 450.000");
  await klinik.as("dokter", (ctx) => setCharge(ctx, { ...visits[0].charge, qty: 2 }));
  expect((await issue(klinik, data)).status).toBe(409);

  const now = (
    await api(klinik, `GET invoice/belum-ditagih?penjamin_id=${penjamin_id}&invoice_id=${data.id}`)
  ).body.data;
  const edit = await formOf(klinik, {
    penjamin_id,
    kunjungan: now.map(({ id }) => id),
    version: data.version,
  });
  await api(klinik, `PUT invoice/${data.id}`, edit);
  expect(
    (await api(klinik, `PUT invoice/${data.id}`, { ...edit, kunjungan: [] })).status,
    "a stale edit",
  ).toBe(409);
  expect((await issue(klinik, data)).body.data).toMatchObject({
    total: 750_000,
    nomor: expect.stringMatching(/0001$/),
  });
  const undo = klinik.as("keuangan", (ctx) => reversePayment(ctx, { id: part, alasan: "Uji" }));
  expect((await refusalOf(undo)).message).toContain("sudah ditagihkan");

  await aCharge(klinik, visits[0].charge.kunjunganId, { harga: 15_000 });
  expect([await unbilled(klinik, { penjamin_id }), await klinik.failedChecks()]).toEqual([[15_000], []]);
});

test("a company is billed for its members only, and its last invoice proposes the next one's terms", async ({
  klinik,
}) => {
  const { fields } = await twoVisits(klinik);
  const { penjamin_id } = fields;
  const { id: pasien_id } = await aPasien(klinik);
  const badan_usaha_id = await klinik.as("admin", async (ctx) => {
    const [{ id }] = await ctx.db("badan_usaha").insert({ nama: "PT Anggota", penjamin_id }).returning("id");
    await ctx
      .db("anggota_badan_usaha")
      .insert({ badan_usaha_id: id, pasien_id, hubungan: "karyawan", no_pegawai: "K-7" });
    return id;
  });
  const member = await aCoveredVisit(klinik, { penjamin_id, pasien_id }, 70_000);
  expect(await unbilled(klinik, { penjamin_id, badan_usaha_id })).toEqual([70_000]);
  expect((await draft(klinik, { ...fields, badan_usaha_id })).status).toBe(422);

  const terms = { alamat: "Jl. Uji 1", tanggal: "2099-01-01", jatuh_tempo: "2099-01-15" };
  const { data } = (await draft(klinik, { penjamin_id, badan_usaha_id, kunjungan: [member.id], ...terms }))
    .body;
  expect(data.kunjungan).toMatchObject([{ no_kartu: "K-7" }]);
  expect((await issue(klinik, data)).body.errors).toHaveProperty("tanggal");
  await issued(klinik, {
    badan_usaha_id,
    baris: [CHECK_UP],
    ...terms,
    tanggal: "2020-01-01",
    jatuh_tempo: "2020-01-15",
  });
  const recipients = await klinik.as("keuangan", listRecipients);
  expect(recipients.map(({ id, alamat, termin }) => [id, alamat, termin])).toEqual(
    expect.arrayContaining([
      [badan_usaha_id, "Jl. Uji 1", 14],
      [penjamin_id, null, 30],
    ]),
  );
});

test("bad input is refused at its field, and an invoice stays within its branch and its roles", async () => {
  const klinik = await TestKlinik.create({ branches: 2 });
  const { fields } = await twoVisits(klinik);
  const refusals = [
    ["kepada", { kepada: " " }],
    ["jatuh_tempo", { jatuh_tempo: "2001-01-01" }],
    ["baris[0].qty", { baris: [{ ...CHECK_UP, qty: 0 }] }],
    ["baris", { baris: [{ ...CHECK_UP, qty: 1e6, harga: 1e10 }] }],
    ["diskon", { baris: [CHECK_UP], diskon: 150_001 }],
    ["ppn", { ...fields, ppn: 5000 }],
    ["kunjungan", { ...fields, penjamin_id: (await aPenjamin(klinik)).id }],
    ["penjamin_id", { penjamin_id: klinik.id }],
  ];
  for (const [field, given] of refusals)
    expect(Object.keys((await draft(klinik, given)).body.errors)).toEqual([field]);
  const empty = (await draft(klinik, {})).body.data;
  expect((await issue(klinik, empty)).status).toBe(422);

  const elsewhere = klinik.as("keuangan", (ctx) => getInvoice(ctx, empty.id), {
    cabangId: klinik.branches[1].id,
  });
  expect((await refusalOf(elsewhere)).status).toBe(404);
  expect((await klinik.api("kasir", "GET invoice")).status).toBe(403);
});

test("the checks notice an invoice that was tampered with", async ({ klinik }) => {
  await issued(klinik, { baris: [CHECK_UP] });
  const failedAfter = async (change) => {
    await klinik.as("admin", (ctx) => ctx.db("invoice").update(change));
    return (await klinik.failedChecks()).map(({ name }) => name);
  };
  expect(await failedAfter({ total: 1 })).toEqual([
    "Sisa setiap invoice sama dengan piutangnya",
    "Total setiap invoice sama dengan kunjungan dan baris bebasnya",
  ]);
  expect(await failedAfter({ total: 150_000, status: "void" })).toContain(
    "Pendapatan invoice yang batal sudah dibalik",
  );
});
