import { ReportScreen } from "@nadi/platform/client";
import { marketingReport } from "./marketing.server";

export const loader = marketingReport.loader;
export default ReportScreen;
