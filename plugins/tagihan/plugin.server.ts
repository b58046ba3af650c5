import { kunjunganCancelled, penjaminChanged, tahapChanged } from "@nadi/kunjungan/contract";
import { definePlugin, listen } from "@nadi/platform/server";
import { aturanContributions } from "./aturan/aturan.server";
import { ruleListeners } from "./aturan/apply.server";
import { daftarContributions } from "./harga/daftar.server";
import { aturanJasaContributions } from "./jasa/aturan.server";
import { jasaReport } from "./jasa/laporan.server";
import { jasaSaya } from "./jasa/saya.server";
import { payoutSeries } from "./jasa/payout.server";
import { taxSettings } from "./jasa/tax.server";
import { feeTotalCheck } from "./jasa/total.server";
import { visitFeeListeners } from "./jasa/visit-fees.server";
import { tagihanChecks } from "./checks.server";
import { tagihanChanged } from "./contract";
import { settleCovered } from "./pelunasan/settle.server";
import { piutangApi } from "./piutang/api.server";
import { paymentSeries } from "./piutang/payment.server";
import { cashRounding, isPkp, vatRate } from "./settings.server";
import { sourceDocuments } from "./sumber.server";
import { cancelBill } from "./tagihan/cancel.server";
import { repriceBill } from "./tagihan/reprice.server";
import { unpaidWarning } from "./tagihan/unpaid.server";

export default definePlugin([
  isPkp,
  vatRate,
  cashRounding,
  tagihanChecks,
  feeTotalCheck,
  daftarContributions,
  aturanContributions,
  ruleListeners,
  aturanJasaContributions,
  visitFeeListeners,
  jasaReport.calls,
  jasaSaya,
  payoutSeries,
  taxSettings,
  listen(kunjunganCancelled, (ctx, { kunjunganId }) => cancelBill(ctx, kunjunganId)),
  listen(penjaminChanged, (ctx, { kunjunganId, alasan }) => repriceBill(ctx, kunjunganId, alasan)),
  unpaidWarning,
  piutangApi,
  paymentSeries,
  sourceDocuments,
  listen(tahapChanged, (ctx, { kunjunganId }) => settleCovered(ctx, kunjunganId)),
  listen(tagihanChanged, (ctx, { kunjunganId, due }) =>
    due === 0 ? settleCovered(ctx, kunjunganId) : undefined,
  ),
]);
