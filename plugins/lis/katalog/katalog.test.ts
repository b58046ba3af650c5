import { aTarif } from "@nadi/master/testing";
import { refusalOf, test } from "@nadi/platform/testing";
import { recordTindakan } from "@nadi/rekam-medis/contract.server";
import { chargesOf } from "@nadi/tagihan/testing";
import * as v from "valibot";
import { expect } from "vitest";
import { anAlat, astmResults } from "../alat/testing";
import { chooseEarlierRun, enterResults } from "../hasil/entry.server";
import { aLabOrder, withStarter } from "../testing";
import { faultsOfTes } from "./faults";
import { panelList } from "./lists.server";
import { listOrderable, tesQuery } from "./query.server";
import { PanelForm, TesForm } from "./schema";
import { installStarter } from "./starter.server";
import { tesList } from "./tes.server";

async function stocked(klinik) {
  await withStarter(klinik);
  const tests = await klinik.as("admin", async (ctx) => tesQuery(ctx));
  const tes = (kode) => tests.find((each) => each.kode === kode);
  const { kategori_id, spesimen_id } = tes("ALB");
  const add = (fields) =>
    klinik.as("admin", (ctx) =>
      tesList.create(
        ctx,
        v.parse(TesForm, { kode: "baru", nama: "Baru", jenis: "angka", kategori_id, spesimen_id, ...fields }),
      ),
    );
  return { tests, tes, add };
}

/** LOINC's check digit is Luhn's. */
function hasCheckDigit(loinc) {
  const digits = [...loinc.replace("-", "")].reverse().map(Number);
  return (
    digits.reduce(
      (sum, digit, at) => sum + (at % 2 ? ((digit * 2) % 10) + Math.floor(digit / 5) : digit),
      0,
    ) %
      10 ===
    0
  );
}

test("the starter catalogue obeys the form's rules, keeps an existing price, and is added once", async ({
  klinik,
}) => {
  await aTarif(klinik, { nama: "hemoglobin", harga: 17_000 });
  const { tests } = await stocked(klinik);
  const byId = new Map(tests.map((tes) => [tes.id, tes]));
  const { katalog, panelCodes } = await klinik.as("admin", async (ctx) => ({
    katalog: await listOrderable(ctx),
    panelCodes: await ctx.db("lab_panel").pluck("loinc"),
  }));

  expect(tests.length).toBeGreaterThanOrEqual(60);
  expect(tests.filter((tes) => Object.keys(faultsOfTes(tes, byId, tes.id)).length > 0)).toEqual([]);
  expect(
    [...tests.map(({ loinc }) => loinc), ...panelCodes].filter((loinc) => loinc && !hasCheckDigit(loinc)),
  ).toEqual([]);
  expect(tests.filter(({ id }) => !katalog.some(({ tes_ids }) => tes_ids.includes(id)))).toEqual([]);
  expect(katalog.find(({ kode }) => kode === "HGB").harga).toBe(17_000);
  expect(await klinik.as("admin", installStarter)).toBe(0);
});

test("overlapping ranges are refused at their row, and neighbouring ones are not", async ({ klinik }) => {
  const { add } = await stocked(klinik);
  const band = (umur_dari, umur_sampai) => ({ umur_dari, umur_sampai, bawah: "1", atas: "2" });

  const { errors } = await refusalOf(add({ rentang: [band("0", "1 th"), band("11 bl", "5 th")] }));

  expect(errors).toEqual({ "rentang[1].umur_dari": ["Tumpang tindih dengan baris 1."] });
  await add({
    rentang: [band("0", "1 th"), band("1 th", "5 th"), { ...band("0", "5 th"), jenis_kelamin: "L" }],
  });
});

test("a clinic's own calculated test brings its inputs into the order", async ({ klinik }) => {
  const { tes, add } = await stocked(klinik);
  await add({
    kode: "glob",
    nama: "Globulin",
    harga: "5.000",
    desimal: 1,
    rumus: "selisih",
    masukan: [tes("TP").id, tes("ALB").id],
  });

  const lab = await aLabOrder(klinik, ["GLOB"]);
  await lab.enter({ TP: "7,2", ALB: "4,1" });

  expect((await lab.item("GLOB")).nilai).toBe("3,1");
  expect((await chargesOf(klinik, lab.visit.id)).map(({ nama }) => nama).toSorted()).toEqual([
    "Albumin",
    "Globulin",
    "Protein total",
  ]);
  expect(
    (await refusalOf(klinik.as("admin", (ctx) => tesList.setActive(ctx, tes("TP").id, false)))).message,
  ).toContain("Globulin");
});

