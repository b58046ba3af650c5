import { daysBetween } from "@nadi/platform/format";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { STARTER_TES } from "../katalog/starter";
import { formatUmur, parseUmur } from "../katalog/umur";
import { readNilai } from "./nilai";
import { calculate } from "./rumus";
import { deltaWarning, describeRange, flagOf, limitsFor } from "./tanda";

const BLANK = {
  jenis: "angka",
  desimal: 1,
  pilihan: [],
  pilihan_normal: [],
  pilihan_kritis: [],
  rentang: [],
  wajar_bawah: null,
  wajar_atas: null,
  kritis_bawah: null,
  kritis_atas: null,
};
const NO_LIMITS = { bawah: null, atas: null, kritis_bawah: null, kritis_atas: null };
const ANYONE = { ...NO_LIMITS, jenis_kelamin: null, umur_dari: null, umur_sampai: null };
const starter = (kode) => ({
  ...BLANK,
  ...STARTER_TES.flatMap(({ tes }) => tes).find((tes) => tes.kode === kode),
});

function flag(kode, typed, { jenis_kelamin = "P", days = 12_000 } = {}) {
  const tes = starter(kode);
  return flagOf(readNilai(typed, tes), tes, limitsFor(tes, { jenis_kelamin, days }));
}

describe("reading a value", () => {
  test.for([
    ["HGB", "9,5", "9,5", "9.5"],
    ["HGB", "9.5", "9,5", "9.5"],
    ["HGB", "14,0", "14,0", "14"],
    ["HGB", "11,95", "12,0", "12"],
    ["CRP", "8", "8", "8"],
    ["CRP", "< 5", "<5", "5"],
    ["CRP", "<0.01", "<0,01", "0.01"],
    ["PLT", "1.250", "1.250", "1250"],
    ["USG", "1.015", "1,015", "1.015"],
    ["WIDO", "1:320", "1/320", "320"],
    ["WIDO", "neg", "Negatif", null],
    ["UPRO", "+++", "3+", null],
    ["UPRO", "n", "Negatif", null],
    ["HBSAG", "NON-REACTIVE", "Nonreaktif", null],
    ["ABO", "a", "A", null],
  ])("%s %s is %s", ([kode, typed, nilai, angka]) => {
    expect(readNilai(typed, starter(kode))).toMatchObject({ nilai, angka });
  });

  test.for([
    ["HGB", "135"],
    ["HGB", "-1"],
    ["HGB", "13 5"],
    ["HGB", "Rp13"],
    ["HGB", "----"],
    ["CRP", "1.250"],
    ["UPRO", "5+"],
    ["MAL", "P."],
    ["WIDO", "2/320"],
  ])("%s refuses %s", ([kode, typed]) => {
    expect(readNilai(typed, starter(kode))).toHaveProperty("fault");
  });

  test("a machine's dot is a decimal point, and its codes are never guessed from their start", () => {
    expect(readNilai("1.250", starter("CRP"), { isMachine: true }).nilai).toBe("1,3");
    expect(readNilai("N", starter("UPRO"), { isMachine: true })).toHaveProperty("fault");
  });

  test("what is shown reads back as the same result", () => {
    const cases = [
      fc.integer({ min: 0, max: 99_999_999 }),
      fc.integer({ min: 0, max: 4 }),
      fc.constantFrom("", "<", ">"),
    ];
    fc.assert(
      fc.property(...cases, (digits, desimal, sign) => {
        const tes = { ...BLANK, desimal };
        const read = readNilai(sign + (digits / 10_000).toFixed(4), tes, { isMachine: true });
        expect(readNilai(read.nilai, tes)).toEqual(read);
      }),
      { seed: 9, numRuns: 2000 },
    );
  });
});

