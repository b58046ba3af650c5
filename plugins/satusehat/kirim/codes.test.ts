import { aResepLine, dispense } from "@nadi/farmasi/testing";
import { aProduk } from "@nadi/inventori/testing";
import { aKaryawan } from "@nadi/master/testing";
import { test } from "@nadi/platform/testing";
import { signVisit } from "@nadi/rekam-medis/testing";
import { expect } from "vitest";
import { explain } from "../kendala";
import { aNik, connect, faultsOf } from "../testing";
import { allHeld, mapDrug } from "./testing";

test("an unmapped drug holds back only itself and its racikan, until it is mapped", async ({ klinik }) => {
  const { service, visit, held, report } = await connect(klinik);
  const [known, unknown, third] = [await aProduk(klinik), await aProduk(klinik), await aProduk(klinik)];
  const apoteker = { user_id: klinik.userIds.apoteker, nik: aNik() };
  await aKaryawan(klinik, apoteker);
  await mapDrug(klinik, known, "93006334");
  await mapDrug(klinik, third, "93001350");
  const { id: kunjunganId } = await visit();
  const { resepId } = await aResepLine(klinik, { kunjunganId, varianId: known.id });
  const bahan = [unknown, third].map(({ id }) => ({ varianId: id, takaran: "1/2 tab" }));
  await aResepLine(klinik, { kunjunganId, bentuk: "puyer", dtd: true, bahan });
  await signVisit(klinik, kunjunganId);
  await dispense(klinik, resepId);

  expect(await held("MedicationDispense")).toMatchObject([
    {
      quantity: { value: 10 },
      performer: [{ actor: { reference: `Practitioner/N${apoteker.nik}` } }],
      dosageInstruction: [
        {
          timing: { repeat: { frequency: 3, period: 1, periodUnit: "d" } },
          doseAndRate: [{ doseQuantity: { value: 1, code: "TAB" } }],
        },
      ],
    },
  ]);
  expect(await held("Encounter")).toMatchObject([{ status: "finished" }]);
  expect(await report()).toMatchObject({
    counts: { partial: 1 },
    causes: [{ text: `${unknown.nama} belum punya kode KFA`, fix: { label: "Petakan" } }],
  });
  expect((await klinik.api("apoteker", "GET satusehat/kode")).body.data[0]).toMatchObject({
    id: unknown.id,
    dipakai: 1,
  });
  expect((await mapDrug(klinik, unknown, "12345")).body.errors).toHaveProperty("kode");

  expect((await mapDrug(klinik, unknown, "93000359")).body.data).toEqual({ dikirim_ulang: 1 });

  const [, racikan] = await held("MedicationDispense");
  expect(racikan.contained[0].ingredient).toMatchObject([
    {
      itemCodeableConcept: { coding: [{ code: "93000359" }] },
      strength: { numerator: { value: 5 }, denominator: { value: 10 } },
    },
    { itemCodeableConcept: { coding: [{ code: "93001350" }] } },
  ]);
  expect(await held("MedicationRequest")).toHaveLength(2);
  expect((await report()).share).toBe(100);
  expect(allHeld(service).flatMap(faultsOf)).toEqual([]);
});

test("a code that SatuSehat refuses is reported in its words, and holds back nothing else", async ({
  klinik,
}) => {
  const { visit, held, report } = await connect(klinik);
  const drug = await aProduk(klinik);
  await mapDrug(klinik, drug, "93000000");
  const { id } = await visit();
  await aResepLine(klinik, { kunjunganId: id, varianId: drug.id });
  await signVisit(klinik, id);

  expect((await report()).causes[0].text).toContain("SatuSehat menolak resep: Code not found: '93000000'");
  expect(await held("Composition")).toHaveLength(1);
});

test("a diagnosis in words keeps the visit open, and its link opens that visit for the coder", async ({
  klinik,
}) => {
  const { visit, held, report } = await connect(klinik);
  const { id } = await visit();
  await signVisit(klinik, id, { diagnosa: [{ kode: null, nama: "Masuk angin" }] });

  expect(await held("Encounter")).toMatchObject([{ status: "in-progress" }]);
  expect((await report()).data[0].kendala.map(explain)).toMatchObject([
    { fix: { to: `/admin/klinik/rm-coding?kunjungan=${id}` } },
  ]);
});
