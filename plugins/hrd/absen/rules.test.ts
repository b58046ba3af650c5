import { expect, test } from "vitest";
import { judgePlace, measure } from "./rules";

const at = (time) => new Date(`2026-03-${time}+07:00`);
const night = { mulai: at("10T21:00:00"), selesai: at("11T07:00:00"), istirahat: 60, toleransi: 10 };

test.each([
  ["10T20:30:00", "11T07:29:00", { terlambat: 0, pulang_cepat: 0, lembur: 0, kerja: 540 }],
  ["10T21:10:59", "11T07:30:00", { terlambat: 0, pulang_cepat: 0, lembur: 30, kerja: 560 }],
  ["10T21:11:00", "11T06:15:00", { terlambat: 11, pulang_cepat: 45, lembur: 0, kerja: 484 }],
  ["10T21:00:00", "10T23:00:00", { terlambat: 0, pulang_cepat: 480, lembur: 0, kerja: 120 }],
  ["10T19:00:00", "10T19:05:00", { terlambat: 0, pulang_cepat: 600, lembur: 0, kerja: 0 }],
])("a night shift worked from %s to %s", (masuk, pulang, minutes) => {
  expect(measure({ masuk: at(masuk), pulang: at(pulang), di_luar_jadwal: false }, night, 30)).toEqual(
    minutes,
  );
});

// On an earth of 6,378,137 m a thousandth of a degree is 111.32 m; on the mean radius it would be 111.19 m.
test.each([
  [0.000898, 5, undefined],
  [0.000899, 0, "di-luar-radius"],
  [0.001, 20, "lokasi-ragu"],
  [0.001, 11, "di-luar-radius"],
  [0, 900, "lokasi-ragu"],
])("%f degrees from a site of 100 m, give or take %i m, is %s", (latitude, akurasi, masalah) => {
  const sites = [5, 0].map((place) => ({
    nama: `Gedung ${place}`,
    latitude: place,
    longitude: 0,
    radius: 100,
  }));
  expect(judgePlace({ latitude, longitude: 0, akurasi }, sites).masalah).toBe(masalah);
});
