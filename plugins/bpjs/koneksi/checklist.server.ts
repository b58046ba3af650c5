import { defineChecklistStep, hasRows } from "@nadi/platform/server";
import { PCARE_SETTINGS_PATH } from "../paths";

export const bpjsStep = defineChecklistStep({
  label: "Sambungkan BPJS",
  hint: "Klinik mengisi PCare; rumah sakit mengisi VClaim di menu Integrasi. Bila bukan mitra BPJS, nonaktifkan di Modul Klinik.",
  path: PCARE_SETTINGS_PATH,
  order: 80,
  isDone: (ctx) => hasRows(ctx, "bpjs_koneksi"),
});
