import { anInstruksi } from "@nadi/farmasi/testing";
import { aProduk } from "@nadi/inventori/testing";
import { aKunjungan } from "@nadi/kunjungan/testing";
import { aLabOrder } from "@nadi/lis/testing";
import { aDokter, aPoli } from "@nadi/master/testing";
import { aPasien, editPasien } from "@nadi/pasien/testing";
import { test, TestKlinik } from "@nadi/platform/testing";
import { aDischarge, aKamar, aRawatInap, aTransfer } from "@nadi/rawat-inap/testing";
import { recordVitals } from "@nadi/rekam-medis/contract.server";
import { recordAllergy, signVisit } from "@nadi/rekam-medis/testing";
import { recordArrival, startTreatment } from "@nadi/ugd/contract.server";
import { expect } from "vitest";
import { aNik, connect } from "../testing";
import { codeOf, mapDrug } from "./testing";

test("it sends with every optional plugin off", async () => {
  const klinik = await TestKlinik.create({
    plugins: ["master", "pasien", "kunjungan", "tagihan", "rekam-medis", "satusehat"],
  });
  const { visit, held, report } = await connect(klinik);
  const { id, pasien_id } = await visit({ nik: "9271060312000001" });
  await klinik.as("perawat", (ctx) =>
    recordVitals(ctx, id, { sistolik: "120", diastolik: "80", suhu: "37.5" }),
  );
  await recordAllergy(klinik, pasien_id, "Udang");
  await signVisit(klinik, id);

  expect(
    (await held("Observation")).map((one) => [codeOf(one), one.valueQuantity.value, one.valueQuantity.code]),
  ).toEqual([
    ["8480-6", 120, "mm[Hg]"],
    ["8462-4", 80, "mm[Hg]"],
    ["8310-5", 37.5, "Cel"],
  ]);
  expect(await held("AllergyIntolerance")).toMatchObject([
    { code: { text: "Udang" }, patient: { reference: "Patient/P9271060312000001" } },
  ]);

  await signVisit(klinik, (await aKunjungan(klinik, { pasien_id })).id);
  expect(await held("AllergyIntolerance")).toHaveLength(1);
  expect(await report()).toMatchObject({ due: 2, share: 100 });
});

test("a visit for tests alone ends with its last result, but a doctor's visit waits for the note", async ({
  klinik,
}) => {
  const { visit, held, report } = await connect(klinik);
  const poli_id = (await aPoli(klinik, { jenis: "penunjang" })).id;
  const { pasien_id } = await visit();
  const walkIn = await aLabOrder(klinik, ["CREA", "K"], {
    visit: await aKunjungan(klinik, { pasien_id, poli_id }),
  });
  const ordered = await aLabOrder(klinik, ["CREA"], { visit: await visit() });
  for (const lab of [walkIn, ordered]) {
    await lab.receive();
    await lab.finish({ CREA: "1,0" });
  }
  expect(await held("Encounter")).toMatchObject([{ status: "in-progress" }, { status: "in-progress" }]);

  await walkIn.finish({ K: "4,0" });

  expect(await held("Encounter")).toMatchObject([{ status: "finished" }, { status: "in-progress" }]);
  expect((await held("Condition")).map(codeOf)).toEqual(["Z01.7"]);
  expect((await report()).causes).toEqual([]);
});

test("a stay is one encounter, with a period for each bed", async ({ klinik }) => {
  const { service, held, drain } = await connect(klinik);
  const dokter_id = (await aDokter(klinik, { user_id: klinik.userIds.dokter })).id;
  const { id } = await aRawatInap(klinik, {
    dokter_id,
    pasien_id: (await aPasien(klinik, { nik: aNik() })).id,
  });
  const drug = await aProduk(klinik);
  await mapDrug(klinik, drug, "93006334");
  await anInstruksi(klinik, { kunjunganId: id, varianId: drug.id });
  expect(await held("Encounter")).toMatchObject([{ status: "in-progress", class: { code: "IMP" } }]);

  await aTransfer(klinik, id, { tempat_tidur_id: (await aKamar(klinik))[0] });
  await signVisit(klinik, id);
  await drain();
  await aDischarge(klinik, id);

  const [stay] = await held("Encounter");
  const beds = stay.location.map(
    ({ location }) => service.state.resources.Location[location.reference.split("/")[1]],
  );
  expect(stay).toMatchObject({
    status: "finished",
    hospitalization: { dischargeDisposition: { coding: [{ code: "aadvice" }] } },
  });
  expect(beds).toMatchObject(
    Array(2).fill({ physicalType: { coding: [{ code: "bd" }] }, operationalStatus: { code: "U" } }),
  );
  expect(await held("MedicationRequest")).toMatchObject([
    { status: "stopped", category: [{ coding: [{ code: "inpatient" }] }] },
  ]);
});

test("an emergency visit passes through triage, and ends when the patient leaves", async ({ klinik }) => {
  const { held } = await connect(klinik);
  await aDokter(klinik, { user_id: klinik.userIds.dokter });
  const at = (time) => (klinik.now = new Date(`2026-03-02T${time}:00+07:00`));
  at("08:00");
  const unknown = { identitas: "tanpa", jenis_kelamin: "L", umur: 30, kategori: "2" };
  const { id, pasien_id } = await klinik.as("perawat", (ctx) => recordArrival(ctx, unknown));
  at("08:05");
  await klinik.as("dokter", (ctx) => startTreatment(ctx, id));
  expect(await held("Encounter")).toEqual([]);

  await editPasien(klinik, pasien_id, { nama: "Budi", nik: aNik() });
  expect(await held("Encounter")).toMatchObject([{ status: "in-progress", class: { code: "EMER" } }]);
  at("09:30");
  await signVisit(klinik, id, { tindak_lanjut: { jenis: "pulang" } });

  const [{ statusHistory }] = await held("Encounter");
  expect(statusHistory.map(({ status, period }) => `${status} ${period.start.slice(11, 16)}`)).toEqual([
    "arrived 01:00",
    "triaged 01:00",
    "in-progress 01:05",
    "finished 02:30",
  ]);
  expect(await held("Observation")).toMatchObject([
    { code: { coding: [{ code: "75910-0" }] }, valueCodeableConcept: { coding: [{ code: "LA6113-0" }] } },
  ]);
});