describe("ranges and flags", () => {
  test("born on 31 January, a haemoglobin of 12,5 is low on day 29 and normal on day 30", () => {
    const on = (date) => flag("HGB", "12,5", { days: daysBetween("2026-01-31", date) });
    expect([on("2026-03-01"), on("2026-03-02")]).toEqual(["L", "N"]);
  });

  test("sex and age go before age, age before sex, and sex before the default", () => {
    const child = { umur_dari: 0, umur_sampai: 100 };
    const rentang = [
      { ...ANYONE, atas: "default" },
      { ...ANYONE, jenis_kelamin: "L", atas: "sex" },
      { ...ANYONE, ...child, atas: "age" },
      { ...ANYONE, umur_dari: 0, umur_sampai: 50, jenis_kelamin: "L", atas: "both" },
    ];
    const pick = (jenis_kelamin, days) => limitsFor({ ...BLANK, rentang }, { jenis_kelamin, days }).atas;
    expect([pick("L", 10), pick("L", 70), pick("L", 100), pick("P", 100)]).toEqual([
      "both",
      "age",
      "sex",
      "default",
    ]);
  });

  test("without a matching range nothing is printed and nothing is normal", () => {
    expect(flag("ALP", "300", { days: 2000 })).toBeNull();
    expect(describeRange(BLANK, NO_LIMITS)).toBeNull();
  });

  test.for([
    ["HGB", "12", "N"],
    ["HGB", "11,96", "N"],
    ["HGB", "7", "L"],
    ["HGB", "6,9", "LL"],
    ["HGB", "20,1", "HH"],
    ["GDS", "44", "LL"],
    ["GDS", "450", "H"],
    ["GDS", ">600", "HH"],
    ["GDS", "<100", null],
    ["K", "2,7", "LL"],
    ["K", "6,3", "HH"],
    ["NA", "119", "LL"],
    ["PLT", "1001", "HH"],
    ["INR", "5,1", "HH"],
    ["CRP", "<5", "N"],
    ["CRP", "<10", null],
    ["TSH", "<0,01", "L"],
    ["WIDO", "1/80", "N"],
    ["WIDO", "Negatif", "N"],
    ["ABO", "O", null],
  ])("%s %s is flagged %s", ([kode, typed, tanda]) => {
    expect(flag(kode, typed)).toBe(tanda);
  });

  test("an age is typed with its unit, and shown so that it reads back the same", () => {
    expect(["30 hr", "1 th", "15 tahun", "0", "15"].map(parseUmur)).toEqual([30, 365, 5479, 0, null]);
    for (let days = 0; days < 7000; days++) expect(parseUmur(formatUmur(days))).toBe(days);
  });
});

test.for([
  ["HGB", "13,2", "9,8", 2, true],
  ["HGB", "13,2", "9,8", 4, false],
  ["CREA", "1,0", "1,6", 6, true],
  ["CREA", "1,0", "1,4", 6, false],
])("delta check: %s from %s to %s in %i days holds: %s", ([kode, before, now, daysAgo, holds]) => {
  const tes = starter(kode);
  expect(deltaWarning(tes, readNilai(now, tes), { ...readNilai(before, tes), daysAgo }) !== null).toBe(holds);
});

describe("formulas", () => {
  const adult = { jenis_kelamin: "L", years: 50 };
  const operands = (satuan, ...values) => values.map((angka) => ({ angka, satuan }));

  test("Friedewald, refused from a triglyceride of 400", () => {
    expect(calculate("friedewald", operands("mg/dL", "220", "45", "150"), adult)).toEqual({ angka: "145" });
    expect(calculate("friedewald", operands("mmol/L", "5.7", "1.2", "2.2"), adult)).toEqual({ angka: "3.5" });
    expect(calculate("friedewald", operands("mg/dL", "220", "45", "400"), adult)).toHaveProperty("fault");
  });

  test.for([
    ["L", 50, "1.0", "mg/dL", 91.69],
    ["L", 40, "0.7", "mg/dL", 119.46],
    ["P", 30, "0.6", "mg/dL", 123.76],
    ["P", 65, "1.4", "mg/dL", 41.75],
    ["L", 50, "88.4", "µmol/L", 91.69],
  ])("CKD-EPI 2021 for %s aged %i with %s %s", ([jenis_kelamin, years, angka, satuan, rate]) => {
    expect(Number(calculate("ckd_epi", [{ angka, satuan }], { jenis_kelamin, years }).angka)).toBeCloseTo(
      rate,
      2,
    );
  });

  test("CKD-EPI is for adults, and BUN is ureum over 2,14", () => {
    expect(calculate("ckd_epi", operands("mg/dL", "0.6"), { ...adult, years: 17 })).toHaveProperty("fault");
    expect(calculate("bun", operands("mg/dL", "42.8"), adult)).toEqual({ angka: "20" });
  });
});
