import { onDashboard } from "@nadi/platform/server";
import { menipisReport } from "./menipis.server";
import { expiredReport, produkReport } from "./stok.server";

export const dashboard = [
  onDashboard("management", {
    report: produkReport,
    order: 50,
    figures: { nilai_akhir: { label: "Nilai stok" } },
  }),
  onDashboard("management", { report: menipisReport, order: 51, figures: { menipis: {} } }),
  onDashboard("management", {
    report: expiredReport,
    order: 52,
    figures: {
      nilai_lewat: { label: "Stok kedaluwarsa di rak" },
      batches: { label: "Batch dekat kedaluwarsa" },
    },
  }),
];
