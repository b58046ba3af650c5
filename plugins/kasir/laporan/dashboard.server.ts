import { onDashboard } from "@nadi/platform/server";
import { penjualanReport, resumeReport } from "./penjualan.server";

export const dashboard = [
  onDashboard("management", {
    report: resumeReport,
    order: 20,
    kept: { sums: ["jumlah"] },
    figures: { jumlah: { better: "more" } },
    charts: [{ title: "Penjualan bersih per hari", by: "tanggal", figure: "jumlah" }],
  }),
  onDashboard("management", {
    report: penjualanReport,
    order: 21,
    kept: { by: { kategori: "text" }, sums: ["jumlah", "ppn", "hpp"] },
    figures: { margin: { better: "more" } },
    charts: [{ title: "Penjualan per jenis", by: "kategori", figure: "jumlah" }],
  }),
];
