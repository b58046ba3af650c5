import { aDevice } from "@nadi/antrean/testing";
import { cancelKunjungan } from "@nadi/kunjungan/contract.server";
import { addDays } from "@nadi/platform/format";
import { refusalOf, test } from "@nadi/platform/testing";
import * as v from "valibot";
import { expect } from "vitest";
import { cardOfScan, issueAtKiosk } from "../anjungan/sep.server";
import { adoptNumbers } from "../kiriman/adopt.server";
import { aCard, connectHospital } from "../testing";
import { loadCase } from "./case.server";
import { sendSepNow } from "./deliver.server";
import { checkSep } from "./rules";
import { BLANK_SEP, SuratForm } from "./schema";
import { deleteSep, requestLeave } from "./sep.server";
import { deleteSurat, saveSurat } from "./surat.server";

test("the checklist's refusals are found before sending", () => {
  const form = { ...BLANK_SEP, no_rujukan: "R", tgl_rujukan: "2026-01-01", ppk_rujukan: "9999U999" };
  const facts = { tanggal: "2026-04-01", today: "2026-04-01", poli: "INT", remote: null };
  const wrong = (typed, known = {}) =>
    checkSep({ ...form, ...typed }, { ...facts, ...known }).map(([field]) => field);

  // 1 April is the 90th day after 1 January.
  expect(wrong({})).toEqual([]);
  expect(wrong({ tgl_rujukan: "2025-12-31" })).toEqual(["no_rujukan"]);
  expect(wrong({ tgl_rujukan: "2026-04-02" })).toEqual(["tgl_rujukan"]);
  expect(wrong({}, { today: "2026-04-02" })).toEqual([]);
  expect(wrong({}, { today: "2026-04-03" })).toEqual([null]);
  expect(wrong({}, { today: "2026-04-03", mayBackdate: true })).toEqual([]);
  expect(wrong({}, { isStay: true, today: "2026-04-04" })).toEqual(["no_surat"]);
  expect(wrong({ katarak: true })).toEqual(["katarak"]);
  expect(wrong({ kelas_naik: "3" })).toEqual(["pembiayaan"]);
  expect(wrong({ laka: "1", tgl_kejadian: "2026-04-02", propinsi: "1" })).toEqual([
    "tgl_kejadian",
    "kabupaten",
    "kecamatan",
  ]);
});

test("an SEP whose answer was lost is adopted, then changed, and goes with its visit", async ({ klinik }) => {
  const { simulator, held, aMemberVisit, issue } = await connectHospital(klinik);
  const { id } = await aMemberVisit();
  simulator.fail(({ method }) => (method === "POST" ? "drop" : undefined));
  expect((await issue(id)).status).toBe("pending");
  simulator.fail(() => undefined);

  expect((await issue(id, { diagnosa: "E11.9" }))?.status).toBe("sent");
  expect(held.sep).toMatchObject([
    { diagAwal: "E11.9", klsRawat: { klsRawatHak: "2" }, dpjpLayan: "100001" },
  ]);
  expect((await klinik.as("admin", (ctx) => loadCase(ctx, id))).noSep).toBe(held.sep[0].noSep);

  await klinik.as("pendaftaran", (ctx) => cancelKunjungan(ctx, id, "Pulang"));
  await klinik.runDeliveries();
  expect(held.sep).toEqual([]);
});

test("an outage keeps nobody at the desk, and a number from BPJS's application is not sent again", async ({
  klinik,
}) => {
  const { simulator, held, aMemberVisit, issue } = await connectHospital(klinik);
  const [later, adopted] = [await aMemberVisit(), await aMemberVisit()];
  simulator.fail(() => "html");
  for (const { id } of [later, adopted]) await issue(id);
  await klinik.as("pendaftaran", (ctx) => adoptNumbers(ctx, adopted.id, { sep: "9999U0010101V000001" }));
  simulator.fail(() => undefined);
  await klinik.runDeliveries();
  expect(held.sep).toMatchObject([{ noMR: later.no_rm }]);
});

test("the eye poli needs its own referral, and a fingerprint or a waiver", async ({ klinik }) => {
  const { held, aMemberVisit, issue, map, place, by } = await connectHospital(klinik, ["antrean-rs"]);
  await map("vclaim.poli", place.poli_id, "MAT");
  const card = "0009991000001";
  const { id } = await aMemberVisit(card);
  expect((await refusalOf(issue(id))).message).toContain("sidik jari");
  await requestLeave(by("pendaftaran"), id, { jenis: "2", alasan: "Jari terluka" });
  expect((await refusalOf(issue(id))).errors).toHaveProperty("no_rujukan");
  expect(held.sep).toEqual([]);
  expect((await issue(id, { no_rujukan: `MAT${card}P01` })).status).toBe("sent");
});

