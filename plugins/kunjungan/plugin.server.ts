import { definePlugin } from "@nadi/platform/server";
import { kunjunganApi } from "./api.server";
import { kunjunganSubject } from "./audit.server";
import { janjiApi } from "./janji/api.server";
import { masterKunjunganApi } from "./master-api.server";
import { janjiConstraints } from "./janji/janji.server";
import { uncheckedWarning } from "./janji/unchecked.server";
import { janjiMerge, noShowSchedule } from "./janji/upkeep.server";
import { kunjunganChecks } from "./kunjungan/checks.server";
import { dashboard } from "./laporan/dashboard.server";
import { daerahReport } from "./laporan/daerah.server";
import { kembaliReport } from "./laporan/kembali.server";
import { pulangReport } from "./laporan/pulang.server";
import { waktuReport } from "./laporan/waktu.server";
import { kunjunganReport } from "./laporan/kunjungan.server";
import { kunjunganMerge } from "./merge.server";
import { kunjunganMoveStep } from "./pindah/step.server";
import { firstPasienStep } from "./preset.server";
import { poliTahap } from "./tahap/registry.server";
import { followStages, followToggles } from "./tahap/tahap.server";

export default definePlugin([
  kunjunganSubject,
  kunjunganApi,
  masterKunjunganApi,
  poliTahap,
  followStages,
  followToggles,
  kunjunganChecks,
  kunjunganMerge,
  [kunjunganReport, waktuReport, kembaliReport, pulangReport, daerahReport].flatMap(({ calls }) => calls),
  dashboard,
  janjiApi,
  janjiConstraints,
  janjiMerge,
  noShowSchedule,
  uncheckedWarning,
  firstPasienStep,
  kunjunganMoveStep,
]);
