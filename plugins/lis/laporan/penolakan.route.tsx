import { penolakanReport } from "./penolakan.server";
import { LabReportScreen } from "./tabs";

export const loader = penolakanReport.loader;
export default LabReportScreen;
