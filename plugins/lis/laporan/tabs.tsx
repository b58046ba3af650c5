import { ReportScreen } from "@nadi/platform/client";
import { Tabs, useUrlParams, withQuery } from "@nadi/platform/ui";
import { useLocation } from "@remix-run/react";
import type { ReactElement } from "react";

const REPORTS = {
  "/laporan/laboratorium": "Volume dan waktu tunggu",
  "/laporan/laboratorium/kritis": "Nilai kritis",
  "/laporan/laboratorium/penolakan": "Penolakan sampel",
  "/laporan/laboratorium/antibiogram": "Antibiogram",
};

/** One of the lab's reports, with tabs to the others that keep the period. */
export function LabReportScreen(): ReactElement {
  const [params] = useUrlParams();
  const period = { tgl_awal: params.get("tgl_awal"), tgl_akhir: params.get("tgl_akhir") };
  const tabs = Object.entries(REPORTS).map(([value, label]) => ({
    value,
    label,
    to: withQuery(value, period),
  }));
  return (
    <ReportScreen>
      <Tabs label="Laporan laboratorium" value={useLocation().pathname} tabs={tabs} />
    </ReportScreen>
  );
}
