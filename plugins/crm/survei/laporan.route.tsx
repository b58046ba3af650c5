import { ReportScreen } from "@nadi/platform/client";
import { surveiReport } from "./laporan.server";

export const loader = surveiReport.loader;
export default ReportScreen;
