import { antibiogramReport } from "./antibiogram.server";
import { LabReportScreen } from "./tabs";

export const loader = antibiogramReport.loader;
export default LabReportScreen;
