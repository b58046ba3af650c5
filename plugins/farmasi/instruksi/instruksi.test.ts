import { aProduk } from "@nadi/inventori/testing";
import { cancelKunjungan, finishTahap, setCaraPulang } from "@nadi/kunjungan/contract.server";
import { aKunjungan } from "@nadi/kunjungan/testing";
import { aPasien } from "@nadi/pasien/testing";
import { refusalOf, test } from "@nadi/platform/testing";
import { recordAllergy, signVisit } from "@nadi/rekam-medis/testing";
import { setBillStay } from "@nadi/tagihan/contract.server";
import { expect } from "vitest";
import { countDueDoses, getDrugSummary, getOpenDrugWork, stopAllOrders } from "../contract.server";
import { loadChart } from "../dosis/chart.server";
import { aBedVisit, anOrderedDrug, march } from "../dosis/testing";
import { anInstruksi, apoteker, aResepLine, sendDoses } from "../testing";
import { getCareVisit } from "./query.server";
import { stopInstruksi } from "./stop.server";

const chartOf = (klinik, visit) =>
  klinik.as("perawat", async (ctx) => loadChart(ctx, await getCareVisit(ctx, visit.id)));
const dueOf = async (klinik, visit) =>
  (await klinik.as("perawat", (ctx) => countDueDoses(ctx, [visit.id]))).get(visit.id);
const admit = (klinik, from) =>
  aBedVisit(klinik, "rawat_inap", { pasien_id: from.pasien_id, asal_id: from.id, induk_id: from.id });

test("every 8 hours from 1 March 14:00, stopped on 3 March 10:00, is six doses", async ({ klinik }) => {
  const { id, visit, record } = await anOrderedDrug(klinik);
  await record("1 14:00");
  klinik.now = march("3 10:00");
  await klinik.as("dokter", (ctx) => stopInstruksi(ctx, id, "Sudah membaik"));

  const [{ records, open }] = await chartOf(klinik, visit);
  expect(records.map(({ jadwal }) => jadwal).sort((a, b) => a - b)).toEqual(
    ["1 14:00", "1 22:00", "2 06:00", "2 14:00", "2 22:00", "3 06:00"].map(march),
  );
  expect(records.map(({ status }) => status)).toEqual(["given", ...Array(5).fill("missed")]);
  expect(open).toEqual([]);
  expect((await refusalOf(record("3 14:00"))).message).toMatch(/tidak dijadwalkan/);
  expect((await refusalOf(klinik.as("dokter", (ctx) => stopInstruksi(ctx, id, "Lagi")))).status).toBe(409);
});

test("a course of one day ends before its 24th hour", async ({ klinik }) => {
  const { visit } = await anOrderedDrug(klinik, { hari: 1 });
  const [{ open }] = await chartOf(klinik, visit);
  expect(open.map(({ jadwal }) => jadwal)).toEqual(["1 14:00", "1 22:00", "2 06:00"].map(march));
});

test("a dose is due for an hour either side of its time, and a cito dose is late after 15 minutes", async ({
  klinik,
}) => {
  const plain = await anOrderedDrug(klinik, { jam: "16:00" });
  const cito = await anOrderedDrug(klinik, { jenis: "sekali", cito: true });
  const at = (time, { visit }) => ((klinik.now = march(time)), dueOf(klinik, visit));
  expect(await at("1 14:59", plain)).toBeUndefined();
  expect(await at("1 15:00", plain)).toEqual({ due: 1, late: 0 });
  expect(await at("1 17:00", plain)).toEqual({ due: 1, late: 0 });
  expect(await at("1 17:01", plain)).toEqual({ due: 0, late: 1 });
  expect(await at("1 14:15", cito)).toEqual({ due: 1, late: 0 });
  expect(await at("1 14:16", cito)).toEqual({ due: 0, late: 1 });
});

test("changing a single dose leaves only the new one to give", async ({ klinik }) => {
  const { id, drug, visit, record } = await anOrderedDrug(klinik, { jenis: "sekali" });
  klinik.now = march("1 14:02");
  const change = { kunjunganId: visit.id, varianId: drug.id, jenis: "sekali", dosis: "2", penggantiDari: id };
  expect((await refusalOf(anInstruksi(klinik, change))).errors).toHaveProperty("alasan");
  await anInstruksi(klinik, { ...change, alasan: "Dosis kurang" });

  expect(await dueOf(klinik, visit)).toEqual({ due: 1, late: 0 });
  expect((await refusalOf(record("1 14:00"))).message).toMatch(/sudah dicatat.*ditunda/);
  expect((await refusalOf(anInstruksi(klinik, { ...change, alasan: "Dua layar" }))).message).toMatch(
    /berakhir/,
  );
});

