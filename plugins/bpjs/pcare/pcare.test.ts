import { aResepLine, dispense } from "@nadi/farmasi/testing";
import { aProduk } from "@nadi/inventori/testing";
import { cancelKunjungan, moveKunjungan, registerKunjungan } from "@nadi/kunjungan/contract.server";
import { aFaskes, aPoli, aTarif } from "@nadi/master/testing";
import { getPasien } from "@nadi/pasien/contract.server";
import { aPasien } from "@nadi/pasien/testing";
import { refusalOf, test } from "@nadi/platform/testing";
import { addDiagnosa, recordTindakan } from "@nadi/rekam-medis/contract.server";
import { signVisit, withdrawVisit } from "@nadi/rekam-medis/testing";
import { expect } from "vitest";
import { vetMember } from "../anjungan/vet.server";
import { adoptNumbers } from "../kiriman/adopt.server";
import registration from "../peserta/registration.server";
import { aCard, connect, drain } from "../testing";
import { saveDoctorFields, saveExtras } from "./form/extras.server";
import { addHadir, addKegiatan, cancelKegiatan } from "./kelompok/kelompok.server";
import { findReferral } from "./rujukan/letter.server";

/** Loses the answer to the first of each write, after the simulator has saved it. */
function dropFirstWrites(simulator) {
  const seen = new Set();
  simulator.fail(({ method, url, body }) => {
    const call = method + url.pathname + body;
    return method === "GET" || seen.has(call) || !seen.add(call) ? undefined : "drop";
  });
}

test("a visit, its drugs and procedures arrive once, and follow a correction", async ({ klinik }) => {
  const { simulator, held, map, aMemberVisit, examine } = await connect(klinik);
  dropFirstWrites(simulator);
  const { id } = await aMemberVisit();
  const [tarif, coded, uncoded] = [await aTarif(klinik), await aProduk(klinik), await aProduk(klinik)];
  await map("pcare.tindakan", tarif.id, "01002");
  await map("pcare.obat", coded.id, "130100001");
  await klinik.as("dokter", (ctx) => recordTindakan(ctx, id, { tarifId: tarif.id }));
  const { resepId } = await aResepLine(klinik, { kunjunganId: id, varianId: coded.id });
  await aResepLine(klinik, { kunjunganId: id, varianId: uncoded.id, signa: "2x2", qty: "8" });
  await examine(id);
  await dispense(klinik, resepId);
  await drain(klinik);

  expect(held).toMatchObject({
    pendaftaran: [{ kdPoli: "001", kunjSakit: true }],
    kunjungan: [
      {
        kdDiag1: "J06.9",
        suhu: "36,6",
        beratBadan: 62,
        lingkarPerut: 82,
        kdStatusPulang: "3",
        kdDokter: "100001",
      },
    ],
    obat: [
      { kdObat: "130100001", signa1: 3, signa2: 1, jmlObat: 10 },
      { obatDPHO: false, signa1: 2, signa2: 2, jmlObat: 8 },
    ],
    tindakan: [{ kdTindakan: "01002" }],
  });

  await klinik.as("dokter", (ctx) => addDiagnosa(ctx, id, { kode: "I10" }, "Terlewat"));
  await drain(klinik);
  expect(held.kunjungan).toMatchObject([{ kdDiag2: "I10" }]);
  expect(await klinik.failedChecks()).toEqual([]);
});

test("a withdrawn note, a move and a cancellation are followed", async ({ klinik }) => {
  const { simulator, held, map, aMemberVisit, examine } = await connect(klinik);
  const [{ id }, gigi] = [await aMemberVisit(), await aPoli(klinik)];
  await map("pcare.poli", gigi.id, "002");
  await examine(id);
  await drain(klinik);
  dropFirstWrites(simulator);

  await withdrawVisit(klinik, id);
  await drain(klinik);
  expect(held).toMatchObject({ pendaftaran: [{ kdPoli: "001" }], kunjungan: [] });
  await klinik.as("pendaftaran", (ctx) =>
    moveKunjungan(ctx, { id, poli_id: gigi.id, dokter_id: null, alasan: "Salah poli" }),
  );
  await drain(klinik);
  expect(held.pendaftaran).toMatchObject([{ kdPoli: "002" }]);
  await klinik.as("pendaftaran", (ctx) => cancelKunjungan(ctx, id, "Pulang"));
  await drain(klinik);
  expect(held.pendaftaran).toEqual([]);
});

test("what is missing is asked before signing, and otherwise holds up only the delivery", async ({
  klinik,
}) => {
  const { held, aMemberVisit, deliveryOf } = await connect(klinik);
  const { id } = await aMemberVisit();
  const answer = (nanti) =>
    klinik.as("dokter", (ctx) => saveDoctorFields(ctx, id, { kesadaran: "01", prognosa: null, nanti }));

  expect(Object.keys((await refusalOf(answer(false))).errors)).toEqual(
    expect.arrayContaining(["lingkar_perut", "prognosa"]),
  );
  await answer(true);
  await signVisit(klinik, id);
  await drain(klinik);
  expect(await deliveryOf(id)).toMatchObject({
    status: "stuck",
    message: expect.stringMatching(/lingkar perut, prognosis/),
  });
  expect([held.pendaftaran.length, held.kunjungan.length]).toEqual([1, 0]);
});

