import { defineSetting } from "@nadi/platform/server";

export const overtimeThreshold = defineSetting<number>({
  key: "hrd.lemburMinimal",
  label: "Lembur dihitung mulai (menit setelah shift selesai)",
  default: 30,
  min: 1,
  max: 240,
});

export const annualLeaveDays = defineSetting<number>({
  key: "hrd.jatahCuti",
  label: "Jatah cuti tahunan (hari kerja)",
  hint: "Dapat diubah per karyawan di Data Kepegawaian.",
  default: 12,
  min: 0,
  max: 60,
});

export const worksSaturdays = defineSetting<boolean>({
  key: "hrd.sabtuKerja",
  label: "Sabtu adalah hari kerja",
  hint: "Untuk menghitung cuti pada hari yang belum dijadwalkan.",
  default: true,
});

export const matchesFaces = defineSetting<boolean>({
  key: "hrd.cocokkanWajah",
  label: "Cocokkan wajah saat absen",
  hint: "Hanya bagi karyawan yang menyetujuinya dan mendaftarkan wajahnya sendiri.",
  default: false,
});

export const photoDays = defineSetting<number>({
  key: "hrd.simpanFoto",
  label: "Foto absen disimpan (hari)",
  default: 90,
  min: 7,
  max: 730,
});

export const hrdSettings = [overtimeThreshold, annualLeaveDays, worksSaturdays, matchesFaces, photoDays];
