import { defineTahap } from "@nadi/kunjungan/contract.server";
import { definePlugin } from "@nadi/platform/server";
import { LAB_TAHAP } from "./contract";
import { orderSeries } from "./order/order.server";
import { stepPath } from "./paths";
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
]);
