export {
  defineChartFiles,
  findRestricted,
  isRestricted,
  openChart,
  RESTRICTED_TEXT,
  unlessRestricted,
} from "./akses/guard.server";
export { releaseRecord } from "./akses/release.server";
export {
  findAllergyConflicts,
  findAllergyToName,
  getAlergi,
  importAlergi,
  summarizeAlergi,
} from "./alergi/alergi.server";
export { fillFindings, recordVitals } from "./asesmen/asesmen.server";
export { isSigned } from "./catatan/catatan.server";
export { addDiagnosa, redirectReferral, signCatatan } from "./catatan/signing.server";
export {
  addRecordEntry,
  defineTimelineSource,
  retractRecordEntry,
  type NewRecordEntry,
} from "./linimasa/entries.server";
export { importRiwayat, type ImportedNote } from "./lama/import.server";
export { listMasalah } from "./masalah/masalah.server";
export { defineSpecialTab } from "./tab/tabs.server";
export { listTesCepat } from "./tes-cepat/tes-cepat.server";
export { recordReportedTindakan, removeReportedTindakan } from "./tindakan/reported.server";
export { recordTindakan, removeTindakan, type NewTindakan } from "./tindakan/tindakan.server";
export { assessGrowth, type Measured } from "./tumbuh/growth.server";
export { getLatestVitals, getVitals, listVitals, type DatedVitals } from "./vital/history.server";
export { timelinePath, workspacePath } from "./workspace/paths";
export { getBanner, getClinicalSummary, getPasienBanner, type Banner } from "./workspace/summary.server";
export { defineNewResults, type NewResult } from "./dashboard/new-results.server";
/** A screen that shows `<CareChart>` has `:id_kunjungan` in its path, and spreads `careChartForms` into its action. */
export { alergiForms as careChartForms } from "./alergi/forms.server";
export { loadCareChart } from "./perawatan/chart.server";
export { retractCppt, writeCppt } from "./cppt/cppt.server";
export { countUnverifiedCppt, listCppt } from "./cppt/list.server";
export {
  hasReadings,
  listObservasi,
  markPregnant,
  recordObservasi,
  type NewObservasi,
} from "./observasi/observasi.server";
export { observasiStatuses } from "./observasi/status.server";
export { recordCairan } from "./cairan/cairan.server";
export { addAsuhan } from "./keperawatan/keperawatan.server";
export { startEntry, timeOfEntry } from "./perawatan/entry.server";
export { defineCareUnit } from "./perawatan/unit.server";
export { fallRisks, recordSkala } from "./skala/skala.server";
export { episodeDocument } from "./linimasa/episode.server";
export { icdQuery } from "./diagnosa/icd10.server";
