import { anInstruksi } from "@nadi/farmasi/testing";
import { aProduk } from "@nadi/inventori/testing";
import { cancelKunjungan } from "@nadi/kunjungan/contract.server";
import { aKunjungan } from "@nadi/kunjungan/testing";
import { aDokter, aFaskes, aPoli, aTarif } from "@nadi/master/testing";
import {
  findByCardNumber,
  getPasien,
  getProfil,
  searchPasien,
  undoMerge,
} from "@nadi/pasien/contract.server";
import { aPasien } from "@nadi/pasien/testing";
import { refusalOf, test } from "@nadi/platform/testing";
import { findAdmisiOf } from "@nadi/rawat-inap/contract.server";
import { aRawatInap } from "@nadi/rawat-inap/testing";
import { getAlergi, recordTindakan, writeCppt } from "@nadi/rekam-medis/contract.server";
import { recordAllergy, signVisit, withdrawVisit } from "@nadi/rekam-medis/testing";
import { expect } from "vitest";
import { recordArrival } from "./kedatangan/arrival.server";
import { identifyUgd } from "./kedatangan/identify.server";
import { listBoard } from "./papan/board.server";
import { startTreatment } from "./pelayanan/care.server";
import { recordLeaving, undoLeaving } from "./pelayanan/outcome.server";
import { getUgdVisit } from "./query.server";
import { listFinished } from "./selesai/finished.server";
import { isPastTarget } from "./triase/ats";
import { targetSettings } from "./triase/targets.server";
import { recordTriase } from "./triase/triase.server";

const at = (time, day = 1) => new Date(`2026-03-0${day}T${time}:00+07:00`);
const UNKNOWN = { identitas: "tanpa", jenis_kelamin: "L", umur: 30 };

const arrive = (klinik, input = {}, when = undefined) =>
  klinik.as("perawat", (ctx) => recordArrival(ctx, { ...UNKNOWN, ...input }), { at: when });
const board = (klinik, filter) => klinik.as("perawat", (ctx) => listBoard(ctx, filter));
const reread = (klinik, { id }) => klinik.as("perawat", (ctx) => getUgdVisit(ctx, id));
const treat = (klinik, { id }) => klinik.as("dokter", (ctx) => startTreatment(ctx, id));
const logInDoctor = (klinik) => aDokter(klinik, { user_id: klinik.userIds.dokter });

test.for([
  ["1", 0],
  ["2", 10],
  ["3", 30],
  ["4", 60],
  ["5", 120],
])("ATS %s may wait %i minutes", async ([kategori, minutes], { klinik }) => {
  const visit = await arrive(klinik, { kategori }, at("08:00"));
  const waited = (spent) => isPastTarget(visit, +at("08:00") + spent * 60_000);
  expect([waited(minutes), waited(minutes + 1)]).toEqual([false, true]);
});

test("the board holds a wait against the clinic's own target", async ({ klinik }) => {
  const { setting } = targetSettings.find(({ kategori }) => kategori === "3");
  await klinik.as("admin", (ctx) => setting.set(ctx, 15));
  for (const kategori of ["3", "hitam"]) await arrive(klinik, { kategori });
  expect((await board(klinik)).map(({ target_menit }) => target_menit)).toEqual([15, null]);
});

test("casualties arriving at once at a branch with no emergency poli each get an alias and a number", async ({
  klinik,
}) => {
  const visits = await Promise.all([1, 2, 3, 4].map(() => arrive(klinik, { kategori: "1" })));

  const distinct = (field) => new Set(visits.map((visit) => visit[field])).size;
  expect(["nama", "no_rm", "poli_id"].map(distinct)).toEqual([4, 4, 1]);
  expect(visits[0]).toMatchObject({ tanpa_identitas: true, triase: "1", prioritas: "IGD ATS 1" });
  expect(await klinik.as("perawat", (ctx) => getPasien(ctx, visits[0].pasien_id))).toMatchObject({
    nik: null,
    lahir_perkiraan: true,
  });
  expect(await klinik.failedChecks()).toEqual([]);
});

test("one patient sent from two desks at once is on the board once", async ({ klinik }) => {
  const known = { identitas: "terdaftar", pasien_id: (await aPasien(klinik)).id };
  await arrive(klinik);
  const tries = await Promise.allSettled([arrive(klinik, known), arrive(klinik, known)]);
  expect(tries.map(({ status }) => status).toSorted()).toEqual(["fulfilled", "rejected"]);
  expect(await board(klinik)).toHaveLength(2);
});

