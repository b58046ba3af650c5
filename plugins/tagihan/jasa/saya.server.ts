import { defineReport, onDashboard } from "@nadi/platform/server";
import { jasaReport } from "./laporan.server";

const all = jasaReport.definition;

/** The fee report, narrowed to the staff record of whoever is logged in. */
export const jasaSayaReport = defineReport({
  ...all,
  screen: "/laporan/jasa-saya",
  filters: {},
  query: (ctx, scope) => all.query(ctx, scope).whereRaw("karyawan.user_id = ?", [ctx.user?.id ?? null]),
  columns: Object.fromEntries(Object.entries(all.columns).filter(([name]) => name !== "penerima")),
  chart: { by: "tanggal", figures: ["jumlah"] },
});

export const jasaSaya = [
  jasaSayaReport.calls,
  onDashboard("personal", {
    report: jasaSayaReport,
    order: 20,
    figures: { jumlah: { label: "Jasa medis", better: "more" } },
    charts: [
      { title: "Jasa medis per hari", by: "tanggal", figure: "jumlah" },
      { title: "Jasa medis terbesar", by: "uraian", figure: "jumlah" },
    ],
  }),
].flat();
