import { aKunjungan } from "@nadi/kunjungan/testing";
import { aPoli, aTarif, HOSPITAL_TARIF } from "@nadi/master/testing";
import { refusalOf, test } from "@nadi/platform/testing";
import { chargesOf, payBill } from "@nadi/tagihan/testing";
import { expect } from "vitest";
import { listVersi } from "../catatan/ledger.server";
import { signVisit, withdrawVisit } from "../testing";
import { listTindakan } from "./list.server";
import { recordTindakan, removeTindakan, waiveKonsultasi } from "./tindakan.server";

const billed = async (klinik, id) =>
  (await chargesOf(klinik, id)).map(({ nama, qty }) => `${nama} ${Number(qty)}`);
const aFee = (klinik, nama) => aTarif(klinik, { nama, kategori: "konsultasi" });
const removeFirst = (klinik, id, alasan = null) =>
  klinik.as("dokter", async (ctx) => removeTindakan(ctx, id, (await listTindakan(ctx, id))[0].id, alasan));

test("a procedure added twice at once is one charge of two, and removing it removes the charge", async ({
  klinik,
}) => {
  const { id } = await aKunjungan(klinik);
  const tarif = await aTarif(klinik, { nama: "Injeksi" });
  const add = (role) => klinik.as(role, (ctx) => recordTindakan(ctx, id, { tarifId: tarif.id }));

  await Promise.all([add("dokter"), add("perawat")]);
  expect(await billed(klinik, id)).toEqual(["Injeksi 2"]);

  await removeFirst(klinik, id);
  expect(await billed(klinik, id)).toEqual([]);
});

test("signing adds the poli's consultation fee once, also when it is signed anew", async ({ klinik }) => {
  await aFee(klinik, "Konsultasi dokter umum");
  await aFee(klinik, "Konsultasi dokter gigi");
  const { id } = await aKunjungan(klinik, { poli_id: (await aPoli(klinik, { jenis: "gigi" })).id });

  await signVisit(klinik, id);
  await withdrawVisit(klinik, id);
  await signVisit(klinik, id);

  expect(await billed(klinik, id)).toEqual(["Konsultasi dokter gigi 1"]);
});

test.for([
  ["spesialis", "Konsultasi dokter spesialis"],
  ["ugd", "Pemeriksaan dokter IGD"],
])("a new hospital's first %s visit is charged its doctor's fee", async ([jenis, fee], { klinik }) => {
  for (const tarif of HOSPITAL_TARIF) await aTarif(klinik, tarif);
  const { id } = await aKunjungan(klinik, { poli_id: (await aPoli(klinik, { jenis })).id });

  await signVisit(klinik, id, { tindak_lanjut: { jenis: "pulang" } });

  expect(await billed(klinik, id)).toEqual([`${fee} 1`]);
});

test("a fee that the doctor chooses replaces the usual one, and becomes the poli's habit", async ({
  klinik,
}) => {
  await aFee(klinik, "Konsultasi dokter umum");
  const own = await aFee(klinik, "Konsultasi lansia");
  const first = await aKunjungan(klinik);
  const next = await aKunjungan(klinik, { poli_id: first.poli_id });

  await klinik.as("dokter", (ctx) => recordTindakan(ctx, first.id, { tarifId: own.id }));
  await signVisit(klinik, first.id);
  await signVisit(klinik, next.id);

  expect([await billed(klinik, first.id), await billed(klinik, next.id)]).toEqual([
    ["Konsultasi lansia 1"],
    ["Konsultasi lansia 1"],
  ]);
});

test("a waived fee is not charged", async ({ klinik }) => {
  await aFee(klinik, "Konsultasi dokter umum");
  const { id } = await aKunjungan(klinik);

  await klinik.as("dokter", (ctx) => waiveKonsultasi(ctx, id));
  await signVisit(klinik, id);

  expect(await billed(klinik, id)).toEqual([]);
});

test("after signing, removing a procedure is a correction, and a paid one stays", async ({ klinik }) => {
  await aFee(klinik, "Konsultasi dokter umum");
  const [unpaid, paid] = [await aKunjungan(klinik), await aKunjungan(klinik)];
  for (const { id } of [unpaid, paid]) await signVisit(klinik, id);
  await payBill(klinik, paid.id);

  expect((await refusalOf(removeFirst(klinik, unpaid.id))).errors).toHaveProperty("alasan");
  expect((await refusalOf(removeFirst(klinik, paid.id, "Gratis"))).message).toMatch(/sudah dibayar/);
  await removeFirst(klinik, unpaid.id, "Kontrol gratis");

  const versions = await klinik.as("dokter", (ctx) => listVersi(ctx, unpaid.id));
  expect(versions.map(({ isi }) => isi.tindakan.length)).toEqual([0, 1]);
  expect(await billed(klinik, unpaid.id)).toEqual([]);
  expect(await klinik.failedChecks()).toEqual([]);
});
