import { definePlugin } from "@nadi/platform/server";
import { photoGuard, photoSweep } from "./absen/photos.server";
import { hrdApi } from "./api.server";
import { hrdChecks } from "./checks.server";
import { liburConstraint } from "./jadwal/libur.server";
import { shiftConstraint, shiftExport } from "./jadwal/shift.server";
import { lokasiExport } from "./karyawan/lokasi.server";
import { absensiReport } from "./laporan/laporan.server";
import { hrdSettings } from "./settings.server";

export default definePlugin([
  absensiReport.calls,
  hrdApi,
  hrdChecks,
  hrdSettings,
  liburConstraint,
  lokasiExport,
  photoGuard,
  photoSweep,
  shiftConstraint,
  shiftExport,
]);