test("the board goes by level and then arrival, past midnight, and a re-triage appends", async ({
  klinik,
}) => {
  const kategori = ["4", "3", "hitam", "3", null, "1"];
  const visits = [];
  for (const [index, one] of kategori.entries())
    visits.push(await arrive(klinik, { kategori: one }, at(`23:0${index}`)));
  klinik.now = at("09:00", 2);
  const order = async () =>
    (await board(klinik)).map(({ id }) => visits.findIndex((visit) => visit.id === id));
  expect(await order()).toEqual([5, 4, 1, 3, 0, 2]);
  const again = (input) =>
    klinik.as("perawat", (ctx) => recordTriase(ctx, { kunjungan_id: visits[0].id, kategori: "2", ...input }));
  expect((await refusalOf(again())).errors).toHaveProperty("catatan");

  await again({ catatan: "Nyeri dada", sistolik: "85" });

  expect(await order()).toEqual([5, 4, 0, 1, 3, 2]);
  expect((await board(klinik))[2].observasi).toMatchObject({ tingkat: 2 });
  const history = await klinik.as("perawat", (ctx) =>
    ctx.db("triase").where({ kunjungan_id: visits[0].id }).orderBy("id").pluck("kategori"),
  );
  expect(history).toEqual(["4", "2"]);
});

test("an emergency patient is observed hourly, even with a score of 0", async ({ klinik }) => {
  const { id } = await arrive(klinik, {}, at("08:00"));
  const well = {
    napas: "16",
    spo2: "98",
    oksigen: "udara",
    sistolik: "120",
    nadi: "70",
    suhu: "37",
    kesadaran: "A",
  };
  await klinik.as("perawat", (ctx) => recordTriase(ctx, { kunjungan_id: id, kategori: "4", ...well }), {
    at: at("08:05"),
  });
  expect(await board(klinik)).toMatchObject([{ observasi: { news2: 0, berikutnya: at("09:05") } }]);
});

test("a doctor's first entry ends the wait, and a nurse's does not", async ({ klinik }) => {
  const dokter = await logInDoctor(klinik);
  const visit = await arrive(klinik, { kategori: "3" }, at("08:00"));
  for (const [role, time] of [
    ["perawat", "08:05"],
    ["dokter", "08:20"],
    ["dokter", "08:50"],
  ])
    await klinik.as(role, (ctx) => writeCppt(ctx, { kunjungan_id: visit.id, objektif: "Sadar" }), {
      at: at(time),
    });
  expect(await reread(klinik, visit)).toMatchObject({ ditangani_at: at("08:20"), dokter_id: dokter.id });
});

test("identification brings the visit, bill and allergies together; the old wristband still scans; it can be undone", async ({
  klinik,
}) => {
  const known = await aPasien(klinik, { nama: "Budi Santoso", jenis_kelamin: "L" });
  await recordAllergy(klinik, known.id, "Udang");
  const visit = await arrive(klinik);
  await recordAllergy(klinik, visit.pasien_id, "Lateks");
  const tarifId = (await aTarif(klinik)).id;
  await klinik.as("perawat", (ctx) => recordTindakan(ctx, visit.id, { tarifId }));
  const identify = (pasien_id) =>
    klinik.as("perawat", (ctx) =>
      identifyUgd(ctx, { identitas: "terdaftar", pasien_id, kunjungan_id: visit.id, alasan: "KTP" }),
    );
  for (const wrong of [(await aPasien(klinik)).id, visit.pasien_id])
    expect((await refusalOf(identify(wrong))).errors).toHaveProperty("pasien_id");

  const merge = await identify(known.id);

  expect(await board(klinik, visit.no_rm)).toMatchObject([
    { id: visit.id, nama: "Budi Santoso", tanpa_identitas: false },
  ]);
  await klinik.as("perawat", async (ctx) => {
    expect(await findByCardNumber(ctx, visit.no_rm)).toMatchObject([{ id: known.id }]);
    expect((await searchPasien(ctx, { filter: visit.no_rm })).data).toMatchObject([{ id: known.id }]);
    expect((await getAlergi(ctx, known.id)).names.toSorted()).toEqual(["Lateks", "Udang"]);
    expect(await ctx.db("tagihan_ringkas").where({ kunjungan_id: visit.id })).toMatchObject([
      { total: 50_000 },
    ]);
  });
  expect(await klinik.failedChecks()).toEqual([]);

  await klinik.as("pendaftaran", (ctx) => undoMerge(ctx, { id: merge.id, alasan: "Bukan orangnya" }));
  expect(await reread(klinik, visit)).toMatchObject({
    nama: visit.nama,
    no_rm: visit.no_rm,
    tanpa_identitas: true,
  });
});

