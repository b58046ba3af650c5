import { aKunjungan } from "@nadi/kunjungan/testing";
import { aPasien } from "@nadi/pasien/testing";
import { refusalOf, test } from "@nadi/platform/testing";
import { randomUUID } from "node:crypto";
import { expect } from "vitest";
import { oneSigner } from "../settings.server";
import { listReleased, listSuratRows } from "../surat/surat.server";
import { aLabOrder } from "../testing";
import { chooseEarlierRun, enterResults } from "./entry.server";
import { recordResult } from "./record.server";
import { retractResults } from "./release.server";
import { returnResults, validateResults, verifyResults } from "./sign.server";

const ALAT = { id: randomUUID(), nama: "Penganalisis" };

const type = (klinik, rows) =>
  klinik.as("laboran", (ctx) => enterResults(ctx, { hasil: rows.map((row) => ({ ...row, diubah: true })) }));
const measure = (klinik, { id }, nilai, tanda) =>
  klinik.as("laboran", (ctx) => recordResult(ctx, id, { nilai, alat: { ...ALAT, tanda } }));
const retract = (klinik, { id }) =>
  klinik.as("laboran", (ctx) => retractResults(ctx, { ids: [id], alasan: "Sampel tertukar" }));
const released = async (klinik, { visit }) =>
  Object.fromEntries(
    (await klinik.as("dokter", (ctx) => listReleased(ctx, visit.id))).map((each) => [each.kode, each]),
  );
const letters = (klinik, { order }) => klinik.as("dokter", (ctx) => listSuratRows(ctx, [order.id]));

test("`<5` is retracted and `8` entered: 8 stands, and the history keeps `<5`", async ({ klinik }) => {
  const lab = await aLabOrder(klinik, ["CRP", "AST"]);
  await lab.finish({ CRP: "<5", AST: "20" });

  await retract(klinik, await lab.item("CRP"));
  expect(Object.keys(await released(klinik, lab))).toEqual(["AST"]);
  await lab.finish({ CRP: "8" });

  expect((await released(klinik, lab)).CRP).toMatchObject({
    nilai: "8",
    pembanding: null,
    tanda: "H",
    versi: 2,
    alasan_ralat: "Sampel tertukar",
  });
  const { history, withdrawn, timeline } = await klinik.as("dokter", async (ctx) => ({
    history: await ctx.db("lab_rilis_ringkas").where({ kode: "CRP" }).orderBy("versi").pluck("nilai"),
    withdrawn: await ctx.db("signed_document").whereNotNull("withdrawn_at").pluck("nomor"),
    timeline: await ctx.db("entri_rekam").where({ plugin: "lis" }).pluck("isi"),
  }));
  expect(history).toEqual(["<5", "8"]);
  expect(withdrawn).toEqual([`${lab.order.nomor} versi 1`]);
  expect(timeline).toEqual([expect.stringContaining("CRP 8 mg/L ↑ (rujukan ≤ 5, ralat)")]);
  expect((await letters(klinik, lab)).map(({ berlaku }) => berlaku)).toEqual([true, true, false]);
  expect(await klinik.failedChecks()).toEqual([]);
});

test("an amendment takes the calculated test along, and works it out again", async ({ klinik }) => {
  const lab = await aLabOrder(klinik, ["LIPID"]);
  await lab.finish({ CHOL: "220", HDL: "45", TG: "150" });

  await retract(klinik, await lab.item("TG"));
  await lab.finish({ TG: "100" });

  expect(await released(klinik, lab)).toMatchObject({ LDL: { nilai: "155", versi: 2 }, HDL: { versi: 1 } });
});

test("a calculated test gives no number from a missing, censored or unfit input", async ({ klinik }) => {
  const lab = await aLabOrder(klinik, ["LIPID"]);
  await lab.enter({ CHOL: "220", HDL: "45" });
  expect(await lab.item("LDL")).toMatchObject({ nilai: null, status: "received" });

  for (const TG of ["400", "<10"]) {
    await lab.enter({ TG });
    expect(await lab.item("LDL")).toMatchObject({ nilai: "Tidak dapat dihitung", angka: null, tanda: null });
  }

  await type(klinik, [{ ...(await lab.item("TG")), nilai: null }]);
  expect(await lab.item("LDL")).toMatchObject({ nilai: null, status: "received" });
});