test("letters are made once, changed, and keep their SEP from being deleted", async ({ klinik }) => {
  const { simulator, held, aMemberVisit, issue, place, by, today } = await connectHospital(klinik);
  const [{ id }, desk] = [await aMemberVisit(), by("pendaftaran")];
  await issue(id);
  const control = (days) =>
    saveSurat(desk, id, { ...place, jenis: "kontrol", tanggal: addDays(today, days) });
  expect((await refusalOf(control(0))).errors).toHaveProperty("tanggal");
  expect((await refusalOf(control(90))).errors).toHaveProperty("tanggal");
  simulator.fail(({ method }) => (method === "POST" ? "drop" : undefined));
  await control(7);
  simulator.fail(() => undefined);
  await control(8);
  await saveSurat(desk, id, {
    jenis: "rujukan",
    tanggal: today,
    tipe: "0",
    faskes: "9999R002 RSUD",
    poli_tujuan: "JAN JANTUNG",
    diagnosa: "I10",
  });
  expect(held.surat).toMatchObject([{ tglRencanaKontrol: addDays(today, 8) }]);
  expect(held.rujukan).toMatchObject([{ ppkDirujuk: "9999R002", poliRujukan: "JAN" }]);

  expect((await refusalOf(deleteSep(desk, id, "Salah"))).message).toContain("dirujuk");
  for (const surat of (await klinik.as("admin", (ctx) => loadCase(ctx, id))).surat)
    await deleteSurat(desk, id, { id: surat.id, alasan: "Salah" });
  await deleteSep(desk, id, "Salah");
  expect([held.sep, held.surat, held.rujukan]).toEqual([[], [], []]);
});

test("the kiosk makes an SEP from the referral, and leaves the rest to the desk", async ({ klinik }) => {
  const { held, aMemberVisit, by } = await connectHospital(klinik);
  const card = aCard();
  const { id, pasien_id } = await aMemberVisit(card);
  const phone = (telepon) =>
    klinik.as("admin", (ctx) => ctx.db("pasien").where({ id: pasien_id }).update({ telepon }));
  await phone(null);
  expect(await issueAtKiosk(by("pendaftaran"), id)).toEqual({
    note: expect.stringContaining("belum terbit"),
  });
  await phone("080000000000");
  const { print: address } = await issueAtKiosk(by("pendaftaran"), id);
  const device = await aDevice(klinik, "/admin/klinik/apm-rumah-sakit");
  const printed = await device.fetch(`${address}&format=html`);
  const strip = await printed.text();
  for (const words of ["Nomor Antrean", "memantau antrean", held.sep[0].noSep, "I10 Hipertensi"])
    expect(strip).toContain(words);
  expect(held.sep).toMatchObject([{ rujukan: { noRujukan: `INT${card}P01` }, diagAwal: "I10" }]);
});

test("the desk gets the answer of a delivery that another has begun", async ({ klinik }) => {
  const { simulator, held, aMemberVisit, issue, by } = await connectHospital(klinik);
  const { id } = await aMemberVisit();
  simulator.fail(() => "html");
  await issue(id);
  simulator.fail(() => undefined);
  const both = await Promise.all([sendSepNow(by("admin"), id), sendSepNow(by("pendaftaran"), id)]);
  expect(both.map(({ status }) => status)).toEqual(["sent", "sent"]);
  expect(held.sep).toHaveLength(1);
});

test("a control letter carries the readings of its back-referral disease, and loses them again", async ({
  klinik,
}) => {
  const { held, aMemberVisit, issue, place, by, today } = await connectHospital(klinik);
  const { id } = await aMemberVisit();
  await issue(id);
  const letter = { ...place, jenis: "kontrol", tanggal: addDays(today, 7) };
  const save = (typed) => saveSurat(by("dokter"), id, v.parse(SuratForm, { ...letter, ...typed }));
  expect(v.safeParse(SuratForm, { ...letter, prb: { HBA1C: "16" } }).success).toBe(false);

  await save({ prb_penyakit: "01", prb: { HBA1C: "7,5", GDP: "130", Stroke: "1" } });
  expect(held.surat[0].formPRB).toMatchObject({
    kdStatusPRB: "01",
    data: { HBA1C: 7.5, GDP: 130, LDL: null, Stroke: null },
  });
  await save({});
  expect(held.surat).toMatchObject([{ formPRB: { kdStatusPRB: null, data: { HBA1C: null } } }]);
});

test("the kiosk takes a referral or a control letter for its member's card", async ({ klinik }) => {
  const { simulator, held, aMemberVisit, issue, place, by, today } = await connectHospital(klinik);
  const [card, kiosk] = [aCard(), by("pendaftaran")];
  const { id } = await aMemberVisit(card);
  await issue(id);
  await saveSurat(kiosk, id, { ...place, jenis: "kontrol", tanggal: addDays(today, 7) });
  const unknown = "X".repeat(19);
  for (const scanned of [`int${card}p01`, held.surat[0].noSuratKontrol])
    expect(await cardOfScan(kiosk, scanned)).toBe(card);
  expect(await cardOfScan(kiosk, unknown)).toBe(unknown);

  simulator.fail(() => "html");
  expect(await cardOfScan(kiosk, card)).toBe(card);
  expect((await refusalOf(cardOfScan(kiosk, `INT${card}P01`))).message).toContain("Pindai kartu");
});
