import { cancelKunjungan, getTahapStatus } from "@nadi/kunjungan/contract.server";
import { aKunjungan } from "@nadi/kunjungan/testing";
import { aFaskes } from "@nadi/master/testing";
import { mergePasien } from "@nadi/pasien/contract.server";
import { refusalOf, test } from "@nadi/platform/testing";
import { chargesOf, payBill } from "@nadi/tagihan/testing";
import { expect } from "vitest";
import { listQueue } from "../antrian/queue.server";
import { loadRiwayat } from "../riwayat/riwayat.server";
import { sendOut } from "../rujukan/rujukan.server";
import { rejectSampel } from "../sampel/reject.server";
import { receiveSampel } from "../sampel/sampel.server";
import { findTube, listSampel } from "../sampel/tube.server";
import { listCurrentSurat, listReleased } from "../surat/surat.server";
import { aLabOrder, withStarter } from "../testing";
import { cancelTests } from "./cancel.server";
import { listBaris } from "./query.server";

const stage = (klinik, { visit }, kode) => klinik.as("dokter", (ctx) => getTahapStatus(ctx, visit.id, kode));
const tubesOf = (klinik, { visit }) => klinik.as("laboran", (ctx) => listSampel(ctx, visit.id));
const billed = async (klinik, { visit }) =>
  (await chargesOf(klinik, visit.id)).map(({ nama }) => nama).toSorted();

test("a blood count, HbA1c, SGOT and creatinine need two tubes, and a test inside a panel is not charged again", async ({
  klinik,
}) => {
  const lab = await aLabOrder(klinik, ["DL", "DR", "HGB", "HBA1C", "AST", "CREA"]);

  const tubes = await tubesOf(klinik, lab);
  const serum = tubes.find(({ spesimen }) => spesimen === "Serum");

  expect(tubes.map(({ spesimen }) => spesimen).toSorted()).toEqual(["Darah EDTA", "Serum"]);
  expect(await billed(klinik, lab)).toEqual(["Darah lengkap", "HbA1c", "Kreatinin", "SGOT (AST)"]);
  const { pending } = await klinik.as("laboran", (ctx) => findTube(ctx, serum.barcode));
  expect(pending.map(({ kode }) => kode)).toEqual(["CREA", "AST"]);
});

test("the patient is back with the doctor when the results are released, without waiting for a culture", async ({
  klinik,
}) => {
  const lab = await aLabOrder(klinik, ["LIPID", "KURINE"], { kembali: true });
  await lab.receive();
  await lab.enter({ CHOL: "220", HDL: "45", TG: "150" });
  await lab.validate();
  await lab.verify();
  expect(await stage(klinik, lab, "poli")).toBe("held");

  await lab.release();

  expect(await lab.item("LDL")).toMatchObject({ nilai: "145", tanda: "H", status: "released" });
  expect(await stage(klinik, lab, "poli")).toBe("waiting");
});

const cancel = (klinik, role, ids) =>
  klinik.as(role, (ctx) => cancelTests(ctx, { ids, alasan: "Salah minta" }));
const lineId = async (klinik, { order }, nama) =>
  (await klinik.as("dokter", (ctx) => listBaris(ctx, [order.id]))).find((line) => line.nama === nama).id;

test("cito goes first, and the rest in the order that they came", async ({ klinik }) => {
  const [first, second] = [await aLabOrder(klinik, ["HGB"]), await aLabOrder(klinik, ["HGB"])];
  const urgent = await aLabOrder(klinik, ["HGB"], { cito: true, lokasi: "UGD bed 2" });

  const { body } = await klinik.api("laboran", "GET lab/antrian?tahap=sampel");

  expect(body.data.map(({ id }) => id)).toEqual([urgent, first, second].map(({ order }) => order.id));
  expect(body.data[0].lokasi).toBe("UGD bed 2");
});

test("the same order from two screens at once is placed once", async ({ klinik }) => {
  await withStarter(klinik);
  const visit = await aKunjungan(klinik);

  const tries = await Promise.allSettled([1, 2].map(() => aLabOrder(klinik, ["HGB"], { visit })));

  expect(tries.map(({ status }) => status).toSorted()).toEqual(["fulfilled", "rejected"]);
  expect(await billed(klinik, { visit })).toEqual(["Hemoglobin"]);
});

test("haemolysis voids potassium alone: it moves to a new barcode, with no second charge", async ({
  klinik,
}) => {
  const lab = await aLabOrder(klinik, ["ELEK"]);
  await lab.enter({ NA: "140", K: "7,2" });
  const spoilt = await lab.item("K");

  await klinik.as("laboran", (ctx) =>
    rejectSampel(ctx, { id: spoilt.sampel_id, ids: [spoilt.id], alasan: "hemolisis" }),
  );

  const redrawn = await lab.item("K");
  expect(redrawn).toMatchObject({ status: "ordered", nilai: null });
  expect(await tubesOf(klinik, lab)).toMatchObject([
    { barcode: spoilt.barcode, status: "received" },
    { barcode: redrawn.barcode, status: "pending", ulang: true },
  ]);
  expect((await lab.item("NA")).nilai).toBe("140");
  expect(await billed(klinik, lab)).toEqual(["Elektrolit"]);
  expect(await stage(klinik, lab, "laboratorium")).toBe("waiting");
  expect(await klinik.failedChecks()).toEqual([]);
});

