import { ExportButton, useLive } from "@nadi/platform/client";
import { formatDate, formatNumber, formatRupiah } from "@nadi/platform/format";
import { listDocuments, screenLoader } from "@nadi/platform/server";
import { Card, LinkButton, SearchBox, Table, useCan, Worklist, type Column } from "@nadi/platform/ui";
import { sumOf, tagihanUpdated } from "@nadi/tagihan/contract";
import { useLoaderData } from "@remix-run/react";
import { Plus } from "lucide-react";
import type { ReactElement } from "react";
import { listUnbilled, type Unbilled } from "../draf/unbilled.server";
import { ADD_PATH, invoicePath } from "../paths";
import { invoiceQuery } from "../read.server";
import type { InvoiceRow } from "../schema";
import { InvoiceBadge } from "../status";
import { SEARCHED, TABS } from "./list.server";

export const loader = screenLoader(async (ctx, { query }) => ({
  unbilled: await listUnbilled(ctx),
  list: await listDocuments<InvoiceRow>(ctx, query, {
    rows: invoiceQuery(ctx),
    search: SEARCHED,
    tabs: TABS,
  }),
}));

const COLUMNS: Column<InvoiceRow>[] = [
  { header: "Nomor", nowrap: true, link: true, cell: ({ nomor }) => nomor ?? "Draf" },
  { header: "Kepada", key: "kepada" },
  { header: "Tanggal", nowrap: true, cell: ({ tanggal }) => formatDate(tanggal) },
  { header: "Jatuh tempo", nowrap: true, cell: ({ jatuh_tempo }) => formatDate(jatuh_tempo) },
  { header: "Total", numeric: true, nowrap: true, cell: ({ total }) => formatRupiah(total) },
  { header: "Sisa", numeric: true, nowrap: true, cell: ({ sisa }) => (sisa ? formatRupiah(sisa) : "–") },
  { header: "Status", cell: (invoice) => <InvoiceBadge invoice={invoice} /> },
];

function UnbilledCard({ rows, canWrite }: { rows: Unbilled[]; canWrite: boolean }): ReactElement {
  return (
    <Card title={`Belum ditagih: ${formatRupiah(sumOf(rows, ({ jumlah }) => jumlah))}`} flush>
      <Table<Unbilled>
        label="Belum ditagih"
        rows={rows}
        maxHeight={180}
        columns={[
          { header: "Penjamin", key: "nama" },
          { header: "Sejak", nowrap: true, cell: ({ sejak }) => formatDate(sejak) },
          { header: "Kunjungan", numeric: true, cell: ({ kunjungan }) => formatNumber(kunjungan) },
          { header: "Jumlah", numeric: true, nowrap: true, cell: ({ jumlah }) => formatRupiah(jumlah) },
          canWrite && {
            header: "Aksi",
            hideHeader: true,
            align: "right",
            cell: ({ id }) => (
              <LinkButton size="sm" to={`${ADD_PATH}?kepada=${id}`}>
                Buat invoice
              </LinkButton>
            ),
          },
        ]}
      />
    </Card>
  );
}

export default function InvoiceList(): ReactElement {
  const { list, unbilled } = useLoaderData<typeof loader>();
  const canWrite = useCan("invoice.write");
  useLive(tagihanUpdated);
  return (
    <Worklist
      title="Invoice"
      actions={
        <>
          <ExportButton />
          {canWrite && (
            <LinkButton to={ADD_PATH} variant="primary" icon={Plus} shortcut="Alt+N">
              Invoice baru
            </LinkButton>
          )}
        </>
      }
      tabs={list.tabs}
      tab={list.tab}
      filters={<SearchBox label="Cari invoice" placeholder="Nomor atau nama" />}
      rows={list.data}
      rowLink={({ id }) => invoicePath(id)}
      columns={COLUMNS}
      pagination={{ total: list.total }}
      empty="Tidak ada invoice di daftar ini."
    >
      {unbilled.length > 0 && <UnbilledCard rows={unbilled} canWrite={canWrite} />}
    </Worklist>
  );
}
