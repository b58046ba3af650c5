import { ReportScreen } from "@nadi/platform/client";
import { menipisReport } from "./menipis.server";

export const loader = menipisReport.loader;
export default ReportScreen;