test("a calculated test is not verified ahead of its inputs", async ({ klinik }) => {
  const lab = await aLabOrder(klinik, ["LIPID"]);
  await lab.enter({ CHOL: "220", HDL: "45", TG: "150" });
  await lab.validate();

  expect((await refusalOf(lab.verify("LDL", "CHOL"))).message).toContain("dihitung dari");
});

test("only verified results are released, and a partial letter names what is to come", async ({ klinik }) => {
  const lab = await aLabOrder(klinik, ["AST", "ALT"]);
  await lab.enter({ AST: "20", ALT: "21" });
  await lab.validate();
  expect((await refusalOf(lab.release("AST"))).status).toBe(409);

  await lab.verify("AST");
  await lab.release();
  await lab.verify();
  await lab.release();

  expect(await letters(klinik, lab)).toMatchObject([
    { versi: 2, menyusul: [], berlaku: true },
    { versi: 1, menyusul: ["SGPT (ALT)"], berlaku: true },
  ]);
});

test("a release keeps its unit and range when the catalogue changes", async ({ klinik }) => {
  const lab = await aLabOrder(klinik, ["HGB"]);
  await lab.finish({ HGB: "13" });

  await klinik.as("admin", async (ctx) => {
    await ctx.db("lab_tes").where({ kode: "HGB" }).update({ satuan: "g/L", nama: "Hb" });
    await ctx.db("lab_rentang").delete();
  });

  expect((await released(klinik, lab)).HGB).toMatchObject({
    nama: "Hemoglobin",
    satuan: "g/dL",
    rentang: "12 – 15",
    tanda: "N",
  });
});

test("a rerun clears the validation, every run is kept, and a verified result is never overwritten", async ({
  klinik,
}) => {
  const lab = await aLabOrder(klinik, ["HGB"]);
  const { item: first } = await measure(klinik, await lab.item("HGB"), "12.1");
  await lab.validate();
  await measure(klinik, first, "12.4");
  expect(await lab.item("HGB")).toMatchObject({ nilai: "12,4", status: "resulted", validator_nama: null });

  await klinik.as("laboran", (ctx) => chooseEarlierRun(ctx, { id: first.id, run_id: first.hasil_id }));
  await lab.validate();
  await lab.verify();

  expect(await measure(klinik, first, "9.0")).toMatchObject({ ok: false, reason: "verified" });
  expect((await refusalOf(type(klinik, [{ ...first, nilai: "9" }]))).status).toBe(409);
  expect(await lab.item("HGB")).toMatchObject({ nilai: "12,1", status: "verified" });
});

test("nobody signs or overwrites a result that changed after they saw it", async ({ klinik }) => {
  const lab = await aLabOrder(klinik, ["HGB"]);
  await lab.enter({ HGB: "13" });
  const seen = await lab.item("HGB");
  await measure(klinik, seen, "8.1");

  const validating = klinik.as("laboran", (ctx) => validateResults(ctx, { hasil: [seen] }));

  expect((await refusalOf(validating)).message).toContain("baru saja berubah");
  expect((await refusalOf(type(klinik, [{ ...seen, nilai: "13,1" }]))).message).toContain(
    "baru saja berubah",
  );
});

test("the grid saves all its rows or none, and says which one is wrong", async ({ klinik }) => {
  const lab = await aLabOrder(klinik, ["HGB", "PLT"]);
  await lab.receive();
  const [hgb, plt] = await lab.items();

  const { errors } = await refusalOf(
    type(klinik, [
      { ...hgb, nilai: "13" },
      { ...plt, nilai: "banyak" },
    ]),
  );

  expect(Object.keys(errors)).toEqual(["hasil[1].nilai"]);
  expect((await lab.item("HGB")).nilai).toBeNull();
});

test("a delta or instrument warning holds validation until it is answered, and a note does not shake it off", async ({
  klinik,
}) => {
  const { id: pasien_id } = await aPasien(klinik);
  klinik.now = new Date("2026-03-01T02:00:00Z");
  await (
    await aLabOrder(klinik, ["HGB"], { visit: await aKunjungan(klinik, { pasien_id }) })
  ).finish({ HGB: "13,2" });
  klinik.now = new Date("2026-03-03T02:00:00Z");
  const lab = await aLabOrder(klinik, ["HGB"], { visit: await aKunjungan(klinik, { pasien_id }) });

  const { item } = await measure(klinik, await lab.item("HGB"), "9.8", "Turbidity");
  await type(klinik, [{ ...item, catatan: "Lipemik" }]);

  const noted = await lab.item("HGB");
  expect(noted).toMatchObject({
    alat_id: ALAT.id,
    peringatan: "Delta: berubah jauh dari 13,2. Tanda alat: Turbidity",
  });
  expect((await refusalOf(lab.validate())).errors).toHaveProperty(["hasil[0].tanggapan"]);
  await klinik.as("laboran", (ctx) =>
    validateResults(ctx, { hasil: [{ ...noted, tanggapan: "Pasca operasi" }] }),
  );
  expect((await lab.item("HGB")).status).toBe("validated");
});

