import { sum } from "@nadi/platform/format";
import { describe, expect, test } from "vitest";
import { describeMst } from "../keperawatan/describe";
import { bandOf, SCALES, usualScales } from "../skala/scales";
import { describeGcs, gcsSeverity, gcsTotal } from "./gcs";
import { RESPONSES, scoreNews2 } from "./news2";

const WELL = { napas: 16, spo2: 98, pakai_oksigen: false, sistolik: 120, nadi: 70, kesadaran: "A", suhu: 37 };

/** Reads `8:3 9:1` as a reading of 8 scoring 3 and one of 9 scoring 1. */
const pairs = (text) => text.split(" ").map((pair) => pair.split(":").map(Number));

describe("NEWS2", () => {
  test.each([
    ["napas", "8:3 9:1 11:1 12:0 20:0 21:2 24:2 25:3"],
    ["spo2", "91:3 92:2 93:2 94:1 95:1 96:0"],
    ["sistolik", "90:3 91:2 100:2 101:1 110:1 111:0 219:0 220:3"],
    ["nadi", "40:3 41:1 50:1 51:0 90:0 91:1 110:1 111:2 130:2 131:3"],
    ["suhu", "35:3 35.1:1 36:1 36.1:0 38:0 38.1:1 39:1 39.1:2"],
  ])("%s scores on both sides of each boundary", (name, expected) => {
    const scored = pairs(expected).map(([reading]) => [
      reading,
      scoreNews2({ ...WELL, [name]: reading }, 1).total,
    ]);
    expect(scored).toEqual(pairs(expected));
  });

  test.each([
    [false, "83:3 84:2 85:2 86:1 87:1 88:0 92:0 93:0 97:0"],
    [true, "83:3 84:2 85:2 86:1 87:1 88:0 92:0 93:1 94:1 95:2 96:2 97:3"],
  ])("scale 2, on oxygen: %s", (pakai_oksigen, expected) => {
    const scored = pairs(expected).map(([spo2]) => [
      spo2,
      scoreNews2({ ...WELL, spo2, pakai_oksigen }, 2).points.spo2,
    ]);
    expect(scored).toEqual(pairs(expected));
  });

  test("oxygen scores 2, and anything but alert 3", () => {
    expect(scoreNews2({ ...WELL, pakai_oksigen: true }, 1).total).toBe(2);
    expect([..."ACVPU"].map((kesadaran) => scoreNews2({ ...WELL, kesadaran }, 1).total)).toEqual([
      0, 3, 3, 3, 3,
    ]);
  });

  test("the worked example is 10, and 9 on scale 2", () => {
    const ill = { ...WELL, napas: 22, spo2: 93, pakai_oksigen: true, sistolik: 105, nadi: 115, suhu: "38.4" };
    expect([scoreNews2(ill, 1).total, scoreNews2(ill, 2).total]).toEqual([10, 9]);
  });

  test.each([
    [{}, 0, 720],
    [{ nadi: 91 }, 1, 240],
    [{ napas: 21, nadi: 111 }, 4, 240],
    [{ napas: 25 }, 3, 60],
    [{ napas: 21, nadi: 111, suhu: 38.1 }, 5, 60],
    [{ napas: 21, nadi: 111, suhu: 39.1 }, 6, 60],
    [{ napas: 25, nadi: 111, suhu: 39.1 }, 7, 30],
  ])("%j scores %i, and is repeated in %i minutes", (change, score, minutes) => {
    const { total, tingkat } = scoreNews2({ ...WELL, ...change }, 1);
    expect([total, RESPONSES[tingkat].minutes]).toEqual([score, minutes]);
  });

  test.each(Object.keys(WELL))("without %s there is no score", (name) => {
    expect(scoreNews2({ ...WELL, [name]: null }, 1).total).toBeNull();
  });
});

test("GCS has its classes, and no total for an intubated patient", () => {
  expect([3, 8, 9, 12, 13, 15].map(gcsSeverity)).toEqual([
    "berat",
    "berat",
    "sedang",
    "sedang",
    "ringan",
    "ringan",
  ]);
  expect(describeGcs({ gcs_e: 3, gcs_v: 4, gcs_m: 5 })).toBe("E3V4M5 = 12 (sedang)");
  expect(describeGcs({ gcs_e: 3, gcs_v: null, gcs_m: 5 })).toBe("E3VTM5");
  expect(gcsTotal({ gcs_e: 3, gcs_v: null, gcs_m: 5 })).toBeNull();
});

test.each([
  ["morse", [0, 125], { 24: "Risiko rendah", 25: "Risiko sedang", 44: "Risiko sedang", 45: "Risiko tinggi" }],
  ["humpty", [7, 23], { 7: "Risiko rendah", 11: "Risiko rendah", 12: "Risiko tinggi" }],
  [
    "nrs",
    [0, 10],
    {
      0: "Tidak nyeri",
      1: "Nyeri ringan",
      3: "Nyeri ringan",
      4: "Nyeri sedang",
      6: "Nyeri sedang",
      7: "Nyeri berat",
    },
  ],
  ["flacc", [0, 10], { 3: "Nyeri ringan", 4: "Nyeri sedang", 6: "Nyeri sedang", 7: "Nyeri berat" }],
])("%s runs over %j, with its bands", (name, range, bands) => {
  const extreme = (pick) =>
    sum(SCALES[name].items.map(({ answers }) => pick(...Object.keys(answers).map(Number))));
  expect([extreme(Math.min), extreme(Math.max)]).toEqual(range);
  expect(Object.keys(bands).map((skor) => bandOf(name, Number(skor)).label)).toEqual(Object.values(bands));
});

test("children get their own scales, and malnutrition risk starts at 2", () => {
  expect([17, 18].map((years) => usualScales(years).jatuh)).toEqual(["humpty", "morse"]);
  expect([6, 7].map((years) => usualScales(years).nyeri)).toEqual(["flacc", "nrs"]);
  expect(describeMst({ gizi_berat: 1, gizi_asupan: 0 })).toContain("Tidak berisiko");
  expect(describeMst({ gizi_berat: 1, gizi_asupan: 1 })).toContain("Berisiko malnutrisi");
});