test("a referral for a non-specialist diagnosis waits for its TACC", async ({ klinik }) => {
  const { held, aMemberVisit, examine, deliveryOf } = await connect(klinik);
  const { id, tanggal } = await aMemberVisit();
  const rujukan = {
    khusus: null,
    subspesialis: "3",
    sarana: null,
    tanggal,
    kdppk: "9999R001",
    tacc: null,
    alasan_tacc: null,
  };
  const refer = (change) =>
    klinik
      .as("dokter", (ctx) => saveExtras(ctx, id, { rujukan: { ...rujukan, ...change } }))
      .then(() => drain(klinik));
  await examine(id, { tindak_lanjut: { jenis: "rujuk", faskes_id: (await aFaskes(klinik)).id } });

  await refer({});
  expect((await deliveryOf(id)).message).toContain("Isi TACC");
  await refer({ tacc: "1", alasan_tacc: ">= 7 Hari" });
  expect(held.kunjungan).toMatchObject([
    {
      kdStatusPulang: "4",
      kdTacc: 1,
      rujukLanjut: { kdppk: "9999R001", subSpesialis: { kdSubSpesialis1: "3" } },
    },
  ]);
  expect(await klinik.as("dokter", (ctx) => findReferral(ctx, id))).toMatchObject({
    nomor: held.kunjungan[0].noKunjungan,
  });
});

test("numbers made in BPJS's own application are never sent", async ({ klinik }) => {
  const { simulator, held, aMemberVisit, examine, deliveryOf } = await connect(klinik);
  simulator.fail(({ method }) => (method === "POST" ? "reset" : undefined));
  const { id } = await aMemberVisit();
  await klinik.runDeliveries();
  simulator.fail(() => undefined);
  const adopt = (visitId, numbers) => klinik.as("pendaftaran", (ctx) => adoptNumbers(ctx, visitId, numbers));

  await adopt(id, { pendaftaran: "A9" });
  await drain(klinik);
  await adopt(id, { kunjungan: "9999U0011226Y000009" });
  await examine(id);
  await drain(klinik);
  expect([held.pendaftaran, held.kunjungan, (await deliveryOf(id)).status]).toEqual([[], [], "sent"]);
  expect(
    (await refusalOf(adopt((await aMemberVisit()).id, { kunjungan: "9999U0011226Y000009" }))).errors,
  ).toHaveProperty("kunjungan");
});

test("BPJS's refusals are shown as given, and a second visit does not take the first one's number", async ({
  klinik,
}) => {
  const { held, place, aMemberVisit, examine, deliveryOf } = await connect(klinik);
  const [unscreened, first] = [await aMemberVisit(aCard("0000003")), await aMemberVisit()];
  await examine(first.id);
  const second = await klinik.as("pendaftaran", (ctx) =>
    registerKunjungan(ctx, { ...place, pasien_id: first.pasien_id }),
  );
  await drain(klinik);
  expect((await deliveryOf(unscreened.id)).message).toMatch(
    /belum melakukan skrining kesehatan”.*Mobile JKN/,
  );
  expect((await deliveryOf(second.id)).message).toContain("sudah di-entri");

  await klinik.as("pendaftaran", (ctx) => cancelKunjungan(ctx, second.id, "Ganda"));
  await drain(klinik);
  expect(held.pendaftaran).toHaveLength(1);
});

test("a patient found by NIK gets the card's number", async ({ klinik }) => {
  const { simulator, place } = await connect(klinik);
  const member = {
    noKartu: aCard(),
    nik: "9999995705900001",
    nama: "SITI",
    sex: "P",
    tglLahir: "1990-05-17",
  };
  simulator.state.members[member.noKartu] = member;
  const { id: pasienId } = await aPasien(klinik, { nik: member.nik });
  await klinik.api("pendaftaran", `GET bpjs/peserta?nomor=${member.nik}`);
  await klinik.as("pendaftaran", async (ctx) => {
    const { id } = await registerKunjungan(ctx, { ...place, pasien_id: pasienId });
    await registration.form.save(ctx, {}, { kunjunganId: id, pasienId });
    expect((await getPasien(ctx, pasienId)).no_bpjs).toBe(member.noKartu);
  });
});

test("the kiosk sends inactive and other facilities' members to the desk, but nobody for an outage", async ({
  klinik,
}) => {
  const { simulator, place } = await connect(klinik);
  const vet = (prefix) =>
    vetMember({ transact: (work) => klinik.as("pendaftaran", work) }, { no_bpjs: aCard(prefix) });
  expect([await vet(), await vet("0000001"), await vet("0000002")]).toEqual([place.penjamin_id, null, null]);
  simulator.fail(() => "html");
  expect(await vet()).toBe(place.penjamin_id);
});

test("a group activity and its members arrive once, and are deleted with it", async ({ klinik }) => {
  const { simulator, held } = await connect(klinik);
  dropFirstWrites(simulator);
  const member = await aPasien(klinik, { no_bpjs: aCard() });
  const words = { materi: "Garam", pembicara: "dr. Uji", lokasi: "Aula", keterangan: null };
  const id = await klinik.as("perawat", (ctx) =>
    addKegiatan(ctx, {
      ...words,
      tanggal: ctx.today(),
      kelompok: "02",
      club_id: "37",
      kegiatan: "10",
      biaya: 0,
    }),
  );
  await klinik.as("perawat", (ctx) => addHadir(ctx, id, member.id));
  await drain(klinik);
  expect(held).toMatchObject({
    kegiatan: [{ materi: "Garam" }],
    pesertaKegiatan: [{ noKartu: member.no_bpjs }],
  });
  await klinik.as("perawat", (ctx) => cancelKegiatan(ctx, id, "Salah klub"));
  await drain(klinik);
  expect(held).toMatchObject({ kegiatan: [], pesertaKegiatan: [] });
});
