import { kritisReport } from "./kritis.server";
import { LabReportScreen } from "./tabs";

export const loader = kritisReport.loader;
export default LabReportScreen;
