import { definePlugin, defineSetUp } from "@nadi/platform/server";
import { definePricedItems } from "@nadi/tagihan/contract.server";
import { produkApi } from "./api.server";
import { bhpSeries } from "./bhp/pengeluaran.server";
import { procedureConsumables } from "./bhp/tindakan.server";
import { selectorApi } from "./daftar/api.server";
import { listContributions } from "./daftar/lists.server";
import { lokasiExport } from "./daftar/lokasi.server";
import { produkImport } from "./import/import.server";
import { dashboard } from "./laporan/dashboard.server";
import { bhpReport, pembelianReport } from "./laporan/dokumen.server";
import { nilaiExport } from "./laporan/nilai.server";
import { menipisReport } from "./laporan/menipis.server";
import { expiredReport, kartuReport, produkReport } from "./laporan/stok.server";
import { opnameConstraint, opnameSeries } from "./opname/opname.server";
import { pembelianApi } from "./pembelian/api.server";
import { pembelianChecks } from "./pembelian/checks.server";
import { fakturConstraint, pembelianSeries } from "./pembelian/pembelian.server";
import { pesananSeries } from "./pesanan/pesanan.server";
import { coverDays, leadDays } from "./pesanan/saran.server";
import { inventoriMoveSteps } from "./pindah/steps.server";
import { inventoriPreset } from "./preset.server";
import { produkConstraints } from "./produk/produk.server";
import { getSellables } from "./produk/sellable.server";
import { returSeries } from "./retur/retur.server";
import { stockChecks } from "./stok/checks.server";
import { keepsStock, setUpLokasi } from "./stok/lokasi.server";
import { sourceDocuments } from "./sumber.server";
import { transferSeries, transitCheck } from "./transfer/transfer.server";

export default definePlugin([
  produkApi,
  pembelianApi,
  selectorApi,
  produkImport,
  definePricedItems(async (ctx, id) => (await getSellables(ctx, [id], { retired: true })).length > 0),
  ...listContributions,
  lokasiExport,
  nilaiExport,
  [kartuReport, produkReport, expiredReport, pembelianReport, bhpReport].flatMap(({ calls }) => calls),
  menipisReport.calls,
  dashboard,
  [...produkConstraints, fakturConstraint, opnameConstraint],
  [pesananSeries, pembelianSeries, returSeries, opnameSeries, transferSeries, bhpSeries],
  [keepsStock, leadDays, coverDays],
  [...stockChecks, transitCheck, ...pembelianChecks],
  procedureConsumables,
  defineSetUp(setUpLokasi),
  sourceDocuments,
  inventoriPreset,
  inventoriMoveSteps,
]);
