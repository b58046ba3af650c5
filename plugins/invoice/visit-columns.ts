import { formatDate, formatRupiah } from "@nadi/platform/format";
import type { Column } from "@nadi/platform/ui";
import type { BilledVisit } from "./schema";

export const VISIT_COLUMNS: Column<BilledVisit>[] = [
  { header: "Tanggal", nowrap: true, cell: ({ tanggal }) => formatDate(tanggal) },
  { header: "Pasien", key: "nama" },
  { header: "No. RM", key: "no_rm", nowrap: true },
  { header: "No. kartu", key: "no_kartu", nowrap: true, hideOnPhone: true },
  { header: "Poli", key: "poli", hideOnPhone: true },
  { header: "Ditanggung", numeric: true, nowrap: true, cell: ({ jumlah }) => formatRupiah(jumlah) },
];
