import { aKunjungan } from "@nadi/kunjungan/testing";
import { refusalOf, test } from "@nadi/platform/testing";
import { describe, expect } from "vitest";
import { aLabOrder } from "../testing";
import { saveKultur } from "./kultur.server";
import { listAntibiotik, listOrganisme, organismeList } from "./master.server";
import { findBreakpoint, parseMeasurement, readBreakpoint } from "./susceptibility";

describe("breakpoints", () => {
  const read = (breakpoint, ...typed) =>
    typed.map((each) => readBreakpoint(breakpoint, parseMeasurement(breakpoint.metode, each)));

  test("ceftriaxone on Enterobacterales, by CLSI", () => {
    expect(read({ standar: "CLSI", metode: "zona", s: 23, r: 19 }, "23", "22", "20", "19")).toEqual([
      "S",
      "I",
      "I",
      "R",
    ]);
    const mic = { standar: "CLSI", metode: "mic", s: 1, r: 4 };
    expect(read(mic, "1", "1,5", "2", "3", "4")).toEqual(["S", "I", "I", "R", "R"]);
    expect(read(mic, "<=0,25", ">2", "≥64", "<=2", ">1")).toEqual(["S", "R", "R", null, null]);
  });

  test("EUCAST's R limit is not itself resistant", () => {
    expect(read({ standar: "EUCAST", metode: "zona", s: 25, r: 22 }, "25", "22", "21")).toEqual([
      "S",
      "I",
      "R",
    ]);
    expect(read({ standar: "EUCAST", metode: "mic", s: 1, r: 2 }, "1", "2", "4")).toEqual(["S", "I", "R"]);
  });

  test("the newest edition in force applies", () => {
    const key = { kelompok: "A", metode: "zona", standar: "CLSI" };
    const breakpoint = [2020, 2025, 2027]
      .map((tahun) => ({ ...key, tahun }))
      .concat({ ...key, standar: "EUCAST", tahun: 2026 });
    expect(findBreakpoint({ breakpoint }, "A", "zona", { standar: "CLSI", tahun: 2026 }).tahun).toBe(2025);
  });
});

/** Isolates are `{name: {code: zone}}`. */
async function culture(klinik, order, kode, isolates, fields = {}) {
  const item = await order.item(kode);
  await klinik.as("laboran", async (ctx) => {
    const [drugs, organisms] = [await listAntibiotik(ctx), await listOrganisme(ctx)];
    const isolat = Object.entries(isolates).map(([nama, zones]) => ({
      organisme_id: organisms.find((each) => each.nama === nama).id,
      jumlah: null,
      uji: Object.entries(zones).map(([code, nilai]) => ({
        antibiotik_id: drugs.find((each) => each.kode === code).id,
        metode: "zona",
        nilai: String(nilai),
        manual: null,
      })),
    }));
    await saveKultur(ctx, {
      item_id: item.id,
      hasil_id: item.hasil_id,
      pertumbuhan: "tumbuh",
      gram: null,
      isolat,
      sementara: false,
      ...fields,
    });
  });
  return order.item(kode);
}

test("expert rules override what was measured", async ({ klinik }) => {
  const order = await aLabOrder(klinik, ["KPUS"]);
  const isolates = {
    "Staphylococcus aureus": { FOX: 15, PEN: 30, GEN: 20 },
    "Klebsiella pneumoniae": { AMP: 25, CRO: 21 },
  };

  const { nilai, tanda, rincian } = await culture(klinik, order, "KPUS", isolates);

  expect([nilai, tanda]).toEqual(["Staphylococcus aureus (MRSA), Klebsiella pneumoniae", "A"]);
  expect(rincian.map(({ baris }) => baris.map((row) => row[2]))).toEqual([
    ["R (Resisten)", "R (MRSA)", "S (Sensitif)"],
    ["R (Resisten alami)", "I (Intermediet)"],
  ]);
  const refused = (zones) => refusalOf(culture(klinik, order, "KPUS", { "Escherichia coli": zones }));
  expect((await refused({ CRO: 230 })).errors).toHaveProperty(["isolat[0].uji[0].nilai"]);
  expect((await refused({ ERY: 20 })).errors).toHaveProperty(["isolat[0].uji[0].manual"]);
});

test("a blood culture is critical once anything grows, and negative only from day 5", async ({ klinik }) => {
  klinik.now = new Date("2026-03-01T03:00:00Z");
  const [grown, clear] = [await aLabOrder(klinik, ["KDARAH"]), await aLabOrder(klinik, ["KDARAH"])];
  await clear.receive();
  const negative = (fields) => culture(klinik, clear, "KDARAH", {}, { pertumbuhan: "negatif", ...fields });

  expect(
    await culture(klinik, grown, "KDARAH", {}, { gram: "Kokus Gram positif", sementara: true }),
  ).toMatchObject({ tanda: "AA" });
  klinik.now = new Date("2026-03-05T03:00:00Z");
  expect((await refusalOf(negative())).errors).toHaveProperty("pertumbuhan");
  expect((await negative({ sementara: true })).nilai).toBe("Belum ada pertumbuhan pada hari ke-4");
  await clear.finish({});
  klinik.now = new Date("2026-03-06T03:00:00Z");
  expect(await negative()).toMatchObject({ nilai: "Tidak ada pertumbuhan", tanda: "N", sementara: false });
});

test(
  "40 first isolates (26 S, 4 I, 10 R) and 6 repeats are 65% susceptible",
  { timeout: 180_000 },
  async ({ klinik }) => {
    async function grow(zone, visit, isReleased = true) {
      const order = await aLabOrder(klinik, ["KURINE"], { visit });
      await culture(klinik, order, "KURINE", { "Escherichia coli": { CRO: zone } });
      if (isReleased) await order.finish({});
    }
    const antibiogram = async () =>
      (await klinik.api("laboran", "GET laporan/laboratorium/antibiogram")).body.data;
    const { poli_id } = await aKunjungan(klinik);
    const visits = [];
    for (const zone of [...Array(26).fill(25), ...Array(4).fill(21), ...Array(10).fill(12)]) {
      visits.push(await aKunjungan(klinik, { poli_id }));
      await grow(zone, visits.at(-1));
      if (visits.length === 29)
        expect(await antibiogram()).toMatchObject([{ catatan: "Kurang dari 30 isolat" }]);
    }
    for (const visit of visits.slice(0, 6)) await grow(12, visit);
    await grow(12, undefined, false);

    expect(await antibiogram()).toMatchObject([
      {
        organisme: "Escherichia coli",
        antibiotik: "Seftriakson",
        diuji: 40,
        s: 26,
        i: 4,
        r: 10,
        persen: 65,
        catatan: null,
      },
    ]);
  },
);

test("an organism is resistant only to the clinic's own antibiotics", async ({ klinik }) => {
  const form = { nama: "Uji", kelompok: "Uji", pemicu_id: null, penanda: null, kelas_resisten: [] };
  const saving = klinik.as("admin", (ctx) => organismeList.create(ctx, { ...form, resisten: [klinik.id] }));

  expect((await refusalOf(saving)).errors).toHaveProperty("resisten");
});