test("a wholly rejected tube cannot be received again, and has no tests for an analyzer", async ({
  klinik,
}) => {
  const lab = await aLabOrder(klinik, ["HGB"]);
  await lab.receive();
  const { id, sampel_id, barcode } = await lab.item("HGB");

  await klinik.as("laboran", (ctx) => rejectSampel(ctx, { id: sampel_id, ids: [id], alasan: "beku" }));

  expect((await refusalOf(klinik.as("laboran", (ctx) => receiveSampel(ctx, [sampel_id])))).message).toContain(
    "ditolak",
  );
  expect((await klinik.as("laboran", (ctx) => findTube(ctx, barcode))).items).toEqual([]);
});

test("a test sent to an outside lab frees the patient, leaves the analyzer's list, and is credited to that lab", async ({
  klinik,
}) => {
  const lab = await aLabOrder(klinik, ["TSH"], { kembali: true });
  await lab.receive();
  const { id, barcode } = await lab.item("TSH");
  const faskes = await aFaskes(klinik, { nama: "Lab Rujukan" });

  await klinik.as("laboran", (ctx) => sendOut(ctx, { ids: [id], faskes_id: faskes.id }));

  expect(await stage(klinik, lab, "poli")).toBe("waiting");
  expect((await klinik.as("laboran", (ctx) => findTube(ctx, barcode))).pending).toEqual([]);
  await lab.finish({ TSH: "2,1" });
  expect(await klinik.as("dokter", (ctx) => listReleased(ctx, lab.visit.id))).toMatchObject([
    { rujuk_nama: "Lab Rujukan", loinc: "3016-3", spesimen: "Serum" },
  ]);
});

test("cancelling one of two overlapping panels drops its charge and keeps their shared tests", async ({
  klinik,
}) => {
  const lab = await aLabOrder(klinik, ["DL", "MCU"]);

  await cancel(klinik, "dokter", [await lineId(klinik, lab, "MCU dasar")]);

  expect(await billed(klinik, lab)).toEqual(["Darah lengkap"]);
  expect([(await lab.item("HGB")).status, (await lab.item("GDP")).status]).toEqual(["ordered", "cancelled"]);
  expect((await tubesOf(klinik, lab)).filter(({ status }) => status === "pending")).toMatchObject([
    { spesimen: "Darah EDTA" },
  ]);
  expect(await klinik.failedChecks()).toEqual([]);
});

test("once on the bench only the lab cancels, and dropping the last awaited test completes the letter", async ({
  klinik,
}) => {
  const lab = await aLabOrder(klinik, ["AST", "ALT"], { kembali: true });
  await lab.finish({ AST: "20" });
  const [done, awaited] = await lab.items();

  expect((await refusalOf(cancel(klinik, "dokter", [awaited.id]))).status).toBe(403);
  expect((await refusalOf(cancel(klinik, "laboran", [done.id]))).status).toBe(409);
  await cancel(klinik, "laboran", [awaited.id]);

  expect(await klinik.as("dokter", (ctx) => listCurrentSurat(ctx, lab.visit.id))).toMatchObject([
    { versi: 2, menyusul: [] },
  ]);
  expect(await billed(klinik, lab)).toEqual(["SGOT (AST)"]);
  expect(await stage(klinik, lab, "poli")).toBe("waiting");
});

test("a paid test is not cancelled before its payment is", async ({ klinik }) => {
  const lab = await aLabOrder(klinik, ["AST"]);
  await payBill(klinik, lab.visit.id);

  expect(
    (await refusalOf(cancel(klinik, "dokter", [await lineId(klinik, lab, "SGOT (AST)")]))).message,
  ).toContain("sudah dibayar");
});

test("a cancelled visit takes its waiting order along, but not one that is on the bench", async ({
  klinik,
}) => {
  const [waiting, started] = [await aLabOrder(klinik, ["HGB"]), await aLabOrder(klinik, ["HGB"])];
  await started.receive();
  const drop = ({ visit }) => klinik.as("pendaftaran", (ctx) => cancelKunjungan(ctx, visit.id, "Pulang"));

  await drop(waiting);

  expect((await refusalOf(drop(started))).message).toContain("laboratorium");
  expect((await klinik.as("laboran", (ctx) => listQueue(ctx, ["ordered"], { kategori: null }))).data).toEqual(
    [],
  );
  expect(await klinik.failedChecks()).toEqual([]);
});

test("results follow their patient through a merge", async ({ klinik }) => {
  const [kept, merged] = [await aLabOrder(klinik, ["AST"]), await aLabOrder(klinik, ["AST"])];
  await merged.finish({ AST: "55" });
  await kept.finish({ AST: "20" });

  await klinik.as("admin", (ctx) =>
    mergePasien(ctx, { survivorId: kept.visit.pasien_id, mergedId: merged.visit.pasien_id, alasan: "Ganda" }),
  );

  const { series } = await klinik.as("dokter", (ctx) => loadRiwayat(ctx, kept.visit.pasien_id, 10));
  expect(series[0].points.map(({ nilai }) => nilai)).toEqual(["20", "55"]);
});
