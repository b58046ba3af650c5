import { definePlugin, explainConstraint } from "@nadi/platform/server";
import { operasiApi } from "./api.server";
import { keepTindakan } from "./biaya/charge.server";
import { pemakaianRecipients } from "./biaya/pemakaian.server";
import { operasiStep } from "./checklist.server";
import { checks } from "./checks.server";
import { kegiatanReport } from "./daftar/kegiatan.server";
import { masterExports } from "./master/exports.server";
import { cancelWithVisit, operasiSeries } from "./operasi/request.server";
import { holdDischarge } from "./tilik/discharge.server";
import { aldreteLeast } from "./pemulihan/pemulihan.server";

export default definePlugin([
  explainConstraint("operasi_kamar_nama", "Kamar dengan nama ini sudah ada.", "nama"),
  explainConstraint("operasi_paket_nama", "Paket dengan nama ini sudah ada.", "nama"),
  explainConstraint(
    "operasi_slot_bentrok",
    "Kamar atau dokternya baru saja dijadwalkan untuk operasi lain pada jam itu.",
  ),
  explainConstraint("operasi_kamar_dipakai", "Kamar ini masih dipakai operasi lain, yang belum sign out."),
  operasiApi,
  operasiSeries,
  aldreteLeast,
  cancelWithVisit,
  holdDischarge,
  keepTindakan,
  pemakaianRecipients,
  kegiatanReport.calls,
  ...masterExports,
  checks,
  operasiStep,
]);