test("a doctor's first drug order ends the wait", async ({ klinik }) => {
  const dokter = await logInDoctor(klinik);
  const visit = await arrive(klinik, { kategori: "1" }, at("08:00"));
  klinik.now = at("08:02");
  await anInstruksi(klinik, {
    kunjunganId: visit.id,
    varianId: (await aProduk(klinik, { satuan: "tablet" })).id,
  });
  expect(await reread(klinik, visit)).toMatchObject({ ditangani_at: at("08:02"), dokter_id: dokter.id });
});

test("a death and an allergy recorded under a wrong identity go back with the visit", async ({ klinik }) => {
  klinik.now = at("08:00");
  const wrong = await aPasien(klinik, { jenis_kelamin: "L" });
  await recordAllergy(klinik, wrong.id, "Ibuprofen");
  const visit = await arrive(klinik, { kategori: "1" });
  klinik.now = at("08:30");
  const merge = await klinik.as("perawat", (ctx) =>
    identifyUgd(ctx, { identitas: "terdaftar", pasien_id: wrong.id, kunjungan_id: visit.id, alasan: "KTP" }),
  );
  klinik.now = at("10:00");
  await recordAllergy(klinik, wrong.id, "Seftriakson");
  await signVisit(klinik, visit.id, {
    tindak_lanjut: { jenis: "meninggal", tanggal: "2026-03-01", jam: "09:45" },
  });

  await klinik.as("pendaftaran", (ctx) => undoMerge(ctx, { id: merge.id, alasan: "KTP milik kakaknya" }));

  await klinik.as("dokter", async (ctx) => {
    expect(await getProfil(ctx, wrong.id)).toMatchObject({ meninggal: false, waktu_meninggal: null });
    expect(await getProfil(ctx, visit.pasien_id)).toMatchObject({
      meninggal: true,
      waktu_meninggal: at("09:45"),
    });
    expect((await getAlergi(ctx, visit.pasien_id)).names).toEqual(["Seftriakson"]);
    expect((await getAlergi(ctx, wrong.id)).names).toEqual(["Ibuprofen", "Seftriakson"]);
  });
  expect(await klinik.failedChecks()).toEqual([]);
});

test("the signed note gives the outcome, and withdrawing it puts the patient back on the board", async ({
  klinik,
}) => {
  const death = (jam) => ({ jenis: "meninggal", tanggal: "2026-03-01", jam });
  const cases = [
    ["3", { jenis: "pulang" }, "pulang"],
    ["3", { jenis: "rujuk", faskes_id: (await aFaskes(klinik)).id }, "rujuk"],
    ["1", death("08:30"), "meninggal"],
    ["1", death("07:45"), "doa"],
    ["hitam", death("08:05"), "doa"],
  ];
  klinik.now = at("09:00");
  let visit;
  for (const [kategori, tindak_lanjut, hasil] of cases) {
    visit = await arrive(klinik, { kategori }, at("08:00"));
    await signVisit(klinik, visit.id, { tindak_lanjut });
    expect(await reread(klinik, visit)).toMatchObject({ hasil, keluar_at: at("09:00") });
  }
  expect(await board(klinik)).toEqual([]);
  expect(await klinik.as("perawat", (ctx) => listFinished(ctx, { hasil: "doa" }))).toMatchObject({
    total: 2,
  });

  await withdrawVisit(klinik, visit.id);

  expect(await board(klinik)).toMatchObject([{ id: visit.id, hasil: null }]);
  expect(await klinik.failedChecks()).toEqual([]);
});

test("a patient who is to be admitted stays on the board; if they leave instead, the request is cancelled", async ({
  klinik,
}) => {
  const visit = await arrive(klinik);
  await signVisit(klinik, visit.id, { tindak_lanjut: { jenis: "rawat" } });
  expect(await board(klinik)).toMatchObject([{ hasil: "rawat", keluar_at: null }]);
  expect(await klinik.as("perawat", (ctx) => findAdmisiOf(ctx, visit.id))).toMatchObject({
    status: "waiting",
  });

  await klinik.as("perawat", (ctx) =>
    recordLeaving(ctx, { kunjungan_id: visit.id, pergi: "aps", alasan: "Menolak dirawat" }),
  );

  expect(await reread(klinik, visit)).toMatchObject({ hasil: "aps", cara_pulang: "aps" });
  expect(await klinik.as("perawat", (ctx) => findAdmisiOf(ctx, visit.id))).toBeUndefined();
  expect(await klinik.failedChecks()).toEqual([]);
});