test("an allergy, a duplicate and an interaction stop the doctor until there is a reason", async ({
  klinik,
}) => {
  const { visit } = await anOrderedDrug(klinik, { produk: { zat: ["Simvastatin"] } });
  await recordAllergy(klinik, visit.pasien_id, "Amoksisilin");
  for (const [zat, warning] of [
    ["Amoksisilin", /alergi/i],
    ["Simvastatin", /Duplikasi/],
    ["Gemfibrozil", /Interaksi/],
  ]) {
    const order = {
      kunjunganId: visit.id,
      varianId: (await aProduk(klinik, { satuan: "tablet", zat: [zat] })).id,
    };
    const { code, message } = await refusalOf(anInstruksi(klinik, order));
    expect([code, message]).toEqual(["peringatan", expect.stringMatching(warning)]);
    const unseen = { ...order, alasan_peringatan: "Perlu", dilihat: "" };
    expect((await refusalOf(anInstruksi(klinik, unseen))).code).toBe("peringatan");
    await anInstruksi(klinik, { ...unseen, dilihat: message });
  }
  expect(await chartOf(klinik, visit)).toHaveLength(4);
});

test("an unclear order is refused at its field", async ({ klinik }) => {
  const { drug, visit } = await anOrderedDrug(klinik);
  const child = await aBedVisit(klinik, "ugd", {
    pasien_id: (await aPasien(klinik, { tgl_lahir: "2095-01-01" })).id,
  });
  const faults = [
    ["dosis", { dosis: "500" }],
    ["satuan_dosis", { satuan_dosis: "ml" }],
    ["interval_jam", { interval_jam: null }],
    ["maks_sehari", { jenis: "prn" }],
    ["catatan", { jenis: "prn", maks_sehari: 3 }],
    ["ml_per_jam", { jenis: "infus", satuan_dosis: "ml" }],
    ["jam", { jam: "12:59" }],
    ["jam", { tanggal: "2099-03-02" }],
    ["tanggal", { tanggal: "2099-03-20", jam: "08:00" }],
    ["berat_badan", { kunjunganId: child.id }],
  ];
  for (const [field, fault] of faults) {
    const { errors } = await refusalOf(
      anInstruksi(klinik, { kunjunganId: visit.id, varianId: drug.id, ...fault }),
    );
    expect(Object.keys(errors)).toEqual([field]);
  }
});

test("only a prescriber orders, and only for a patient who is in care", async ({ klinik }) => {
  const { id, drug, visit } = await anOrderedDrug(klinik);
  const order = (kunjunganId) => refusalOf(anInstruksi(klinik, { kunjunganId, varianId: drug.id }));
  expect((await refusalOf(klinik.as("perawat", (ctx) => stopInstruksi(ctx, id, "Mual")))).status).toBe(403);
  expect((await order((await aKunjungan(klinik)).id)).message).toMatch(/Tulis resep/);
  await klinik.as("perawat", (ctx) => setBillStay(ctx, visit.id, { kelas: "2", selesai_at: ctx.now() }));
  expect((await order(visit.id)).message).toMatch(/sudah selesai/);
});

test("admission carries the emergency orders along with their schedule, and calling it off gives them back", async ({
  klinik,
}) => {
  const { drug, visit, record } = await anOrderedDrug(klinik, { unit: "ugd" });
  await record("1 14:00");
  const stay = await admit(klinik, visit);
  klinik.now = march("1 22:00");

  expect([await dueOf(klinik, visit), await dueOf(klinik, stay)]).toEqual([undefined, { due: 1, late: 0 }]);
  expect(await chartOf(klinik, stay)).toMatchObject([
    { records: [{ status: "given", kunjungan_id: visit.id }] },
  ]);
  // The emergency chart may still be open on another screen.
  await anInstruksi(klinik, { kunjunganId: visit.id, varianId: drug.id, jenis: "sekali" });
  expect(await dueOf(klinik, stay)).toEqual({ due: 2, late: 0 });

  await klinik.as("pendaftaran", (ctx) => cancelKunjungan(ctx, stay.id, "Salah admisi"));
  expect([await dueOf(klinik, visit), await dueOf(klinik, stay)]).toEqual([{ due: 1, late: 0 }, undefined]);
  const cancelling = klinik.as("pendaftaran", (ctx) => cancelKunjungan(ctx, visit.id, "Salah"));
  expect((await refusalOf(cancelling)).message).toMatch(/sudah diberi obat/);
  expect(await klinik.failedChecks()).toEqual([]);
});

