import { controlChecks } from "./checks.server";
import { PAYABLES, RECEIVABLES } from "./open-items.server";
import { produkReport } from "./produk.server";
import { ageingCalls } from "./umur.server";

export const rincianContributions = [
  ...controlChecks,
  ...ageingCalls("/report/sales-receivable", "Piutang dan umurnya", RECEIVABLES),
  ...ageingCalls("/report/purchases-payable", "Utang usaha dan umurnya", PAYABLES),
  ...produkReport.calls,
];
