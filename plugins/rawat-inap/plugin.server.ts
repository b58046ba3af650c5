import { definePlaceSource, defineRegistrationWarning, defineTahap } from "@nadi/kunjungan/contract.server";
import { defineChecklistStep, definePlugin, hasRows } from "@nadi/platform/server";
import { defineCareUnit } from "@nadi/rekam-medis/contract.server";
import { admisiListeners, admisiMerge } from "./admisi/listeners.server";
import { rawatInapApi } from "./api.server";
import { bedConstraints } from "./bed/bed.server";
import { roomSchedule } from "./biaya/daily.server";
import { cutOffHour, graceMinutes, roomingInPercent } from "./biaya/settings.server";
import { visiteListeners } from "./biaya/visite.server";
import { rawatInapChecks } from "./checks.server";
import { describePlace, RAWAT_INAP_TAHAP } from "./contract";
import { specialDiets } from "./diet/diet.server";
import { masterConstraints } from "./master/kamar.server";
import { wardTarif } from "./master/kelas.server";
import { labourSettings } from "./partus/settings.server";
import { MASTER_PATH, rawatInapPath } from "./paths";
import { summaryListeners } from "./pulang/listeners.server";
import { keepStays } from "./rawat/desk.server";
import { staySeries } from "./rawat/open.server";
import { findRawatInapOfPasien, stayQuery } from "./rawat/query.server";
import { stayTimeline } from "./rawat/timeline.server";
import { sensusDashboard, sensusReport } from "./sensus/sensus.server";

export default definePlugin([
  defineTahap({
    kode: RAWAT_INAP_TAHAP,
    label: "Bangsal",
    urutan: 25,
    action: "Buka rawat inap",
    href: (kunjunganId) => rawatInapPath(kunjunganId),
    permission: "rawat-inap.chart",
  }),
  defineCareUnit({ jenis: "rawat_inap", chartPath: (kunjunganId) => rawatInapPath(kunjunganId) }),
  definePlaceSource(async (ctx, kunjunganIds) => {
    const stays = await stayQuery(ctx).whereIn("id", kunjunganIds);
    return new Map(stays.map((stay) => [stay.id, describePlace(stay)]));
  }),
  defineRegistrationWarning(async (ctx, pasienId) => {
    const stay = await findRawatInapOfPasien(ctx, pasienId);
    return stay && `Sedang dirawat inap di ${describePlace(stay)}.`;
  }),
  defineChecklistStep({
    label: "Siapkan bangsal",
    hint: "Isi tarif kelas, lalu kamar dan tempat tidurnya.",
    path: MASTER_PATH,
    order: 45,
    isDone: (ctx) => hasRows(ctx, "tempat_tidur"),
  }),
  cutOffHour,
  graceMinutes,
  roomingInPercent,
  specialDiets,
  Object.values(labourSettings),
  staySeries,
  wardTarif,
  masterConstraints,
  bedConstraints,
  admisiListeners,
  admisiMerge,
  keepStays,
  summaryListeners,
  visiteListeners,
  roomSchedule,
  stayTimeline,
  sensusReport.calls,
  sensusDashboard,
  rawatInapApi,
  rawatInapChecks,
]);
