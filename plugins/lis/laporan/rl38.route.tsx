import { ReportScreen } from "@nadi/platform/client";
import { rl38Report } from "./rl38.server";

export const loader = rl38Report.loader;
export default ReportScreen;