test("a clinic's own coded test and panel can be ordered", async ({ klinik }) => {
  const { tes, add } = await stocked(klinik);
  const coded = {
    kode: "trop",
    nama: "Troponin",
    jenis: "kode",
    pilihan: "Negatif; Positif",
    pilihan_normal: "Negatif",
  };
  expect((await refusalOf(add({ ...coded, pilihan_kritis: "Reaktif" }))).errors).toHaveProperty(
    "pilihan_kritis",
  );
  const { id } = await add({ ...coded, pilihan_kritis: "Positif" });
  const panel = { kode: "dada", nama: "Nyeri dada", harga: 200_000, tes_ids: [id, tes("K").id] };
  await klinik.as("admin", (ctx) => panelList.create(ctx, v.parse(PanelForm, panel)));

  const lab = await aLabOrder(klinik, ["DADA"]);
  await lab.enter({ TROP: "pos" });

  expect(await lab.item("TROP")).toMatchObject({ nilai: "Positif", tanda: "AA" });
});

test("when a test's unit changes, no value of the former unit gets the new one", async ({ klinik }) => {
  const { tes } = await stocked(klinik);
  const alat = await anAlat(klinik);
  await alat.map("ALB", "ALB", { satuan: "g/L", faktor: "0.1" });
  const lab = await aLabOrder(klinik, ["ALB"]);
  const send = async (value) => alat.send(astmResults((await lab.item("ALB")).barcode, [`ALB|${value}|g/L`]));
  await send("40");
  const measured = await lab.item("ALB");

  const { id, version, kode, nama, jenis, kategori_id, spesimen_id } = tes("ALB");
  const input = v.parse(TesForm, {
    kode,
    nama,
    jenis,
    kategori_id,
    spesimen_id,
    satuan: "g/L",
    harga: 30_000,
  });
  await klinik.as("admin", (ctx) => tesList.update(ctx, { id, version }, input));
  expect((await refusalOf(lab.validate())).message).toContain("satuan Albumin berubah");
  await klinik.as("laboran", (ctx) => enterResults(ctx, { hasil: [measured] }));
  await send("41");

  expect(await lab.item("ALB")).toMatchObject({ nilai: null, status: "received" });
  expect(await klinik.as("laboran", (ctx) => ctx.db("lab_kiriman").orderBy("id").pluck("sebab"))).toEqual([
    null,
    "kode",
  ]);
  const earlier = klinik.as("laboran", (ctx) =>
    chooseEarlierRun(ctx, { id: measured.id, run_id: measured.hasil_id }),
  );
  expect((await refusalOf(earlier)).message).toContain("Satuan Albumin berubah");
});

test("a lab tariff is charged by an order alone", async ({ klinik }) => {
  const { tes } = await stocked(klinik);
  const { tarif_id } = tes("GDS");
  await aTarif(klinik, { nama: "Glukosa strip", kategori: "penunjang" });
  const { visit } = await aLabOrder(klinik, ["GDS"]);
  const names = async (role, path) =>
    (await klinik.api(role, `GET ${path}&filter=glukosa`)).body.data.map(({ nama }) => nama);

  expect(await names("kasir", "kasir/katalog?jenis=tindakan")).toEqual(["Glukosa strip"]);
  expect(await names("dokter", "tarif?langsung=1")).toEqual(["Glukosa strip"]);
  expect(await names("keuangan", "tarif?rowsPerPage=20")).toContain(tes("GDS").nama);
  const sale = await klinik.api("kasir", "POST finance/kasir", {
    tindakan: [{ tarif_id, jumlah_tindakan: 1 }],
    dibayar: 100_000,
  });
  expect(JSON.stringify(sale.body)).toContain("diminta lewat Laboratorium");
  const procedure = klinik.as("dokter", (ctx) => recordTindakan(ctx, visit.id, { tarifId: tarif_id }));
  expect(JSON.stringify((await refusalOf(procedure)).errors)).toContain("diminta lewat Laboratorium");
  expect(await chargesOf(klinik, visit.id)).toHaveLength(1);
});
