import { defineTahap } from "@nadi/kunjungan/contract.server";
import { definePlugin } from "@nadi/platform/server";
import { labApi } from "./api.server";
import { resultsShare } from "./bagikan/share.server";
import { labChecks } from "./checks.server";
import { LAB_TAHAP } from "./contract";
import { groupJob } from "./daftar/rombongan.server";
import { newResults } from "./dokter/new-results.server";
import { katalogParts } from "./katalog/plugin.server";
import { escalateJob } from "./kritis/escalate.server";
import { cancelListeners } from "./order/cancel.server";
import { mutuContributions } from "./mutu.server";
import { orderSeries } from "./order/order.server";
import { stepPath } from "./paths";
import { lampiranGuard } from "./rujukan/lampiran.server";
import { barcodeSeries } from "./sampel/tube.server";
import { labSettings } from "./settings.server";

export default definePlugin([
  defineTahap({
    kode: LAB_TAHAP,
    label: "Laboratorium",
    urutan: 30,
    action: "Ambil sampel",
    href: (kunjunganId) => stepPath("sampel", kunjunganId),
    permission: "lis.sampel",
  }),
  orderSeries,
  barcodeSeries,
  labSettings,
  labApi,
  labChecks,
  katalogParts,
  cancelListeners,
  resultsShare,
  newResults,
  lampiranGuard,
  groupJob,
  escalateJob,
  mutuContributions,
]);