test("an emergency patient's orders end when they go home, and go on while they wait for a bed", async ({
  klinik,
}) => {
  const home = await anOrderedDrug(klinik, { unit: "ugd" });
  const waiting = await anOrderedDrug(klinik, { unit: "ugd" });
  const another = ({ visit }, { drug }) => anInstruksi(klinik, { kunjunganId: visit.id, varianId: drug.id });
  await signVisit(klinik, home.visit.id, { tindak_lanjut: { jenis: "pulang" } });
  await klinik.as("dokter", async (ctx) => {
    await setCaraPulang(ctx, waiting.visit.id, { cara: "rawat" });
    await finishTahap(ctx, waiting.visit.id, "poli");
  });

  expect(await chartOf(klinik, home.visit)).toMatchObject([{ isRunning: false, open: [] }]);
  expect((await refusalOf(another(home, waiting))).message).toMatch(/sudah selesai/);
  await another(waiting, home);
  expect(await dueOf(klinik, waiting.visit)).toEqual({ due: 2, late: 0 });
});

test("a discharge sees what is open, stops the orders, and gets the drugs for its summary", async ({
  klinik,
}) => {
  const { drug, visit, record } = await anOrderedDrug(klinik, { produk: { nama: "Sefiksim" } });
  await apoteker(klinik, sendDoses, { kunjunganId: visit.id });
  await record("1 14:00");
  await aResepLine(klinik, { kunjunganId: visit.id, varianId: drug.id });
  klinik.now = march("1 23:30");
  const open = () => klinik.as("perawat", (ctx) => getOpenDrugWork(ctx, visit.id));

  const left = { unreturned: ["Sefiksim: 2 tablet"], unbilled: [], takeHome: ["Resep pulang: draf"] };
  expect(await open()).toEqual({
    ...left,
    running: ["Sefiksim, 1 tablet per oral tiap 8 jam"],
    unrecorded: 1,
  });
  await klinik.as("perawat", (ctx) => stopAllOrders(ctx, visit.id, "Pulang"));
  await klinik.as("perawat", (ctx) => stopAllOrders(ctx, visit.id, "Pulang"));
  expect(await open()).toEqual({ ...left, running: [], unrecorded: 0 });
  expect(await klinik.as("dokter", (ctx) => getDrugSummary(ctx, visit.id))).toMatchObject({
    given: [{ nama: "Sefiksim", dosis: 1, pertama: march("1 14:00") }],
    takeHome: [{ nama: "Sefiksim", qty: "10" }],
  });
});

test("a program can order, send and record, each with its own permission", async ({ klinik }) => {
  const [drug, visit] = [await aProduk(klinik, { satuan: "tablet" }), await aBedVisit(klinik)];
  const order = {
    kunjunganId: visit.id,
    varianId: drug.id,
    jenis: "sekali",
    dosis: 1,
    satuan_dosis: "tablet",
    rute: "oral",
  };
  expect((await klinik.api("perawat", "POST instruksi-obat", order)).status).toBe(403);
  await klinik.api("dokter", "POST instruksi-obat", order);
  expect(
    (await klinik.api("apoteker", "POST dosis-unit", { kunjunganId: visit.id })).body.data.reviewed,
  ).toBe(1);
  const chart = async () =>
    (await klinik.api("perawat", `GET instruksi-obat?id_kunjungan=${visit.id}`)).body.data;
  const [{ id, open }] = await chart();
  const dose = { instruksiId: id, jadwal: open[0].jadwal, status: "given" };

  expect((await klinik.api("apoteker", "POST pemberian-obat", dose)).status).toBe(403);
  expect((await klinik.api("perawat", "POST pemberian-obat", { ...dose, jadwal: "besok" })).status).toBe(422);
  await klinik.api("perawat", "POST pemberian-obat", dose);
  expect(await chart()).toMatchObject([{ isRunning: false, open: [], records: [{ status: "given" }] }]);
});
