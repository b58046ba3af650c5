import { definePlugin } from "@nadi/platform/server";
import { invoiceApi } from "./api.server";
import { invoiceChecks } from "./checks.server";
import { invoiceExport, invoicePalette } from "./daftar/list.server";
import { visitConstraint } from "./draf/draft.server";
import { paymentTerm } from "./draf/recipients.server";
import { sourceDocuments } from "./sumber.server";
import { invoiceSeries } from "./terbit/issue.server";

export default definePlugin([
  invoiceApi,
  invoiceChecks,
  invoiceExport,
  invoicePalette,
  invoiceSeries,
  paymentTerm,
  sourceDocuments,
  visitConstraint,
]);
