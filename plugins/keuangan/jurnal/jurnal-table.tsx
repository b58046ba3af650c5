import { useLive } from "@nadi/platform/client";
import { formatDate, formatRupiah } from "@nadi/platform/format";
import { Badge, Row, SearchBox, Text, Worklist, type Column } from "@nadi/platform/ui";
import type { ReactElement, ReactNode } from "react";
import { jurnalChanged } from "../contract";
import { documentPath } from "../paths";
import { ScopeFilters } from "../scope-filters";
import type { JurnalPage, JurnalRow } from "./list.server";
import type { Jurnal } from "./schema";

export function ReversalBadge({ jurnal }: { jurnal: Jurnal }): ReactElement | null {
  if (jurnal.dibalik_oleh) return <Badge tone="warning">Dibalik</Badge>;
  return jurnal.membalik_id ? <Badge>Pembalik</Badge> : null;
}

/** The accounts on one side. A reversal shows them where its original had them, beside a negative amount. */
export function accountsColumn(header: string, side: "debit" | "kredit"): Column<JurnalRow> {
  const other = side === "debit" ? "kredit" : "debit";
  return {
    header,
    cell({ baris, membalik_id }) {
      const [first, ...rest] = new Set(
        baris.filter((line) => line[membalik_id ? other : side] > 0).map(({ nama }) => nama),
      );
      return (
        <>
          {first}
          {rest.length > 0 && <Text muted title={rest.join(", ")}>{` +${rest.length}`}</Text>}
        </>
      );
    },
  };
}

interface JurnalTableProps {
  page: JurnalPage;
  label: string;
  empty: string;
  /** Between the description and the amount. */
  columns: Column<JurnalRow>[];
  filters?: ReactNode;
  /** The sum of unlike journals means nothing. */
  hideTotal?: boolean;
  rowLink?: (row: JurnalRow) => string | undefined;
  rowAction?: (row: JurnalRow) => ReactNode;
}

export function JurnalTable({
  page,
  columns,
  filters,
  hideTotal,
  rowLink = documentPath,
  ...props
}: JurnalTableProps): ReactElement {
  useLive(jurnalChanged);
  return (
    <Worklist<JurnalRow>
      {...props}
      filters={
        <>
          <SearchBox param="filter" label="Cari jurnal" placeholder="Nomor atau keterangan" />
          <ScopeFilters scope={page.scope} />
          {filters}
        </>
      }
      filterParams={["filter", "jenis", "kategori_biaya_id", "cabang_id"]}
      rows={page.data}
      rowLink={rowLink}
      columns={[
        {
          header: "Tanggal",
          nowrap: true,
          cell: ({ tanggal }) => formatDate(tanggal),
          footer: hideTotal ? undefined : "Total",
        },
        { header: "Nomor", key: "nomor", nowrap: true, link: true },
        {
          header: "Keterangan",
          cell: (row) => (
            <Row gap={1}>
              {row.keterangan}
              <ReversalBadge jurnal={row} />
            </Row>
          ),
        },
        ...columns,
        page.scope.cabangIds.length > 1 && {
          header: "Cabang",
          cell: (row) => <span title={row.cabang}>{row.kode_cabang}</span>,
          hideOnPhone: true,
        },
        {
          header: "Jumlah",
          numeric: true,
          nowrap: true,
          cell: ({ total, membalik_id }) => formatRupiah(membalik_id ? -total : total),
          footer: hideTotal ? undefined : formatRupiah(page.jumlah),
        },
      ]}
      pagination={{ total: page.total }}
    />
  );
}
