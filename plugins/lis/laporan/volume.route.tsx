import { volumeReport } from "./volume.server";
import { LabReportScreen } from "./tabs";

export const loader = volumeReport.loader;
export default LabReportScreen;
