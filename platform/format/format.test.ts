import fc from "fast-check";
import { expect, test } from "vitest";
import * as format from ".";

test.for([
  [0, "nol"],
  [11, "sebelas"],
  [115, "seratus lima belas"],
  [1000, "seribu"],
  [101000, "seratus satu ribu"],
  [1001000, "satu juta seribu"],
  [154000, "seratus lima puluh empat ribu"],
  [2e9 + 20, "dua miliar dua puluh"],
  [-500, "minus lima ratus"],
  [1e15, "Diluar Batas"],
])("terbilang of %d is %s", ([amount, words]) => {
  expect(format.terbilang(amount)).toBe(words);
});

test.for([
  ["2026-01-10", "2026-03-15", "2 bln 5 hr"],
  ["2020-06-15", "2026-06-15", "6 thn 0 bln 0 hr"],
  ["2020-06-15", "2026-06-14", "5 thn 11 bln 30 hr"],
  ["2026-01-31", "2026-03-01", "1 bln 1 hr"],
  ["2026-03-01", "2026-03-01", "0 hr"],
])("born %s and seen %s is %s old", ([birth, seen, age]) => {
  expect(format.formatAge(birth, seen)).toBe(age);
});

test("dates are typed day first, and must exist", () => {
  for (const typed of ["17-05-1990", "17/5/1990", "17051990", "17 Mei 1990", "1990-05-17"]) {
    expect(format.parseDate(typed)).toBe("1990-05-17");
  }
  for (const typed of ["31-02-2020", "05/17/1990", "17-05-90", "17 Foo 1990", ""])
    expect(format.parseDate(typed)).toBeNull();
});

test("a month is named from a date or from the month alone", () => {
  expect(["2026-12-25", "2027-01"].map(format.formatMonth)).toEqual(["Desember 2026", "Januari 2027"]);
});

test("the day and the clock follow the branch's zone", () => {
  const instant = "2026-03-01T16:30:00Z";
  expect(["WIB", "WITA", "WIT"].map((zone) => format.formatDateTime(instant, zone))).toEqual([
    "1 Mar 2026 23.30 WIB",
    "2 Mar 2026 00.30 WITA",
    "2 Mar 2026 01.30 WIT",
  ]);
  const greetings = ["03:59", "04:00", "10:59", "11:00", "15:59", "16:00"].map((time) =>
    format.greetingAt(format.instantInZone("2026-03-01", time, "WIT"), "WIT"),
  );
  expect(greetings).toEqual(["Malam", "Pagi", "Pagi", "Siang", "Siang", "Malam"]);
});

test("numbers are read the Indonesian way", () => {
  const read = [
    "12.500,00",
    "Rp. 12.500,-",
    "38,5",
    "38.5",
    "0.125",
    "-1.000",
    "1,2,3",
    "12.34.5",
    "-",
    "",
  ].map(format.parseNumber);
  expect(read).toEqual(["12500", "12500", "38.5", "38.5", "0.125", "-1000", null, null, null, null]);
  expect(["Rp. 12.500", "12.500,00", "-1,500", "abc"].map(format.unformatRupiah)).toEqual([
    12500, 12500, 1500, 0,
  ]);
});

test("a formatted number reads back as itself", () => {
  fc.assert(
    fc.property(fc.integer({ min: -1e12, max: 1e12 }), fc.integer({ min: 0, max: 4 }), (digits, places) => {
      const value = new format.Big(digits).div(10 ** places).toFixed();
      expect(format.parseNumber(format.formatNumber(value))).toBe(value);
    }),
    { seed: 1 },
  );
});

test("phone numbers and marital codes", () => {
  expect(["0812-3456", "+62 812 3456"].map(format.toWhatsappNumber)).toEqual(["628123456", "628123456"]);
  expect([1, 2, "3", 4, null].map(format.maritalStatusLabel)).toEqual([
    "Belum Menikah",
    "Menikah",
    "Cerai hidup",
    "Cerai mati",
    "Belum Menikah",
  ]);
});

test("a degree along the equator is a 360th of its length, and over the pole is the short way", () => {
  const degree = (2 * Math.PI * 6378137) / 360;
  const at = (latitude, longitude) => ({ latitude, longitude });
  expect(format.distanceInMetres(at(0, 106), at(0, 107))).toBeCloseTo(degree, 3);
  expect(format.distanceInMetres(at(60, 0), at(60, 180))).toBeCloseTo(60 * degree, 3);
});

test.for([
  ["ab👩c", 3, "ab", "ab…"],
  ["ab👩c", 4, "ab👩", "ab👩…"],
  ["ab👩", 4, "ab👩", "ab👩"],
  ["ab cd", 3, "ab ", "ab…"],
])("%s cut at %i keeps its emoji whole or not at all", ([text, length, cut, shortened]) => {
  expect([format.cutText(text, length), format.shortenText(text, length)]).toEqual([cut, shortened]);
});

test.for([
  ["08/2028", "2028-08-31"],
  ["2-2028", "2028-02-29"],
  ["Des 2027", "2027-12-31"],
  ["15-08-2028", "2028-08-15"],
  ["2028-08-15", "2028-08-15"],
  ["13/2028", null],
  ["08/28", null],
  ["2028", null],
])("an expiry typed as %s is %s", ([typed, date]) => {
  expect(format.parseExpiry(typed)).toBe(date);
});

test("a period of one day is written once", () => {
  expect(format.formatPeriod({ from: "2026-12-31", to: "2026-12-31" })).toBe("31 Des 2026");
  expect(format.formatPeriod({ from: "2026-12-30", to: "2026-12-31" })).toBe("30 Des 2026 s/d 31 Des 2026");
});
