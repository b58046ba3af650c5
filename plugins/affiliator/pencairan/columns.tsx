import { formatDate, formatRupiah } from "@nadi/platform/format";
import { Status, Text, type Column } from "@nadi/platform/ui";
import { STATUS_PENCAIRAN, type Pencairan } from "./schema";

/** What staff and the affiliator both see of a payout. */
export const PENCAIRAN_COLUMNS: Column<Pencairan>[] = [
  { header: "Nomor", key: "nomor", nowrap: true },
  { header: "Rekening", key: "rekening" },
  { header: "Komisi", numeric: true, nowrap: true, cell: ({ jumlah }) => formatRupiah(jumlah) },
  { header: "Pajak", numeric: true, nowrap: true, cell: ({ pajak }) => (pajak ? formatRupiah(pajak) : "–") },
  {
    header: "Status",
    cell: ({ status, alasan, tanggal_bayar }) => (
      <>
        <Status tone={STATUS_PENCAIRAN[status].tone}>{STATUS_PENCAIRAN[status].label}</Status>{" "}
        <Text size="xs" muted>
          {alasan ?? (tanggal_bayar && formatDate(tanggal_bayar))}
        </Text>
      </>
    ),
  },
];