test("admission takes the patient off the board, and the stay runs on the same bill", async ({ klinik }) => {
  const visit = await arrive(klinik);
  await signVisit(klinik, visit.id, { tindak_lanjut: { jenis: "rawat" } });
  const stay = await aRawatInap(klinik, { asal_id: visit.id });

  expect(stay.induk_id).toBe(visit.id);
  expect(await board(klinik)).toEqual([]);
  expect(await reread(klinik, visit)).toMatchObject({ hasil: "rawat" });
  expect(await klinik.failedChecks()).toEqual([]);
});

test("leaving unseen ends the visit and can be undone; leaving after treatment leaves a note to sign", async ({
  klinik,
}) => {
  await logInDoctor(klinik);
  const visit = await arrive(klinik);
  const leave = () =>
    klinik.as("perawat", (ctx) =>
      recordLeaving(ctx, { kunjungan_id: visit.id, pergi: "pergi", alasan: "Tak ditemukan" }),
    );
  const unsigned = async () =>
    (await klinik.as("dokter", (ctx) => listFinished(ctx, { status: "catatan" }))).total;
  await leave();
  expect(await reread(klinik, visit)).toMatchObject({ hasil: "pergi", status: "done" });
  await klinik.as("perawat", (ctx) => undoLeaving(ctx, visit.id, "Ke toilet"));
  expect(await board(klinik)).toMatchObject([{ hasil: null, cara_pulang: null, status: "active" }]);

  await treat(klinik, visit);
  await leave();
  expect(await unsigned()).toBe(1);
  await signVisit(klinik, visit.id, { tindak_lanjut: { jenis: "pulang" } });

  expect(await unsigned()).toBe(0);
  expect(await reread(klinik, visit)).toMatchObject({ hasil: "pergi", cara_pulang: "aps" });
  expect(await klinik.failedChecks()).toEqual([]);
});

test("a visit from the ordinary desk joins the board, and leaves it when cancelled", async ({ klinik }) => {
  const visit = await aKunjungan(klinik, { poli_id: (await aPoli(klinik, { jenis: "ugd" })).id });
  await aKunjungan(klinik);
  expect(await board(klinik)).toMatchObject([{ id: visit.id }]);
  await klinik.as("pendaftaran", (ctx) => cancelKunjungan(ctx, visit.id, "Salah daftar"));
  expect(await board(klinik)).toEqual([]);
});

test("over the API a clerk records an arrival but no triage, and bad input is refused at its field", async ({
  klinik,
}) => {
  const post = (role, body) => klinik.api(role, "POST ugd", { ...UNKNOWN, ...body });
  expect((await post("pendaftaran", { kategori: "2" })).status).toBe(403);
  expect((await post("pendaftaran", { umur: null })).body.errors).toHaveProperty("umur");
  expect((await post("pendaftaran", { kasus: "kebidanan" })).body.errors).toHaveProperty("kasus");
  const { id } = (await post("pendaftaran", { keluhan: "Pingsan" })).body.data;
  expect(
    (await klinik.api("perawat", `POST ugd/${id}/triase`, { kategori: "2", suhu: "385" })).body.errors,
  ).toHaveProperty("suhu");
  await klinik.api("perawat", `POST ugd/${id}/triase`, { kategori: "2" });

  expect((await klinik.api("dokter", "GET ugd")).body.data).toMatchObject([
    { id, triase: "2", keluhan: "Pingsan" },
  ]);
  expect((await klinik.api("kasir", "GET ugd")).status).toBe(403);
});

test("a note is not signed until the doctor has chosen an outcome", async ({ klinik }) => {
  const visit = await arrive(klinik, { kategori: "3" }, at("08:00"));

  expect((await refusalOf(signVisit(klinik, visit.id))).errors).toHaveProperty(["tindak_lanjut.jenis"]);
  expect(await board(klinik)).toMatchObject([{ id: visit.id, hasil: null }]);
});

test.for([UNKNOWN, { identitas: "baru", nama: "Sumarno" }])(
  "an age given for last night's arrival holds on that night: $identitas",
  async (who, { klinik }) => {
    const late = { ...who, umur: 1, jam: "23:10", alasan_susulan: "Listrik padam" };
    expect((await arrive(klinik, late, at("05:00", 2))).tgl_lahir).toBe("2025-03-01");
  },
);
