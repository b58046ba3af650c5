export { defineChartFiles, isRestricted, openChart } from "./akses/guard.server";
export { findAllergyConflicts, getAlergi, importAlergi } from "./alergi/alergi.server";
export { recordVitals } from "./asesmen/asesmen.server";
export { isSigned } from "./catatan/catatan.server";
export { addDiagnosa } from "./catatan/signing.server";
export {
  addRecordEntry,
  defineTimelineSource,
  retractRecordEntry,
  type NewRecordEntry,
} from "./linimasa/entries.server";
export { importRiwayat, type ImportedNote } from "./lama/import.server";
export { listMasalah } from "./masalah/masalah.server";
export { listTesCepat } from "./tes-cepat/tes-cepat.server";
export { recordTindakan, removeTindakan, type NewTindakan } from "./tindakan/tindakan.server";
export { assessGrowth, type Measured } from "./tumbuh/growth.server";
export {
  getLatestVitals,
  getVitals,
  listVitals,
  type DatedVitals,
  type LatestVitals,
} from "./vital/history.server";
export { timelinePath, workspacePath } from "./workspace/paths";
export { getBanner, getClinicalSummary, getPasienBanner, type Banner } from "./workspace/summary.server";
export { defineNewResults, type NewResult } from "./dashboard/new-results.server";
