import { daysBetween } from "@nadi/platform/format";
import { Status, useToday } from "@nadi/platform/ui";
import type { ReactElement } from "react";
import type { InvoiceRow } from "./schema";

export function InvoiceBadge({ invoice }: { invoice: InvoiceRow }): ReactElement {
  const { status, total, sisa, jatuh_tempo } = invoice;
  const late = daysBetween(jatuh_tempo, useToday());
  if (status === "draft") return <Status tone="neutral">Draf</Status>;
  if (status === "void") return <Status tone="neutral">Batal</Status>;
  if (sisa === 0) return <Status tone="success">Lunas</Status>;
  if (late > 0) return <Status tone="danger">Lewat {late} hari</Status>;
  return sisa < total ? (
    <Status tone="info">Dibayar sebagian</Status>
  ) : (
    <Status tone="warning">Belum dibayar</Status>
  );
}
