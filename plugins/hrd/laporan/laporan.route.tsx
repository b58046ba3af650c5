import { ReportScreen } from "@nadi/platform/client";
import { absensiReport } from "./laporan.server";

export const loader = absensiReport.loader;
export default ReportScreen;
