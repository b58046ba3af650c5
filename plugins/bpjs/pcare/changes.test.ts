import { aResepLine, dispense } from "@nadi/farmasi/testing";
import { aProduk } from "@nadi/inventori/testing";
import { cancelKunjungan, registerKunjungan } from "@nadi/kunjungan/contract.server";
import { aFaskes, aTarif } from "@nadi/master/testing";
import { getProfil, updatePasien } from "@nadi/pasien/contract.server";
import { addDays } from "@nadi/platform/format";
import { refusalOf, test } from "@nadi/platform/testing";
import { getClinicalSummary, recordTindakan } from "@nadi/rekam-medis/contract.server";
import { recordAllergy, recordRapidTest } from "@nadi/rekam-medis/testing";
import { expect } from "vitest";
import { adoptNumbers } from "../kiriman/adopt.server";
import { completeVisit, loadVisitPage } from "../kunjungan/visit.server";
import { aCard, connect, drain } from "../testing";
import { findReferral } from "./rujukan/letter.server";

test("a visit that staff typed into PCare during an outage keeps one of each drug", async ({ klinik }) => {
  const { held, map, aMemberVisit, examine } = await connect(klinik);
  const [card, drug] = [aCard(), await aProduk(klinik)];
  const { id, tanggal } = await aMemberVisit(card);
  await map("pcare.obat", drug.id, "130100001");
  const { resepId } = await aResepLine(klinik, { kunjunganId: id, varianId: drug.id, qty: "10" });
  await examine(id);
  await dispense(klinik, resepId);
  const place = { noKartu: card, tglDaftar: tanggal.split("-").reverse().join("-"), kdPoli: "001" };
  const noKunjungan = "9999U0010101Y000777";
  held.pendaftaran.push({ ...place, noUrut: "A1" });
  held.kunjungan.push({ ...place, noKunjungan });
  held.obat.push({ noKunjungan, kdObatSK: "777", kdObat: "130100001", jmlObat: 10 });

  await drain(klinik);
  expect(held).toMatchObject({
    pendaftaran: [{ noUrut: "A1" }],
    kunjungan: [{ noKunjungan, kdDiag1: "J06.9" }],
    obat: [{ kdObatSK: "777" }],
  });
});

test("a patient registered anew is sent once the cancelled visit is withdrawn", async ({ klinik }) => {
  const { simulator, held, place, aMemberVisit, deliveryOf } = await connect(klinik, [
    "pcare",
    "antrean-fktp",
  ]);
  const first = await aMemberVisit();
  await drain(klinik);
  simulator.fail(({ method, url }) =>
    method === "DELETE" || url.pathname.endsWith("batal") ? "reset" : undefined,
  );
  const second = await klinik.as("pendaftaran", async (ctx) => {
    await cancelKunjungan(ctx, first.id, "Salah dokter");
    return registerKunjungan(ctx, { ...place, pasien_id: first.pasien_id });
  });
  await klinik.runDeliveries();
  simulator.fail(() => undefined);
  await drain(klinik);

  expect((await deliveryOf(second.id)).status).toBe("sent");
  expect(held.pendaftaran).toHaveLength(1);
  expect(held.antrean.filter(({ batal }) => !batal)).toMatchObject([{ nomorantrean: "A002" }]);
});

test("a corrected card and a code that comes later are followed", async ({ klinik }) => {
  const { held, map, aMemberVisit, examine } = await connect(klinik);
  const [{ id, pasien_id }, tarif, card] = [await aMemberVisit(), await aTarif(klinik), aCard()];
  await recordAllergy(klinik, pasien_id, "Udang rebus");
  await klinik.as("dokter", (ctx) => recordTindakan(ctx, id, { tarifId: tarif.id }));
  await examine(id);
  await drain(klinik);

  await klinik.as("pendaftaran", async (ctx) =>
    updatePasien(ctx, { ...(await getProfil(ctx, pasien_id)), no_bpjs: card }),
  );
  await drain(klinik);
  expect(held).toMatchObject({
    pendaftaran: [{ noKartu: card }],
    kunjungan: [{ noKartu: card, alergiMakan: "01", alergiObat: "00" }],
    tindakan: [],
  });
  await map("pcare.tindakan", tarif.id, "01002");
  await drain(klinik);
  expect(held.tindakan).toMatchObject([{ kdTindakan: "01002" }]);
});

