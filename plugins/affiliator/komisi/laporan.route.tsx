import { ReportScreen } from "@nadi/platform/client";
import { komisiReport } from "./laporan.server";

export const loader = komisiReport.loader;
export default ReportScreen;
