import { ReportScreen } from "@nadi/platform/client";
import { jasaSayaReport } from "./saya.server";

export const loader = jasaSayaReport.loader;
export default ReportScreen;
