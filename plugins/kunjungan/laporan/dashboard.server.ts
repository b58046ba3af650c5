import { onDashboard } from "@nadi/platform/server";
import { POLI_TAHAP } from "../contract";
import { kunjunganReport } from "./kunjungan.server";
import { waktuReport } from "./waktu.server";

const visits = {
  by: {
    status: "text",
    jenis_pasien: "text",
    poli: "text",
    poli_id: "uuid",
    penjamin: "text",
    penjamin_id: "uuid",
  },
};

export const dashboard = [
  onDashboard("management", {
    report: kunjunganReport,
    order: 10,
    kept: visits,
    figures: { kunjungan: { better: "more" }, baru: { better: "more" }, tidak_hadir: { better: "less" } },
    charts: [
      { title: "Kunjungan per hari", by: "tanggal", figure: "kunjungan" },
      { title: "Kunjungan per poli", by: "poli", figure: "kunjungan" },
    ],
  }),
  onDashboard("management", {
    report: waktuReport,
    order: 12,
    kept: { by: { tunggu: "numeric" } },
    filters: { kode: POLI_TAHAP },
    figures: { tunggu_median: { label: "Median antre poli (menit)", better: "less" } },
  }),
  onDashboard("management", {
    report: kunjunganReport,
    order: 40,
    kept: visits,
    charts: [{ title: "Kunjungan per penjamin", by: "penjamin", figure: "kunjungan" }],
  }),
];
