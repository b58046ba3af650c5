import { ReportScreen } from "@nadi/platform/client";
import { pemeriksaanSayaReport } from "./saya.server";

export const loader = pemeriksaanSayaReport.loader;
export default ReportScreen;