test("a rapid test goes as a procedure, with its reading", async ({ klinik }) => {
  const { held, map, aMemberVisit, examine } = await connect(klinik);
  const [{ id }, tarif] = [await aMemberVisit(), await aTarif(klinik)];
  await map("pcare.tindakan", tarif.id, "04001");
  await recordRapidTest(klinik, id, { jenis: "gds", hasil: "180", tarif_id: tarif.id });
  await examine(id);
  await drain(klinik);
  expect(held.tindakan).toMatchObject([{ kdTindakan: "04001", hasil: 180, keterangan: "180 mg/dL" }]);
});

test("a cancelled visit that was made in BPJS's application waits until staff delete it there", async ({
  klinik,
}) => {
  const { aMemberVisit, deliveryOf } = await connect(klinik);
  const { id } = await aMemberVisit();
  const adopt = (pendaftaran) => klinik.as("pendaftaran", (ctx) => adoptNumbers(ctx, id, { pendaftaran }));
  await adopt("A9");
  await klinik.as("pendaftaran", (ctx) => cancelKunjungan(ctx, id, "Pulang"));
  await drain(klinik);
  expect(await deliveryOf(id)).toMatchObject({
    status: "stuck",
    message: expect.stringContaining("Hapus di sana"),
  });

  expect((await refusalOf(adopt("A10"))).errors).toHaveProperty("pendaftaran");
  await adopt(null);
  await drain(klinik);
  expect((await deliveryOf(id)).status).toBe("sent");
});

test("a referral changed after signing corrects the note, and prints only as PCare holds it", async ({
  klinik,
}) => {
  const { simulator, aMemberVisit, examine } = await connect(klinik);
  const { id, tanggal } = await aMemberVisit();
  await examine(id, { tindak_lanjut: { jenis: "rujuk", faskes_id: (await aFaskes(klinik)).id } });
  const rujukan = {
    ...{ khusus: null, subspesialis: "3", sarana: null, tanggal, tacc: "2", alasan_tacc: null },
    ...{ kdppk: "9999R001", faskes_nama: "RS CONTOH HUSADA", layanan_nama: "Penyakit Dalam" },
  };
  const refer = (role, change) =>
    klinik.as(role, (ctx) =>
      completeVisit(ctx, id, {
        kesadaran: "01",
        prognosa: "02",
        nanti: false,
        rujukan: { ...rujukan, ...change },
      }),
    );
  const letter = () => klinik.as("dokter", (ctx) => findReferral(ctx, id));

  await refer("dokter", {});
  await drain(klinik);
  expect((await klinik.as("dokter", (ctx) => getClinicalSummary(ctx, id))).tindak_lanjut).toMatchObject({
    faskes: { nama: "RS CONTOH HUSADA", tingkat: "lanjutan" },
    spesialis: "Penyakit Dalam",
  });
  expect(await letter()).toBeDefined();
  expect((await refusalOf(refer("dokter", { tanggal: addDays(tanggal, -1) }))).errors).toHaveProperty([
    "rujukan.tanggal",
  ]);

  // Without a TACC the diagnosis is looked up first, so the outage comes before the change is tried.
  simulator.fail(() => "html");
  await refer("dokter", { tanggal: addDays(tanggal, 2), tacc: null });
  await klinik.runDeliveries();
  expect(await letter()).toBeUndefined();

  await refer("admin", { kdppk: "9999R002", faskes_nama: "RSUD CONTOH KOTA" });
  const { clinical } = await klinik.as("dokter", (ctx) => loadVisitPage(ctx, id));
  expect(clinical.otherDestination).toBe("RS CONTOH HUSADA");
  expect(await klinik.failedChecks()).toEqual([]);
});
