import { onDashboard } from "@nadi/platform/server";
import { POLI_TAHAP } from "../contract";
import { kunjunganReport } from "./kunjungan.server";
import { waktuReport } from "./waktu.server";

export const dashboard = [
  onDashboard("management", {
    report: kunjunganReport,
    order: 10,
    figures: { kunjungan: { better: "more" }, baru: { better: "more" }, tidak_hadir: { better: "less" } },
    charts: [
      { title: "Kunjungan per hari", by: "tanggal", figure: "kunjungan" },
      { title: "Kunjungan per poli", by: "poli", figure: "kunjungan" },
    ],
  }),
  onDashboard("management", {
    report: waktuReport,
    order: 12,
    filters: { kode: POLI_TAHAP },
    figures: { tunggu_median: { label: "Median antre poli (menit)", better: "less" } },
  }),
  onDashboard("management", {
    report: kunjunganReport,
    order: 40,
    charts: [{ title: "Kunjungan per penjamin", by: "penjamin", figure: "kunjungan" }],
  }),
];
