import { ReportScreen } from "@nadi/platform/client";
import { produkReport } from "./produk.server";

export const loader = produkReport.loader;
export default ReportScreen;
