import { cancelKunjungan } from "@nadi/kunjungan/contract.server";
import { aKunjungan } from "@nadi/kunjungan/testing";
import { aLabOrder } from "@nadi/lis/testing";
import { editKaryawan } from "@nadi/master/testing";
import { mergePasien, undoMerge } from "@nadi/pasien/contract.server";
import { aPasien, editPasien } from "@nadi/pasien/testing";
import { test } from "@nadi/platform/testing";
import { recordAllergy, signVisit, withdrawVisit } from "@nadi/rekam-medis/testing";
import { expect } from "vitest";
import { aNik, connect, faultsOf } from "../testing";
import { allHeld, codeOf } from "./testing";

const verificationOf = ({ verificationStatus }) => verificationStatus?.coding[0].code;

test("a withdrawn note, a new diagnosis and a cancellation each update what was sent", async ({ klinik }) => {
  const { service, visit, held, report, drain } = await connect(klinik);
  const { id } = await visit();
  await signVisit(klinik, id);
  await drain();

  await withdrawVisit(klinik, id);
  expect(await held("Encounter")).toMatchObject([{ status: "in-progress" }]);
  expect(await held("Composition")).toMatchObject([{ status: "entered-in-error" }]);
  expect(await report()).toMatchObject({
    share: 0,
    causes: [{ text: "Catatan dokter belum ditandatangani" }],
  });

  await signVisit(klinik, id, { diagnosa: [{ kode: "I10", nama: null }] });
  const conditions = await held("Condition");
  expect(conditions.map((one) => [codeOf(one), verificationOf(one)])).toEqual([
    ["J06.9", "entered-in-error"],
    ["I10", undefined],
  ]);
  expect(await held("Encounter")).toMatchObject([
    {
      status: "finished",
      diagnosis: [{ rank: 1, condition: { reference: `Condition/${conditions[1].id}` } }],
    },
  ]);
  expect(await held("Composition")).toMatchObject([{ status: "final" }]);

  await withdrawVisit(klinik, id);
  await klinik.as("pendaftaran", (ctx) => cancelKunjungan(ctx, id, "Salah daftar"));
  expect(await held("Encounter")).toMatchObject([{ status: "entered-in-error" }]);
  expect(await report()).toMatchObject({ due: 0, counts: { withdrawn: 1 } });
  expect(allHeld(service).flatMap(faultsOf)).toEqual([]);
});

test("a result that comes after the visit joins it", async ({ klinik }) => {
  const { visit, held } = await connect(klinik);
  const lab = await aLabOrder(klinik, ["CREA"], { visit: await visit() });
  await signVisit(klinik, lab.visit.id);
  expect(await held("ServiceRequest")).toHaveLength(1);
  expect(await held("DiagnosticReport")).toEqual([]);

  await lab.receive();
  await lab.finish({ CREA: "2,1" });

  const [[result], [specimen], [report]] = [
    await held("Observation"),
    await held("Specimen"),
    await held("DiagnosticReport"),
  ];
  expect(result).toMatchObject({
    valueQuantity: { value: 2.1, code: "mg/dL" },
    interpretation: [{ coding: [{ code: "H" }] }],
    specimen: { reference: `Specimen/${specimen.id}` },
  });
  expect(report).toMatchObject({ status: "final", result: [{ reference: `Observation/${result.id}` }] });
  expect(JSON.stringify(await held("Composition"))).toContain(`DiagnosticReport/${report.id}`);
});

test("an allergy that went with a visit since cancelled goes again with another", async ({ klinik }) => {
  const { visit, held, drain } = await connect(klinik);
  const { id, pasien_id } = await visit();
  await recordAllergy(klinik, pasien_id, "Udang");
  await signVisit(klinik, id);
  await signVisit(klinik, (await aKunjungan(klinik, { pasien_id })).id);
  await drain();

  await withdrawVisit(klinik, id);
  await klinik.as("pendaftaran", (ctx) => cancelKunjungan(ctx, id, "Salah daftar"));

  const [, second] = await held("Encounter");
  const allergies = await held("AllergyIntolerance");
  expect(allergies.map((one) => [verificationOf(one), one.encounter.reference])).toEqual([
    ["unconfirmed", `Encounter/${second.id}`],
  ]);
});

test("a missing or unknown NIK waits for its fix, and a NIK taken away retracts the visit", async ({
  klinik,
}) => {
  const { dokter, visit, held, report } = await connect(klinik);
  const { id, pasien_id } = await visit({ nik: null });
  const causes = async () => (await report()).causes.map(({ text }) => text);
  await editKaryawan(klinik, dokter.id, { nik: null });
  await signVisit(klinik, id);
  expect(await causes()).toEqual(["NIK pasien belum diisi"]);

  await editPasien(klinik, pasien_id, { nik: "9901015705900013" });
  expect(await causes()).toEqual(["Pasien tidak ditemukan di SatuSehat; periksa NIK-nya"]);
  await editPasien(klinik, pasien_id, { nik: aNik() });
  expect(await causes()).toEqual([`NIK ${dokter.nama} belum diisi`]);
  expect(await held("Encounter")).toEqual([]);

  await editKaryawan(klinik, dokter.id, { nik: aNik() });
  expect(await held("Encounter")).toMatchObject([{ status: "finished" }]);
  await editPasien(klinik, pasien_id, { nik: null });
  expect(await held("Encounter")).toMatchObject([{ status: "entered-in-error" }]);
});

test("a merge moves what was sent to the survivor, and its undoing moves it back", async ({ klinik }) => {
  const { visit, held, drain } = await connect(klinik);
  const [wrong, right] = [aNik(), aNik()];
  const { id, pasien_id: mergedId } = await visit({ nik: wrong });
  const survivorId = (await aPasien(klinik, { nik: right })).id;
  const subjects = async () =>
    [...(await held("Encounter")), ...(await held("Condition"))].map(({ subject }) => subject.reference);
  await signVisit(klinik, id);
  await drain();

  const merge = await klinik.as("admin", (ctx) =>
    mergePasien(ctx, { survivorId, mergedId, alasan: "Ganda", choices: { nik: "survivor" } }),
  );
  expect(await subjects()).toEqual([`Patient/P${right}`, `Patient/P${right}`]);

  await klinik.as("admin", (ctx) => undoMerge(ctx, { id: merge.id, alasan: "Keliru" }));
  expect(await subjects()).toEqual([`Patient/P${wrong}`, `Patient/P${wrong}`]);
});
