import { onDashboard } from "@nadi/platform/server";
import { resumePemeriksaanReport } from "../laporan/pemeriksaan.server";
import { pemeriksaanSayaReport } from "../laporan/saya.server";

const topDiagnoses = { title: "Diagnosis terbanyak", by: "diagnosis", figure: "pemeriksaan" };

export const dashboardFigures = [
  onDashboard("management", { report: resumePemeriksaanReport, order: 30, charts: [topDiagnoses] }),
  onDashboard("personal", {
    report: pemeriksaanSayaReport,
    order: 10,
    figures: { pemeriksaan: {}, jumlah_pasien: {}, dirujuk: {} },
    charts: [{ title: "Pemeriksaan per hari", by: "tanggal", figure: "pemeriksaan" }, topDiagnoses],
  }),
];
