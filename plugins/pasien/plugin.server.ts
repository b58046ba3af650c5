import { definePlugin } from "@nadi/platform/server";
import { pasienApi, pasienPalette } from "./api.server";
import { pasienSubject } from "./audit.server";
import { anggotaApi, anggotaConstraints, anggotaReference } from "./badan-usaha/anggota.server";
import { badanUsahaConstraints, badanUsahaExport, badanUsahaList } from "./badan-usaha/badan-usaha.server";
import { anggotaImport } from "./badan-usaha/import.server";
import { kartuConstraints, kartuReference } from "./kartu/kartu.server";
import { pasienReport } from "./laporan/pasien.server";
import { consentWording } from "./persetujuan/wording.server";
import { persetujuanReference } from "./persetujuan/persetujuan.server";
import { pasienExport } from "./export.server";
import { nothingLeftBehindCheck, ownReferences } from "./merge/merge.server";
import { pasienImport } from "./import/import.server";
import { noRmSeries, pasienConstraints } from "./pasien/pasien.server";
import { pindahReferences } from "./periksa/temuan.server";
import { pasienMoveStep } from "./pindah/step.server";
import { pairedCheck } from "./ganda/pairs.server";
import { searchableCheck } from "./search/tokens.server";

export default definePlugin([
  pasienSubject,
  pasienApi,
  pasienImport,
  pasienPalette,
  pasienExport,
  noRmSeries,
  pasienConstraints,
  searchableCheck,
  pairedCheck,
  ownReferences,
  nothingLeftBehindCheck,
  [kartuReference, persetujuanReference, anggotaReference],
  [kartuConstraints, badanUsahaConstraints, anggotaConstraints].flat(),
  Object.values(consentWording),
  badanUsahaList.imports,
  badanUsahaExport,
  anggotaImport,
  anggotaApi,
  pasienReport.calls,
  pasienMoveStep,
  pindahReferences,
]);