test("one person gives both signatures only where the branch allows it, and that is audited", async ({
  klinik,
}) => {
  const lab = await aLabOrder(klinik, ["AST"]);
  await lab.enter({ AST: "20" });
  const hasil = await lab.items();
  await klinik.as("admin", (ctx) => validateResults(ctx, { hasil }));
  const verify = () => klinik.as("admin", (ctx) => verifyResults(ctx, hasil));
  expect((await refusalOf(verify())).message).toContain("orang lain");

  await klinik.as("admin", (ctx) => oneSigner.set(ctx, true));
  await verify();

  expect(await klinik.as("admin", (ctx) => ctx.db("audit").where({ action: "approve.own" }))).toHaveLength(1);
});

test("after the patient's sex is corrected, a result is judged again before it can be validated", async ({
  klinik,
}) => {
  const lab = await aLabOrder(klinik, ["HGB"]);
  await lab.enter({ HGB: "12,5" });
  await klinik.as("admin", (ctx) => ctx.db("pasien").update({ jenis_kelamin: "L" }));
  expect((await refusalOf(lab.validate())).message).toContain("Nilai rujukan");

  const hasil = await lab.items();
  await klinik.as("laboran", (ctx) => enterResults(ctx, { hasil }));
  await lab.validate();

  expect(await lab.item("HGB")).toMatchObject({ rentang: "13 – 17", tanda: "L", status: "validated" });
});

test.for(["verify", "release"])(
  "a range that changed after a signature stops the next step: %s",
  async (step, { klinik }) => {
    const lab = await aLabOrder(klinik, ["HGB"]);
    await lab.enter({ HGB: "12,5" });
    await lab.validate();
    if (step === "release") await lab.verify();
    await klinik.as("admin", (ctx) => ctx.db("pasien").update({ jenis_kelamin: "L" }));

    expect((await refusalOf(lab[step]())).message).toContain("Kembalikan ke analis");
  },
);

test("a critical limit that moves past an unsigned result raises its alert", async ({ klinik }) => {
  const lab = await aLabOrder(klinik, ["K"]);
  await lab.enter({ K: "6,1" });
  await klinik.as("admin", (ctx) => ctx.db("lab_tes").where({ kode: "K" }).update({ kritis_atas: 6 }));
  expect((await refusalOf(lab.validate())).message).toContain("Nilai rujukan");

  const hasil = await lab.items();
  await klinik.as("laboran", (ctx) => enterResults(ctx, { hasil }));

  expect((await lab.item("K")).tanda).toBe("HH");
  expect(await klinik.as("laboran", (ctx) => ctx.db("lab_kritis"))).toHaveLength(1);
});

test("a returned result loses its signatures and carries the reason", async ({ klinik }) => {
  const lab = await aLabOrder(klinik, ["AST"]);
  await lab.enter({ AST: "20" });
  await lab.validate();
  await lab.verify();
  const { id } = await lab.item("AST");

  await klinik.as("dokter", (ctx) => returnResults(ctx, { ids: [id], alasan: "Ulangi" }));

  expect(await lab.item("AST")).toMatchObject({
    status: "resulted",
    validator_id: null,
    verifikator_id: null,
    alasan_kembali: "Ulangi",
  });
});

test("a preliminary culture is released and stays on the bench until its final report", async ({
  klinik,
}) => {
  const lab = await aLabOrder(klinik, ["KDARAH"]);
  const { id } = await lab.item("KDARAH");
  async function report(nilai, sementara) {
    await klinik.as("laboran", (ctx) =>
      recordResult(ctx, id, { nilai, kultur: { tanda: "N", rincian: [], sementara } }),
    );
    await lab.finish({});
  }

  await report("Belum ada pertumbuhan", true);
  expect((await lab.item("KDARAH")).status).toBe("received");
  await report("Tidak ada pertumbuhan", false);

  expect((await released(klinik, lab)).KDARAH).toMatchObject({
    nilai: "Tidak ada pertumbuhan",
    versi: 2,
    alasan_ralat: null,
  });
  expect(await klinik.failedChecks()).toEqual([]);
});
