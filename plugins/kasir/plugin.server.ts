import { definePlugin } from "@nadi/platform/server";
import { kasirChecks } from "./checks.server";
import { catalogueApi } from "./keranjang/api.server";
import { laciApi } from "./laci/api.server";
import { dashboard } from "./laporan/dashboard.server";
import { kasirReport } from "./laporan/kasir.server";
import { customerReport, penjualanReport, resumeReport } from "./laporan/penjualan.server";
import { cartApi } from "./pasien/api.server";
import { shiftContributions } from "./shift/shift.server";
import { laciConstraints } from "./laci/laci.server";
import { restockRemovedGoods } from "./pasien/bill.server";
import { followBill, kasirTahap } from "./pasien/tahap.server";
import { strukShare } from "./struk/links.server";
import { sourceDocuments } from "./sumber.server";
import { saleApi } from "./transaksi/api.server";
import { strukSeries } from "./transaksi/receipt.server";
import { recipientSources } from "./transaksi/recipients.server";

export default definePlugin([
  kasirTahap,
  followBill,
  restockRemovedGoods,
  saleApi,
  recipientSources,
  strukSeries,
  strukShare,
  sourceDocuments,
  laciConstraints,
  kasirChecks,
  catalogueApi,
  cartApi,
  laciApi,
  shiftContributions,
  [penjualanReport, resumeReport, kasirReport, customerReport].flatMap(({ calls }) => calls),
  dashboard,
]);
